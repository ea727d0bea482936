// An upper bound on what each placement is worth, found for all of them at once.
//
// It is exact unless the tile cuts an area, shows one crop twice, or has over two squares. So a
// placement whose bound is below another's worth needs no closer look.
#pragma once

#include "../fitting.h"
#include "outlook.h"

enum {
    POINT = 8,            // bounds and worths are in eighths of a victory point
    NO_PLACE = INT16_MIN, // the bound where a tile does not fit
    LARGEST_AREA = 50,    // larger areas count as this, so that no sum leaves its lane
};

typedef struct {
    const Position *position;
    int farm_square, rival_square, small_tile;
    Fitting fitting;
    Plane ground;              // what covering a square is worth
    Plane cut;                 // the squares that covering it may free from a farm
    Plane unfarmed[MAX_CROPS]; // the squares that a crop laid here would join, and itself
    Plane farmed[MAX_CROPS];   // the player's own farm squares that it would join, and RIVAL
} Bounds;

// For one square of a mixed domino, on each square of the field.
typedef struct {
    Plane sure;  // if the other square covers another crop
    Plane hoped; // if it covers this one, and so may cut what this square would join
} FaceBounds;

static inline int in_eighths(int thousandths) {
    return thousandths / (ONE / POINT);
}

// For tiles of the crops that have a bit in `crops`.
void bounds_start(Bounds *bounds, const Outlook *outlook, uint32_t crops);

// Here and below, `barn` is the most that barn points can be worth for a square.
void face_bounds(const Bounds *bounds, int crop, int barn, FaceBounds *face);

// Each of these fills a plane with the bounds of one sweep, and gives the highest.
int small_bounds(const Bounds *bounds, Tile tile, int barn, int16_t *plane);
int mixed_bounds(const Bounds *bounds, Tile tile, int rotation, const FaceBounds faces[2],
                 int16_t *plane);
int double_bounds(const Bounds *bounds, Tile tile, int rotation, const int *barn, int16_t *plane);
int shaped_bounds(const Bounds *bounds, Tile tile, int rotation, const int *barn, int16_t *plane);
