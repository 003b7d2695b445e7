/* Gradient descent (AdamW) for a network of the shape in durak/search/kernel/layers.py, on the
   lessons of kernel/lessons.py. learner.py compiles this, and defines the shape's constants. */

#include <math.h>
#include <string.h>

#define EACH(index, count) for (int index = 0; index < (count); index++)
#define ANSWER_SCALE (1.0f / (UNIT * UNIT))

typedef struct {
    const int *features; /* its length comes first */
    float narrow[NARROW], output, target, error;
} Question;

/* Eight numbers at once. The wide layer, where most of the time goes, is worked on in these. */
typedef float Vector __attribute__((vector_size(32), may_alias));
#define VECTORS (WIDE / 8)
#define EACH_OF_EIGHT(index) _Pragma("GCC unroll 8") EACH(index, 8)

static const int *after(const int *features) { return features + 1 + features[0]; }

/* Write where each lesson starts, and return how many there are. */
int find_lessons(const int *notebook, int length, int *starts) {
    int found = 0;
    for (const int *at = notebook; at < notebook + length;) {
        starts[found++] = at - notebook;
        at = after(at);
        for (int questions = *at++; questions; questions--) at = after(at) + 1;
    }
    return found;
}

/* The critic's output is the log odds of its target. */
static float judge_critic(Question *questions, int count) {
    float loss = 0;
    EACH(q, count) {
        questions[q].error = 1 / (1 + expf(-questions[q].output)) - questions[q].target;
        loss += questions[q].error * questions[q].error / count;
    }
    return loss;
}

/* Only the gaps between the actor's outputs count, and most of all those between likely moves. */
static float judge_actor(Question *questions, int count) {
    const float likely_within = 0.03f * POINTS, evenly = 0.2f;
    float shares[MOST_CHOICES], best = questions[0].output, total = 0, mean = 0, loss = 0;
    EACH(q, count) best = fmaxf(best, questions[q].output);
    EACH(q, count) total += shares[q] = expf((questions[q].output - best) / likely_within);
    EACH(q, count) {
        shares[q] = (1 - evenly) * shares[q] / total + evenly / count;
        questions[q].error = questions[q].output - POINTS * questions[q].target;
        mean += shares[q] * questions[q].error;
    }
    EACH(q, count) {
        float error = questions[q].error - mean;
        loss += shares[q] * error * error / (POINTS * POINTS);
        questions[q].error = shares[q] * error;
    }
    return loss;
}

/* Add one lesson's gradient to `slopes`, and return its squared error. */
static float study(
    const float *restrict weights, float *restrict slopes, const int *lesson, int is_actor
) {
    _Alignas(32) float wide[WIDE];
    float summary[NARROW], summary_error[NARROW] = {0};
    Question questions[MOST_CHOICES];
    int length = lesson[0];
    while (lesson[length] == NOTHING) length--;

    for (int part = 0; part < VECTORS; part += 8) {
        Vector sums[8] = {0};
        EACH(f, length) {
            const Vector *row = (const Vector *)(weights + lesson[1 + f] * WIDE) + part;
            EACH_OF_EIGHT(v) sums[v] += row[v];
        }
        EACH_OF_EIGHT(v) ((Vector *)wide)[part + v] = sums[v];
    }
    EACH(lane, WIDE) wide[lane] = fmaxf(wide[lane], 0);
    EACH(unit, NARROW) {
        const Vector *row = (const Vector *)(weights + NARROW_LAYER + unit * WIDE);
        Vector sum = {0};
        _Pragma("GCC unroll 32") EACH(v, VECTORS) sum += ((Vector *)wide)[v] * row[v];
        summary[unit] = sum[0] + sum[1] + sum[2] + sum[3] + sum[4] + sum[5] + sum[6] + sum[7];
    }
    const int *at = after(lesson);
    int count = *at++;
    EACH(q, count) {
        float narrow[NARROW], output = 0;
        memcpy(narrow, summary, sizeof narrow);
        EACH(f, at[0]) EACH(unit, NARROW)
            narrow[unit] += weights[QUESTION_LAYER + at[1 + f] * NARROW + unit];
        EACH(unit, NARROW) {
            questions[q].narrow[unit] = fmaxf(narrow[unit], 0);
            output += questions[q].narrow[unit] * weights[LAST_LAYER + unit];
        }
        questions[q].features = at;
        questions[q].output = output;
        questions[q].target = *after(at) * ANSWER_SCALE;
        at = after(at) + 1;
    }

    float loss = is_actor ? judge_actor(questions, count) : judge_critic(questions, count);

    EACH(q, count) {
        const Question *question = &questions[q];
        float error[NARROW];
        EACH(unit, NARROW) {
            slopes[LAST_LAYER + unit] += question->error * question->narrow[unit];
            error[unit] = question->error * weights[LAST_LAYER + unit];
            error[unit] = question->narrow[unit] > 0 ? error[unit] : 0;
            summary_error[unit] += error[unit];
        }
        EACH(f, question->features[0]) EACH(unit, NARROW)
            slopes[QUESTION_LAYER + question->features[1 + f] * NARROW + unit] += error[unit];
    }
    int live[NARROW], alive = 0;
    EACH(unit, NARROW) live[alive] = unit, alive += summary_error[unit] != 0;
    for (int part = 0; part < VECTORS; part += 8) {
        const Vector *lanes = (const Vector *)wide + part;
        Vector errors[8] = {0};
        EACH(l, alive) {
            int at = NARROW_LAYER + live[l] * WIDE + part * 8;
            float error = summary_error[live[l]];
            EACH_OF_EIGHT(v) {
                ((Vector *)(slopes + at))[v] += error * lanes[v];
                errors[v] += error * ((const Vector *)(weights + at))[v];
            }
        }
        EACH_OF_EIGHT(v) errors[v] = (Vector)((lanes[v] > 0) & (typeof(lanes[v] > 0))errors[v]);
        EACH(f, length) {
            Vector *row = (Vector *)(slopes + lesson[1 + f] * WIDE) + part;
            EACH_OF_EIGHT(v) row[v] += errors[v];
        }
    }
    return loss;
}

/* `state` holds the weights, their slopes, and the running means of those and of their squares.
   It must start at a multiple of 64 bytes. Returns the mean squared error. */
float descend(
    float *state, const int *notebook, const int *starts, int lessons, int is_actor, int batch,
    float rate, float decay
) {
    float *restrict weights = state, *restrict slopes = state + NETWORK_SIZE;
    float *restrict means = slopes + NETWORK_SIZE, *restrict squares = means + NETWORK_SIZE;
    double loss = 0;
    for (int first = 0; first + batch <= lessons; first += batch) {
        EACH(lesson, batch) {
            const int *next = notebook + starts[(first + lesson + 1) % lessons];
            EACH(line, 6) __builtin_prefetch(next + 16 * line);
            loss += study(weights, slopes, notebook + starts[first + lesson], is_actor);
        }
        EACH(w, NETWORK_SIZE) {
            /* The tiny terms keep unused weights clear of denormal numbers, which are slow. */
            means[w] = 0.9f * means[w] + 0.1f * slopes[w] + 1e-20f;
            squares[w] = 0.998f * squares[w] + 0.002f * slopes[w] * slopes[w] + 1e-8f;
            weights[w] -= rate * (means[w] / sqrtf(squares[w]) + decay * weights[w]);
            slopes[w] = 0;
        }
    }
    return loss / lessons;
}
