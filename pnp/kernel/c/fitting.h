// Where a tile fits, for eight places at once. It agrees with `fitting_fault`, but lets farms join.
#pragma once

#include "position.h"

enum { BLOCKED_LEVEL = -2 }; // further below the field than a shim can bridge

typedef struct {
    const Board *board;
    int shims;   // the most that one tile may use
    Plane level; // the height of each square that a tile may cover
} Fitting;

// A tile in one rotation, to be tried on each square from MARGIN to `end`.
typedef struct {
    const Fitting *fitting;
    int size, end;
    int step[MAX_TILE_SQUARES];
    Lanes crop[MAX_TILE_SQUARES];
    Lanes shims;
    const int16_t *under;
} Sweep;

typedef struct {
    Lanes fits, shimmed;
} Fit;

static inline void fitting_start(Fitting *fitting, const Position *position) {
    const Board *board = fitting->board = &position->board;
    fitting->shims = mover(position)->small_count > 0;
    for (int at = MARGIN; at <= board->end; at += LANES) {
        Lanes height = load(board->height, at);
        store(fitting->level, at, choose(open_lanes(board, at), height, all(BLOCKED_LEVEL)));
    }
}

UNROLLED Sweep sweep_of(const Fitting *fitting, Tile tile, int rotation, int size) {
    Sweep sweep = {fitting, size, .shims = all(fitting->shims), .under = fitting->board->crop};
    int reach = 0;
    for (int part = 0; part < size; part++) {
        sweep.step[part] = tile->shape->steps[rotation][part];
        sweep.crop[part] = all(tile->crop[part]);
        reach = max(reach, sweep.step[part]);
    }
    sweep.end = fitting->board->end - reach;
    return sweep;
}

static inline Lanes under(const Sweep *sweep, int at, int part) {
    return load(sweep->under, at + sweep->step[part]);
}

UNROLLED Fit fit_at(const Sweep *sweep, int at) {
    if (sweep->size == 1) {
        Lanes open = load(sweep->fitting->level, at) >= 0;
        return (Fit){open & (load(sweep->under, at) != sweep->crop[0]), all(0)};
    }
    Lanes top = all(0);
    for (int part = 0; part < sweep->size; part++) {
        top = higher(top, load(sweep->fitting->level, at + sweep->step[part]));
    }
    Lanes gap = all(0);
    Lanes same_crop = all(0);
    for (int part = 0; part < sweep->size; part++) {
        Lanes level = load(sweep->fitting->level, at + sweep->step[part]);
        gap += top - level;
        same_crop |= (level == top) & (under(sweep, at, part) == sweep->crop[part]);
    }
    return (Fit){(gap <= sweep->shims) & ~same_crop, gap != 0};
}

// The squares of a move whose sweep stands at `at`.
static inline void set_swept(Move *move, int rotation, int at) {
    for (int part = 0; part < move->tile->size; part++) {
        move->at[part] = (int16_t)(at + move->tile->shape->steps[rotation][part]);
    }
}
