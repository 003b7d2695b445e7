@cython.final
cdef class Playouts:
    cdef Sampler sampler
    cdef Policy policy
    cdef Solver solver
    cdef Position position
    cdef int seat, steps, lapse, simple
    cdef long long slice_nodes, work
    cdef readonly long long nodes
    cdef readonly int played

    @cython.locals(index=int)
    cdef void _run_slice(self, Bits* moves, double* totals, int length, int playouts) noexcept
    @cython.locals(solving=bint)
    cdef double _finish(self, int simple) noexcept nogil
    cdef double _solve(self) noexcept nogil
