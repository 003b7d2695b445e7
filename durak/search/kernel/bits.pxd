# The C twins of everything in bits.py.

from libc.math cimport exp, sqrt

ctypedef unsigned long long Bits

cdef extern from "bits.h" nogil:
    int count "durak_count"(Bits cards)
    int lowest "durak_lowest"(Bits cards)
    int highest "durak_highest"(Bits cards)

cdef inline Bits bit(int place) noexcept nogil:
    return 1ULL << place

cdef inline Bits whole_suit(int card) noexcept nogil:
    return 0x1111111111111ULL << (card & 3)

cdef inline Bits whole_rank(int card) noexcept nogil:
    return 15ULL << (card & 60)

cdef inline Bits whole_ranks(Bits cards) noexcept nogil:
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & 0x1111111111111ULL) * 15

cdef inline Bits paired(Bits cards) noexcept nogil:
    cdef Bits a = cards, b = cards >> 1, c = cards >> 2, d = cards >> 3
    return cards & ((a & b | c & d | (a | b) & (c | d)) & 0x1111111111111ULL) * 15

cdef inline Bits make_move(Bits kind, Bits cards, Bits target) noexcept nogil:
    return kind << 60 | target << 52 | cards

cdef inline int kind_of(Bits move) noexcept nogil:
    return move >> 60

cdef inline Bits cards_of(Bits move) noexcept nogil:
    return move & (bit(52) - 1)

cdef inline int target_of(Bits move) noexcept nogil:
    return move >> 52 & 63

cdef inline Bits scramble(Bits number) noexcept nogil:
    number += 0x9E3779B97F4A7C15ULL
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9ULL
    number = (number ^ number >> 27) * 0x94D049BB133111EBULL
    return number ^ number >> 31

cdef inline Bits* as_words(bytearray memory) except NULL:
    return <Bits*><char*>memory

cdef inline int* as_ints(bytearray memory) except NULL:
    return <int*><char*>memory

cdef inline double* as_doubles(bytearray memory) except NULL:
    return <double*><char*>memory

cdef inline list zeros(int length):
    return [0] * length
