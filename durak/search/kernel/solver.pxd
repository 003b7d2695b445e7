cdef int MANY_CARDS
cdef double SHEDDING

@cython.final
cdef class Solver:
    cdef Policy policy
    cdef Actor actor
    cdef int player, horizon
    cdef bytearray memory
    cdef Bits* table
    cdef Bits latest
    cdef public long long nodes
    cdef readonly bint gave_up

    cpdef int ask(self, Position position, int player, int horizon)
    cdef int solve(self, Position position, int player, int horizon) noexcept nogil
    cpdef Bits best_move(self, Position position, int player, int horizon)
    cdef int _verdict(self, Position position) noexcept nogil
    @cython.locals(beatable=int)
    cdef inline bint _cannot_be_stopped(self, Position position) noexcept nogil
    @cython.locals(facts=Bits)
    cdef inline Bits _key(self, Position position) noexcept nogil
    @cython.locals(slot=Bits, effort=Bits, numbers=Bits, bouts_left=int)
    cdef inline void _remember(self, Position position, Bits key, int verdict, Bits nodes) noexcept nogil
    @cython.locals(bouts_left=int, horizon=int, verdict=int, holds=bint)
    cdef inline int _recall(self, Position position, Bits key) noexcept nogil
    @cython.locals(goes_on=bint)
    cdef inline int _after(self, Position position, Bits move) noexcept nogil
    cdef inline bint _is_enough(self, Position position, int verdict) noexcept nogil
    cdef inline int _try(self, Position position, Bits move, Bits first, int verdict) noexcept nogil
    cdef inline int _try_moves(self, Position position) noexcept nogil
    cdef Bits _first_move(self, Position position) noexcept nogil
    @cython.locals(most=int)
    cdef int _try_attacks(self, Position position, Bits first, int verdict) noexcept nogil
    cdef int _try_defences(self, Position position, Bits first, int verdict) noexcept nogil
    cdef int _try_adding(
        self, Position position, Bits move, Bits cards, int most, Bits first, int verdict
    ) noexcept nogil
