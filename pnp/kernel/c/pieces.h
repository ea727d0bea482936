// Tiles, moves, and the limits of a set. The limits are those of pnp/base/limits.py.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_CROPS = 26,
    MAX_LARGE = 5000,
    MAX_SMALL = 100,
    MAX_SYMBOLS = 4,
    MAX_SIDE = 30,
    MAX_PLAYERS = 8,
    MAX_HAND = 20,
    MAX_FARMS = 4,
    MAX_MARKET = 6,
    MAX_ANIMALS = 8,
    MAX_SQUARES = MAX_SIDE * MAX_SIDE,
    // A record holds its hands and its market to their limits, apart from the pile.
    MAX_DEALT = MAX_LARGE + 1 + MAX_PLAYERS * MAX_HAND + MAX_MARKET,
    // Each round uses up a tile, or is the last.
    MAX_TURNS = (MAX_DEALT + MAX_PLAYERS * MAX_SMALL + 1) * MAX_PLAYERS,
};

// A byte for each half: (crop + 1) * 8 + barn symbols. A small tile has no second byte.
typedef uint16_t Tile;
enum { NO_TILE = 0, END_TILE = 0 };

typedef struct {
    int count;
    Tile tiles[MAX_HAND];
} Hand;

// One whole turn. A pass has no tile, and a small tile names its one square twice.
typedef struct {
    Tile tile, shim, take;
    int16_t at[2];
    uint8_t barn; // a bit for each half that takes barn points
    uint8_t farm_count;
    int16_t farms[MAX_FARMS];
} Move;

static inline void require(bool condition) {
    if (!condition) {
        __builtin_trap();
    }
}

static inline bool is_large(Tile tile) {
    return tile > UINT8_MAX;
}

static inline int halves_of(Tile tile) {
    return 1 + is_large(tile);
}

static inline int crop_of(Tile tile, int half) {
    return ((tile >> (8 * half + 3)) & 31) - 1;
}

static inline int symbols_of(Tile tile, int half) {
    return (tile >> (8 * half)) & 7;
}

static inline int last_crop_of(Tile tile) {
    return crop_of(tile, is_large(tile));
}

static inline bool is_double(Tile tile) {
    return crop_of(tile, 0) == crop_of(tile, 1);
}

static inline bool has_equal_halves(Tile tile) {
    return tile >> 8 == (tile & UINT8_MAX);
}

// The bits that a move's `barn` may have.
static inline int halves_with_symbols(Tile tile) {
    return (symbols_of(tile, 0) > 0) | ((symbols_of(tile, 1) > 0) << 1);
}

static inline int steps_taken(const Move *move, int half) {
    return ((move->barn >> half) & 1) * symbols_of(move->tile, half);
}

// Where a tile first stands in a list, or -1.
static inline int index_of(Tile tile, const Tile *tiles, int count) {
    for (int i = 0; i < count; i++) {
        if (tiles[i] == tile) {
            return i;
        }
    }
    return -1;
}

static inline void remove_at(int index, Tile *tiles, int *count) {
    require(0 <= index && index < *count);
    --*count;
    for (int i = index; i < *count; i++) {
        tiles[i] = tiles[i + 1];
    }
}

static inline int min(int a, int b) {
    return a < b ? a : b;
}

static inline int max(int a, int b) {
    return a > b ? a : b;
}
