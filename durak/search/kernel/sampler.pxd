cdef double GREEDY_PRIOR, GREEDY_EXCEPTIONS, LEAST_LIKELIHOOD, TEMPERATURE, DUEL_FACTOR

@cython.final
cdef class Clue:
    cdef BitPosition position
    cdef Bits move, places
    cdef Clue earlier
    cdef double if_greedy, if_actor, was_greedy, was_actor

    cdef void weigh(self, Actor actor) noexcept nogil

@cython.final
cdef class Sampler:
    cdef readonly BitPosition position
    cdef Actor actor
    cdef Clue clues
    cdef int owners[52]
    cdef int hidden[52]
    cdef int unseen[52]
    cdef int hidden_count, held_count, unseen_count
    cdef Bits allowed[52]
    cdef double if_greedy[6]
    cdef double if_actor[6]
    cdef double weight

    @cython.locals(step=int)
    cpdef void walk(self, int steps) noexcept nogil
    @cython.locals(place=int)
    cdef inline int _unseen_place(self) noexcept nogil
    cdef void _try_swap(self, int place, int other) noexcept nogil
    cdef double _weigh(self, int place, int other, Bits pair) noexcept nogil
    cdef void _swap_in(self, Clue clue, int place, int other, Bits pair) noexcept nogil
    cdef void _undo(self, Clue clue, int place, int other, Bits pair) noexcept nogil
    cpdef int next_deal(self, int steps) noexcept nogil
