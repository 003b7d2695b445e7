@cython.final
cdef class Playouts:
    cdef Sampler sampler
    cdef Policy policy
    cdef Solver solver
    cdef Position position
    cdef int seat, steps, lapse

    cdef void _run(self, Bits* moves, double* totals, int length, int deals)
    @cython.locals(solving=bint)
    cdef double _finish(self, int simple) noexcept nogil
    cdef double _solve(self) noexcept nogil
