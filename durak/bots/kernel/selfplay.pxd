from durak.bots.kernel.bits cimport *
from durak.bots.kernel.policy cimport Policy
from durak.bots.kernel.position cimport Position

cpdef double contest(Position position, Policy ours, Policy theirs, int deals)
cdef double _play(Position position, Policy ours, Policy theirs, int seats) noexcept nogil
