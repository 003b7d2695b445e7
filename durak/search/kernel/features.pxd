@cython.final
cdef class Features:
    cdef readonly int numbers[MOST_FEATURES]
    cdef readonly int length
    cdef MultiplayerFeatures multiplayer
    cdef int worths[52]
    cdef int suits[52]
    cdef int ranks[52]
    cdef int rival, part, phase, late
    cdef Bits visible, unseen, seen

    cpdef void of_position(self, BitPosition position, bint open_hands) noexcept nogil
    cpdef void of_seat(self, BitPosition position, int seat) noexcept nogil
    @cython.locals(cards=Bits, code=int)
    cpdef void of_move(self, BitPosition position, Bits move) noexcept nogil
    cdef inline void _add(self, int number) noexcept nogil
    cdef inline int _action(self, BitPosition position, Bits move) noexcept nogil
    cdef inline void _look(self, BitPosition position, bint open_hands) noexcept nogil
    @cython.locals(code=int, is_trump=int, pairing=int, worth=int, suit=int, rank=int)
    cdef void _add_hand(self, BitPosition position, Bits hand, Bits opposed, int side) noexcept nogil
    @cython.locals(code=int, is_trump=int)
    cdef inline void _add_order(self, BitPosition position, Bits mine, Bits rivals) noexcept nogil
    cdef inline void _add_unseen(self, BitPosition position) noexcept nogil
    @cython.locals(grade=int)
    cdef inline void _add_table(self, BitPosition position) noexcept nogil
    cdef inline void _add_cards(self, BitPosition position, int start, Bits cards) noexcept nogil
    @cython.locals(code=int, defending=int)
    cdef inline void _add_counts(self, BitPosition position, Bits hand, Bits rivals) noexcept nogil
    @cython.locals(taker=int, queue=int, talon=int)
    cdef inline void _add_last_trump(self, BitPosition position) noexcept nogil
    cdef inline void _add_rules(self, BitPosition position) noexcept nogil
    cdef inline void _add_rule(self, int number, bint holds) noexcept nogil
    @cython.locals(code=int)
    cdef inline void _add_house_rules(self, BitPosition position, Bits hand, Bits rivals) noexcept nogil
    @cython.locals(is_beaten=int)
    cdef inline void _add_guarded(
        self, BitPosition position, int start, Bits cards, Bits opposed
    ) noexcept nogil
    cdef inline void _add_multiplayer(self) noexcept nogil
