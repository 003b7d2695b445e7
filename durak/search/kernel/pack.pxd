@cython.final
cdef class Pack:
    cdef readonly int players, size, aside, most_at_once
    cdef bint teams, transfer, transfer_in_first_bout, transfer_by_showing, throw_in_after_take
    cdef bint anyone_may_throw_in, limit_by_hand, draws
    cdef unsigned char defenders[512]
    cdef unsigned int throwers[512]
    cdef unsigned char leaders[1024]
    cdef unsigned int drawers[64]
    cdef unsigned char fools[512]
    cdef unsigned char limits[128]
    cdef Bits deck, trumps, guarded, random_state, signature
    cdef Bits beaters[52]
    cdef int grades[52]
    cdef int phases[53]
    cdef readonly int order[52]
    cdef Bits first[53]

    cdef int roll(self, int sides) noexcept nogil
    cdef void swap(self, int place, int other) noexcept nogil
    cdef void shuffle(self, int start) noexcept nogil
    cdef void restack(self, int start) noexcept nogil
