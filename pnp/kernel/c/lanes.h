// A plane holds a number for each square of the field. Lanes are eight of them, worked on at once.
//
// A square is MARGIN + row * stride + column. Each row ends in a spare square, and the margins are
// spare too, so that every square of the field has four neighbours to look at.
#pragma once

#include "pieces.h"

enum { LANES = 8, MARGIN = 32, PLANE = 2 * MARGIN + MAX_FIELD_SIDE * (MAX_FIELD_SIDE + 1) + 6 };

typedef int16_t Plane[PLANE];

// A comparison gives all ones in the lanes where it holds, and zero in the others.
typedef int16_t Lanes __attribute__((vector_size(2 * LANES), aligned(2), may_alias));

static inline Lanes load(const int16_t *plane, int square) {
    return *(const Lanes *)&plane[square];
}

static inline void store(int16_t *plane, int square, Lanes lanes) {
    *(Lanes *)&plane[square] = lanes;
}

static inline Lanes all(int value) {
    return (Lanes){0} + (int16_t)value;
}

static inline Lanes choose(Lanes condition, Lanes yes, Lanes no) {
    return (condition & yes) | (~condition & no);
}

static inline Lanes higher(Lanes a, Lanes b) {
    return choose(a > b, a, b);
}

static inline Lanes lower(Lanes a, Lanes b) {
    return choose(a < b, a, b);
}

static inline int highest(Lanes lanes) {
    lanes = higher(lanes, __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3));
    lanes = higher(lanes, __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1, 6, 7, 4, 5));
    return max(lanes[0], lanes[1]);
}

static inline int sum_of(Lanes lanes) {
    int sum = 0;
    for (int lane = 0; lane < LANES; lane++) {
        sum += lanes[lane];
    }
    return sum;
}

static inline bool any(Lanes condition) {
    uint64_t words[2];
    __builtin_memcpy(words, &condition, sizeof words);
    return (words[0] | words[1]) != 0;
}

static inline void copy_plane(int16_t *to, const int16_t *from, int start, int end) {
    for (int square = start; square < end; square += LANES) {
        store(to, square, load(from, square));
    }
}
