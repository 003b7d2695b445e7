cdef int MANY_CARDS
cdef double SHEDDING

@cython.final
cdef class Solver:
    cdef Actor actor
    cdef int player, horizon, partners, helpers
    cdef bytearray memory
    cdef Bits* table
    cdef Bits latest, unseen
    cdef public long long nodes
    cdef readonly bint gave_up

    cpdef assume(self, int partners, Bits unseen)
    cpdef int ask(self, BitPosition position, int player, int horizon)
    cdef int solve(self, BitPosition position, int player, int horizon) noexcept nogil
    cpdef Bits best_move(self, BitPosition position, int player, int horizon)
    cdef inline void _pose(self, BitPosition position, int player, int horizon) noexcept nogil
    cdef inline bint _is_helping(self, BitPosition position) noexcept nogil
    cdef inline Bits _playable(self, BitPosition position) noexcept nogil
    cdef inline bint _is_decided(self, BitPosition position) noexcept nogil
    cdef int _verdict(self, BitPosition position) noexcept nogil
    @cython.locals(throwable=int, covers=int, is_even=bint)
    cdef inline bint _is_as_good_as_out(self, BitPosition position) noexcept nogil
    @cython.locals(beatable=int)
    cdef inline bint _cannot_be_stopped(self, BitPosition position) noexcept nogil
    @cython.locals(facts=Bits)
    cdef inline Bits _key(self, BitPosition position) noexcept nogil
    @cython.locals(slot=Bits, effort=Bits, numbers=Bits, bouts_left=int)
    cdef inline void _remember(self, BitPosition position, Bits key, int verdict, Bits nodes) noexcept nogil
    @cython.locals(bouts_left=int, horizon=int, verdict=int, holds=bint)
    cdef inline int _recall(self, BitPosition position, Bits key) noexcept nogil
    @cython.locals(goes_on=bint, drew_unseen=bint, verdict=int)
    cdef inline int _after(self, BitPosition position, Bits move) noexcept nogil
    cdef inline bint _is_enough(self, BitPosition position, int verdict) noexcept nogil
    cdef inline int _try(self, BitPosition position, Bits move, Bits first, int verdict) noexcept nogil
    @cython.locals(first=Bits, verdict=int)
    cdef inline int _try_moves(self, BitPosition position) noexcept nogil
    @cython.locals(is_open_duel=bint)
    cdef Bits _first_move(self, BitPosition position) noexcept nogil
    @cython.locals(most=int)
    cdef int _try_attacks(self, BitPosition position, Bits first, int verdict) noexcept nogil
    @cython.locals(others=int)
    cdef int _try_defences(self, BitPosition position, Bits first, int verdict) noexcept nogil
    cdef int _try_adding(
        self, BitPosition position, Bits move, Bits cards, int most, Bits first, int verdict
    ) noexcept nogil
