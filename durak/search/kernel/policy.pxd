@cython.final
cdef class Policy:
    cdef short weights[WEIGHT_COUNT]
    cdef int row, rival_size, best_score
    cdef bint covering
    cdef Bits loose, known, unseen

    cpdef Bits choose(self, Position position) noexcept nogil
    cdef inline Bits _lead(self, Position position, Bits hand) noexcept nogil
    @cython.locals(at_once=bint)
    cdef inline Bits _throw(self, Position position, Bits matching) noexcept nogil
    @cython.locals(easy=bint, score=int)
    cdef inline Bits _defend(self, Position position, Bits hand) noexcept nogil
    cdef inline Bits _or_show(self, Position position, Bits move) noexcept nogil
    cdef inline bint _could_cover_each(self, Position position, Bits hand) noexcept nogil
    cdef inline int _best(self, Position position, Bits cards) noexcept nogil
    @cython.locals(two_handed=bint, knows_the_hand=bint, stage=int)
    cdef inline void _consider(self, Position position, int action) noexcept nogil
    cdef inline int _bias(self, Position position) noexcept nogil
    @cython.locals(is_trump=int, pairing=int, answer=int)
    cdef inline int _score(self, Position position, int card) noexcept nogil
    @cython.locals(opens_my_ranks=bint, guessing=bint, seen=int, guessed=int)
    cdef inline int _answer(self, Position position, int card, Bits hand) noexcept nogil
    cdef inline int _taking(self, Position position) noexcept nogil
