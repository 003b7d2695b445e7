@cython.final
cdef class MultiplayerFeatures:
    cdef int numbers[MOST_FEATURES]
    cdef int echoes[52]
    cdef int neighbours[52]
    cdef int length, stage, throwers, has_talon
    cdef Bits visible

    @cython.locals(in_play=int, code=int)
    cdef void of_position(self, BitPosition position, int part, Bits visible, Bits unseen) noexcept nogil
    @cython.locals(crowd=int, code=int)
    cdef void of_seat(self, BitPosition position, int seat) noexcept nogil
    @cython.locals(code=int, target=int)
    cdef void of_move(self, BitPosition position, int action, Bits cards) noexcept nogil
    cdef inline void _add(self, int number) noexcept nogil
    @cython.locals(throwable=Bits, behind=Bits, beaten=Bits, is_trump=int, code=int, worth=int)
    cdef inline void _add_own_cards(self, BitPosition position, int part, Bits unseen) noexcept nogil
    @cython.locals(place=int, code=int)
    cdef inline void _add_seat(self, BitPosition position, int seat) noexcept nogil
    @cython.locals(unbeaten=int, trumped=int)
    cdef inline void _add_threats(self, BitPosition position, int seat, int place) noexcept nogil
    cdef inline void _add_cards(self, BitPosition position, int start, Bits cards) noexcept nogil
    cdef inline int _answer(self, BitPosition position, int card, Bits hand) noexcept nogil
    cdef inline Bits _next_opponents_cards(self, BitPosition position, int seat) noexcept nogil
    cdef inline int _place(self, BitPosition position, int seat) noexcept nogil
    cdef inline int _role(self, BitPosition position, int seat) noexcept nogil
    @cython.locals(seats=int)
    cdef inline int _seats_in(self, unsigned int queue) noexcept nogil
