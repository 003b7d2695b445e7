cpdef double contest(Position position, Policy ours, Policy theirs, int deals)
cdef double _play(Position position, Policy ours, Policy theirs, int seats) noexcept nogil
