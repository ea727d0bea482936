// The heat of a placement is the most that it can be worth. It is found for all placements at once.
//
// Heat is the very worth unless the tile cuts an area or is a double. Then it errs on the high
// side, so that no placement with less heat than another's worth needs a closer look.
#pragma once

#include "outlook.h"

enum {
    POINT = 8,            // heat for one victory point
    NO_PLACE = INT16_MIN, // the heat where a tile does not fit
    LARGEST_AREA = 50,    // larger areas count as this, so that no sum leaves its lane
};

// The pairs of a square and its neighbour to the right, or below.
typedef struct {
    int step;
    Plane even;                // whether a tile can lie on the two
    Plane near_shim, far_shim; // whether that half would lie on a shim
    Plane ground;              // what covering the two is worth, whatever covers them
} Axis;

typedef struct {
    const Position *position;
    int farm_square, rival_square, small_tile;
    Plane ground;              // what covering a square is worth
    Plane cut;                 // the points that covering it may free from a farm
    Plane unfarmed[MAX_CROPS]; // the squares that a half would join, and itself
    Plane farmed[MAX_CROPS];   // the player's own farm squares that it would join, and RIVAL
    Axis axes[2];
} Heat;

// For one half of a mixed tile, on each square.
typedef struct {
    int crop;
    Plane sure;  // if the other half covers another crop
    Plane hoped; // if it covers this one, and so may cut what the half would join
} HalfHeat;

static inline int heat_of(int thousandths) {
    return thousandths / (ONE / POINT);
}

// For tiles of the crops that have a bit in `crops`.
void heat_start(Heat *heat, const Outlook *outlook, uint32_t crops);

// `barn` is what barn points are worth for a half.
void half_heat(const Heat *heat, int crop, int barn, HalfHeat *half);

// Each of these fills a plane, and gives its highest heat. A pair counts for its near square.
int small_heat(const Heat *heat, int crop, int barn, int16_t *plane);
int mixed_heat(const Heat *heat, const Axis *axis, const HalfHeat *near, const HalfHeat *far,
               int16_t *plane);
int double_heat(const Heat *heat, const Axis *axis, int crop, const int barn[2], int16_t *plane);
