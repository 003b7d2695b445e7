@cython.final
cdef class Actor:
    cdef bytes weights
    cdef Layers layers
    cdef int summary[NARROW]
    cdef Features features
    cdef readonly Choices choices
    cdef readonly double scores[MOST_CHOICES]

    cpdef Bits choose(self, BitPosition position) noexcept nogil
    cpdef Bits choose_cover(self, BitPosition position) noexcept nogil
    @cython.locals(best=int)
    cpdef int rate(self, BitPosition position) noexcept nogil
    cpdef void look(self, BitPosition position) noexcept nogil
    cpdef double likelihood(self, BitPosition position, Bits move, double temperature) noexcept nogil
    cdef inline bint _is_part_of(self, Bits choice, Bits move) noexcept nogil
    cpdef double score(self, BitPosition position, Bits move) noexcept nogil

@cython.final
cdef class Critic:
    cdef bytes weights
    cdef Layers layers
    cdef int summary[NARROW]
    cdef Features features

    cpdef void look(self, BitPosition position) noexcept nogil
    cpdef double chance(self, BitPosition position, int seat) noexcept nogil
    cdef inline double _ask(self, BitPosition position, int seat) noexcept nogil
