/* Counting and finding the bits of a set of cards. `lowest` and `highest` need a set with a card.

   Each has a version in standard C. A compiler's own is used only where it is known to exist,
   and never if DURAK_PORTABLE is defined. */

#if defined(__has_builtin) && !defined(DURAK_PORTABLE)
#if __has_builtin(__builtin_ctzll) && __has_builtin(__builtin_clzll)
#define DURAK_BUILTINS
#endif
#endif

#if defined(_MSC_VER) && defined(_M_X64) && !defined(__clang__) && !defined(DURAK_PORTABLE)
#define DURAK_INTRINSICS
#include <intrin.h>
#endif

#if defined(DURAK_BUILTINS) && (defined(__POPCNT__) || defined(__aarch64__))
#define durak_count(cards) __builtin_popcountll(cards)
#elif defined(DURAK_INTRINSICS)
#define durak_count(cards) ((int)__popcnt64(cards))
#else
static inline int durak_count(unsigned long long cards) {
    cards -= cards >> 1 & 0x5555555555555555ULL;
    cards = (cards & 0x3333333333333333ULL) + (cards >> 2 & 0x3333333333333333ULL);
    cards = (cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F0FULL;
    return (int)(cards * 0x0101010101010101ULL >> 56);
}
#endif

#if defined(DURAK_BUILTINS)
#define durak_lowest(cards) __builtin_ctzll(cards)
#define durak_highest(cards) (63 - __builtin_clzll(cards))

#elif defined(DURAK_INTRINSICS)
static inline int durak_lowest(unsigned long long cards) {
    unsigned long place;
    _BitScanForward64(&place, cards);
    return (int)place;
}
static inline int durak_highest(unsigned long long cards) {
    unsigned long place;
    _BitScanReverse64(&place, cards);
    return (int)place;
}

#else
static inline int durak_lowest(unsigned long long cards) {
    return durak_count(~cards & (cards - 1));
}
static inline int durak_highest(unsigned long long cards) {
    int shift;
    for (shift = 1; shift < 64; shift *= 2) cards |= cards >> shift;
    return durak_count(cards) - 1;
}
#endif
