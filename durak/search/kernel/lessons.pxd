cdef double LAMBDA
cdef int RANDOM_MOVE_ODDS

@cython.final
cdef class Notebook:
    cdef readonly bytearray memory
    cdef int* numbers
    cdef readonly int length
    cdef int room

    cdef inline void write(self, int number) noexcept nogil
    cdef void write_features(self, Features features) noexcept nogil

@cython.final
cdef class Lessons:
    cdef Actor actor
    cdef Critic critic
    cdef Notebook actors, critics
    cdef Features features
    cdef Choices choices
    cdef double temperature
    cdef double odds[MOST_CHOICES]
    cdef double expected[6 * LONGEST_LESSON]
    cdef double obtained[6 * LONGEST_LESSON]
    cdef int blanks[6 * LONGEST_LESSON]
    cdef double lambdas[LONGEST_LESSON]

    cpdef play(self, BitPosition position, int games)
    @cython.locals(steps=int, is_full=bint)
    cdef bint _play_game(self, BitPosition position) noexcept nogil
    @cython.locals(chosen=int, is_random=bint)
    cdef int _pick(self, BitPosition position, int step) noexcept nogil
    cdef void _ask_critic(self, BitPosition position, int step) noexcept nogil
    cdef void _teach_actor(self, BitPosition position, int step, int chosen) noexcept nogil
    cdef void _fill_blanks(self, int seat, int steps, double value) noexcept nogil
