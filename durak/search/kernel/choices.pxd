@cython.final
cdef class Choices:
    cdef readonly Bits moves[MOST_CHOICES]
    cdef readonly int length

    cpdef void settle(self, BitPosition position) noexcept nogil
    @cython.locals(most=int)
    cpdef void list_for(self, BitPosition position) noexcept nogil
    cdef inline void _add(self, Bits move) noexcept nogil
    @cython.locals(run=Bits)
    cdef inline void _add_sets(self, BitPosition position, int kind, Bits cards, int most) noexcept nogil
    cdef inline void _add_defences(self, BitPosition position, Bits hand) noexcept nogil
    cdef inline bint _can_cover(self, BitPosition position, Bits hand, Bits attacks) noexcept nogil
