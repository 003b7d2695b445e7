@cython.final
cdef class Solver:
    cdef Policy policy
    cdef int seat, shift, horizon
    cdef double goal
    cdef bint timed
    cdef bytearray memory
    cdef Bits* table
    cdef public long long nodes
    cdef readonly bint gave_up

    cpdef bint ask(self, Position position, double goal, int horizon)
    cdef bint can_force(self, Position position, double goal, int horizon) noexcept nogil
    @cython.locals(holds=bint)
    cdef bint _holds(self, Position position) noexcept nogil
    @cython.locals(facts=int)
    cdef inline Bits _key(self, Position position) noexcept nogil
    cdef inline bint _works(self, Position position, Bits move) noexcept nogil
    @cython.locals(singly=bint, most=int)
    cdef bint _mover_succeeds(self, Position position) noexcept nogil
    cdef bint _defence_works(self, Position position, Bits hand, Bits tried) noexcept nogil
    cdef bint _adding_works(
        self, Position position, Bits move, Bits cards, int most, Bits tried
    ) noexcept nogil
