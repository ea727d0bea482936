// Fills in a row of bounds, as a sweep goes over the field.
#pragma once

#include "bounds.h"

// Adds what covering the squares and spending a shim are worth.
UNROLLED Lanes bound_at(const Bounds *bounds, const Sweep *sweep, int at, Fit fit, Lanes worth) {
    for (int part = 0; part < sweep->size; part++) {
        worth += load(bounds->ground, at + sweep->step[part]);
    }
    worth -= fit.shimmed & all(bounds->weights.shim);
    return choose(fit.fits, worth, all(NO_PLACE));
}

static inline Lanes note(Row *row, int at, Lanes bound, Lanes most) {
    store(row->bounds, at, bound);
    return higher(most, bound);
}

// A sweep stops where the tile would leave the field.
static inline void finish(const Bounds *bounds, Row *row, int at, Lanes most) {
    for (; at < bounds->position->board.end; at += LANES) {
        store(row->bounds, at, all(NO_PLACE));
    }
    row->most = highest(most);
}
