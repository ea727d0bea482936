// SplitMix64. Each game has one stream for its deal and one for each seat, so that a bot's
// choices never change the deal, and two sets can be compared on the same deals.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng) {
    uint64_t bits = rng->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

// A stream of its own for each `branch`.
static inline Rng rng_branch(Rng rng, int branch) {
    Rng mixed = {rng_next(&rng) ^ (uint64_t)branch};
    return (Rng){rng_next(&mixed)};
}

// From 0 to `bound` - 1.
static inline int rng_below(Rng *rng, int bound) {
    return (int)(((rng_next(rng) >> 32) * (uint32_t)bound) >> 32);
}

// Brings `wanted` of `count` items, picked by chance, to the front. Each has `size` bytes.
static inline void shuffle_front(void *items, uintptr_t size, int count, int wanted, Rng *rng) {
    for (int i = 0; i < wanted; i++) {
        char *one = (char *)items + (uintptr_t)i * size;
        char *other = one + (uintptr_t)rng_below(rng, count - i) * size;
        uint64_t kept;
        __builtin_memcpy(&kept, other, size);
        __builtin_memmove(other, one, size);
        __builtin_memcpy(one, &kept, size);
    }
}
