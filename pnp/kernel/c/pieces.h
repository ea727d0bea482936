// Tiles and moves.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "generated.h"

enum {
    MAX_SQUARES = MAX_FIELD_SIDE * MAX_FIELD_SIDE,
    // A record holds its hands and its market to their limits, apart from the pile.
    MAX_DEALT = MAX_LARGE_TILES + 1 + MAX_PLAYERS * MAX_HAND + MAX_MARKET,
    MAX_TILES = MAX_DEALT + MAX_SMALL_TILES, // different ones
    // Each round uses up a tile, or is the last.
    MAX_TURNS = (MAX_DEALT + MAX_PLAYERS * MAX_SMALL_TILES + 1) * MAX_PLAYERS,
    ROTATIONS = 4,
};

// A wild square is WILD on its tile and BARE on the field, so it never lies on its own crop.
// Outside the kernel, both are the number after the set's last crop.
enum { NO_CROP = -1, WILD = MAX_CROPS, BARE = WILD + 1 };

// A square of the field for each square of a tile.
typedef struct {
    int16_t at[MAX_TILE_SQUARES];
    int16_t rotation; // quarter turns clockwise
} Place;

typedef struct {
    int size;
    // In each rotation, the way to each square from the one that comes first on the field.
    int16_t steps[ROTATIONS][MAX_TILE_SQUARES];
    int place_count;
    const Place *places; // every way to put it on the field
} Shape;

// One row of a set's table of tiles. Outside the kernel, a tile is its `number`.
typedef struct {
    int number;
    int size;
    int crop[MAX_TILE_SQUARES], symbols[MAX_TILE_SQUARES]; // zero past its size
    uint32_t crops;                                        // a bit for each, but none for a wild
    int wild;         // a bit for the square that is wild, if one is
    int with_symbols; // a bit for each square whose symbols can move a cube
    int rotations;    // those after so many look like an earlier one
    int kind;         // for figures
    const Shape *shape;
} TileEntry;

typedef const TileEntry *Tile;
#define NO_TILE ((Tile)0)
#define END_TILE NO_TILE

typedef struct {
    int count;
    Tile tiles[MAX_HAND];
} Hand;

// One whole turn. A pass has no tile.
typedef struct {
    Tile tile, shim, take;
    int16_t at[MAX_TILE_SQUARES];
    uint8_t barn;  // a bit for each square that takes barn points
    uint8_t named; // the crop, if the tile has a wild
    uint8_t farm_count;
    int16_t farms[MAX_FARMS];
} Move;

// For a function that takes a tile's size. Where that is a constant, its loops are unrolled.
#define UNROLLED __attribute__((always_inline)) static inline

// Before a loop that runs a few times only: making it ready for many would cost more than it saves.
#ifdef __clang__
#define SHORT_LOOP _Pragma("clang loop vectorize(disable) unroll(disable)")
#else
#define SHORT_LOOP
#endif

// For a function that most sets never call, so that it does not weigh on its caller.
#define RARELY __attribute__((noinline))

static inline void require(bool condition) {
    if (!condition) {
        __builtin_trap();
    }
}

static inline int size_of(Tile tile) {
    return tile ? tile->size : 0;
}

static inline int number_of(Tile tile) {
    return tile ? tile->number : 0;
}

static inline bool is_large(Tile tile) {
    return size_of(tile) > 1;
}

static inline void set_place(Move *move, const Place *place) {
    __builtin_memcpy(move->at, place->at, sizeof move->at);
}

static inline bool has_wild(Tile tile) {
    return tile && tile->wild;
}

static inline int wild_part(Tile tile) {
    return __builtin_ctz((unsigned)tile->wild);
}

static inline int wild_square(const Move *move) {
    return move->at[wild_part(move->tile)];
}

static inline bool is_wild(Tile tile, int part) {
    return tile->crop[part] == WILD;
}

// The crop that one square of a move is scored as.
static inline int scored_as(const Move *move, int part) {
    return is_wild(move->tile, part) ? move->named : move->tile->crop[part];
}

static inline int steps_taken(const Move *move, int part) {
    return ((move->barn >> part) & 1) * move->tile->symbols[part];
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
