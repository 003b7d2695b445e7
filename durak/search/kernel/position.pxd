@cython.final
cdef class BitPosition:
    cdef readonly Pack pack
    cdef BitPosition deeper
    cdef readonly Bits hands[6]
    cdef readonly Bits table, open, seen, discarded
    cdef readonly int drawn, active, idle, opener, leader, defender, turn, waiting, room, fools
    cdef bint taken, may_transfer, may_show
    cdef public bint must_cover

    cdef void deal(self) noexcept nogil
    cdef inline void _hand_out(self, int seat, int size) noexcept nogil
    @cython.locals(is_first_bout=bint)
    cdef void _open(self, int leader, Bits seen, Bits discarded) noexcept nogil
    cpdef void copy(self, BitPosition other) noexcept nogil
    cdef void exchange(self, int seat, Bits pair) noexcept nogil
    @cython.locals(blanks=Bits)
    cpdef void hide(self, Bits unseen) noexcept nogil
    cdef inline void reveal(self, Bits cards) noexcept nogil
    cpdef void play(self, Bits move) noexcept nogil
    cdef inline void _put_down(self, Bits cards) noexcept nogil
    cdef inline void _attack(self, Bits cards) noexcept nogil
    cdef inline void _cover(self, int target, Bits card) noexcept nogil
    cdef inline void _take(self) noexcept nogil
    cdef inline void _transfer(self, Bits cards) noexcept nogil
    cdef inline void _show(self, Bits card) noexcept nogil
    cdef inline int _round(self) noexcept nogil
    cdef inline void _next_turn(self, int waiting) noexcept nogil
    @cython.locals(place=int)
    cdef inline void _aim(self, int leader) noexcept nogil
    cdef inline void _begin_bout(self, int leader) noexcept nogil
    @cython.locals(active=int)
    cdef inline void _end_bout(self) noexcept nogil
    cdef inline void _draw(self) noexcept nogil
    cdef inline int most_at_once(self) noexcept nogil
    cdef inline bint may_attack_singly(self) noexcept nogil
    cpdef int room_to_transfer(self) noexcept nogil
    cpdef Bits card_to_show(self, Bits hand) noexcept nogil
    cdef inline int side(self, int seat) noexcept nogil
    @cython.locals(end=int)
    cdef inline int distance(self, int seat, int other) noexcept nogil
    cdef inline bint is_ally(self, int seat, int other) noexcept nogil
    cpdef double score(self, int seat) noexcept nogil
    cdef inline int cheapest(self, Bits cards) noexcept nogil
    cdef inline int dearest(self, Bits cards) noexcept nogil
    cpdef Bits greedy_move(self) noexcept nogil
