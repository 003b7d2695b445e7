from durak.search.kernel.bits cimport *
from durak.search.kernel.policy cimport Policy
from durak.search.kernel.position cimport Position

cpdef double contest(Position position, Policy ours, Policy theirs, int deals)
cdef double _play(Position position, Policy ours, Policy theirs, int seats) noexcept nogil
