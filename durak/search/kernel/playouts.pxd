cimport cython

from durak.search.kernel.bits cimport *
from durak.search.kernel.policy cimport Policy
from durak.search.kernel.position cimport Position
from durak.search.kernel.sampler cimport Sampler
from durak.search.kernel.solver cimport Solver

@cython.final
cdef class Playouts:
    cdef Sampler sampler
    cdef Policy policy
    cdef Solver solver
    cdef Position position
    cdef int seat, steps, lapse

    cdef void _run(self, Bits[::1] moves, double[::1] totals, int length, int deals)
    @cython.locals(solving=bint)
    cdef double _finish(self, int simple) noexcept nogil
    cdef double _solve(self) noexcept nogil
