cdef double EXPLORATION, PRIOR_TEMPERATURE

@cython.final
cdef class Tree:
    cdef Actor actor
    cdef bytearray memory
    cdef Bits* words
    cdef double* numbers
    cdef int path[LONGEST_PATH]
    cdef int movers[LONGEST_PATH]
    cdef int length

    @cython.locals(node=int)
    cdef Bits choose(self, BitPosition position) noexcept nogil
    cdef void learn(self, double* scores) noexcept nogil
    @cython.locals(facts=Bits, known=Bits)
    cdef inline Bits _key(self, BitPosition position) noexcept nogil
    cdef inline void _add_node(self, int node, Bits key, int best) noexcept nogil
    @cython.locals(best=int)
    cdef inline int _most_promising(self, int node) noexcept nogil
