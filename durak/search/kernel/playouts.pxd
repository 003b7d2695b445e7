@cython.final
cdef class Playouts:
    cdef Sampler sampler
    cdef Actor actor
    cdef Critic critic
    cdef Solver solver
    cdef Tree tree
    cdef double scores[6]
    cdef BitPosition position
    cdef int seat, steps, depth, lapse, greedy_seats, exploited
    cdef long long slice_nodes, nodes_each, work
    cdef readonly long long nodes
    cdef readonly int played

    @cython.locals(index=int)
    cdef void _run_slice(self, Bits* moves, double* totals, int length, int playouts) noexcept
    cdef inline void _begin(self, Bits move) noexcept nogil
    @cython.locals(solving=bint, choices=int)
    cdef void _finish(self) noexcept nogil
    cdef inline bint _is_playing(self) noexcept nogil
    @cython.locals(is_greedy=int)
    cdef inline Bits _next_move(self) noexcept nogil
    @cython.locals(is_late=bint)
    cdef inline bint _is_solvable(self) noexcept nogil
    cdef bint _solve(self) noexcept nogil
