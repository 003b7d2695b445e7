/* The networks' arithmetic, in loops that a compiler can turn into vector instructions.
   layers.py says what it does, and gives the same whole numbers. */

#if defined(__has_attribute) && !defined(DURAK_PORTABLE)
#if defined(__x86_64__) && !defined(_WIN32) && __has_attribute(target) && \
    __has_attribute(always_inline) && __has_attribute(constructor)
#define DURAK_MAY_HAVE_AVX2
#endif
#endif

#ifdef DURAK_MAY_HAVE_AVX2
#define DURAK_INLINE __attribute__((always_inline)) static inline
#else
#define DURAK_INLINE static inline
#endif

DURAK_INLINE void durak_summarise_anywhere(
    const short *weights, const int *features, int count, int *summary
) {
    short wide[DURAK_WIDE] = {0};
    int feature, lane, unit;
    for (feature = 0; feature < count; feature += 4) {
        const short *a = weights + features[feature] * DURAK_WIDE;
        const short *b = weights + features[feature + 1] * DURAK_WIDE;
        const short *c = weights + features[feature + 2] * DURAK_WIDE;
        const short *d = weights + features[feature + 3] * DURAK_WIDE;
        for (lane = 0; lane < DURAK_WIDE; lane++)
            wide[lane] = (short)(wide[lane] + a[lane] + b[lane] + c[lane] + d[lane]);
    }
    for (lane = 0; lane < DURAK_WIDE; lane++) wide[lane] = wide[lane] > 0 ? wide[lane] : 0;
    for (unit = 0; unit < DURAK_NARROW; unit += 4) {
        const short *row = weights + DURAK_NARROW_LAYER + unit * DURAK_WIDE;
        int a = 0, b = 0, c = 0, d = 0;
        for (lane = 0; lane < DURAK_WIDE; lane++) {
            a += wide[lane] * row[lane];
            b += wide[lane] * row[lane + DURAK_WIDE];
            c += wide[lane] * row[lane + 2 * DURAK_WIDE];
            d += wide[lane] * row[lane + 3 * DURAK_WIDE];
        }
        summary[unit] = a >> 8, summary[unit + 1] = b >> 8;
        summary[unit + 2] = c >> 8, summary[unit + 3] = d >> 8;
    }
}

DURAK_INLINE int durak_answer_anywhere(
    const short *weights, const int *summary, const int *features, int count
) {
    short narrow[DURAK_NARROW];
    int feature, unit, total = 0;
    for (unit = 0; unit < DURAK_NARROW; unit++) narrow[unit] = (short)summary[unit];
    for (feature = 0; feature < count; feature++) {
        const short *row = weights + DURAK_QUESTION_LAYER + features[feature] * DURAK_NARROW;
        for (unit = 0; unit < DURAK_NARROW; unit++)
            narrow[unit] = (short)(narrow[unit] + row[unit]);
    }
    for (unit = 0; unit < DURAK_NARROW; unit++) narrow[unit] = narrow[unit] > 0 ? narrow[unit] : 0;
    for (unit = 0; unit < DURAK_NARROW; unit++)
        total += narrow[unit] * weights[DURAK_LAST_LAYER + unit];
    return total;
}

#ifdef DURAK_MAY_HAVE_AVX2
#include <cpuid.h>

static int durak_has_avx2;

/* Run as the library loads. Some releases of Zig cannot link __builtin_cpu_supports. */
__attribute__((constructor)) static void durak_look_for_avx2(void) {
    unsigned a, b, c, d;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE)) return;
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    if ((a & 6) != 6) return; /* the system does not save the wide registers */
    durak_has_avx2 = __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2);
}

__attribute__((target("avx2"))) static void durak_summarise_with_avx2(
    const short *weights, const int *features, int count, int *summary
) {
    durak_summarise_anywhere(weights, features, count, summary);
}

__attribute__((target("avx2"))) static int durak_answer_with_avx2(
    const short *weights, const int *summary, const int *features, int count
) {
    return durak_answer_anywhere(weights, summary, features, count);
}

#define durak_summarise (durak_has_avx2 ? durak_summarise_with_avx2 : durak_summarise_anywhere)
#define durak_answer (durak_has_avx2 ? durak_answer_with_avx2 : durak_answer_anywhere)
#else
#define durak_summarise durak_summarise_anywhere
#define durak_answer durak_answer_anywhere
#endif
