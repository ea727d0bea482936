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

// One tile, turned one way, on every square.
typedef struct {
    Tile tile;
    const struct Barn *barn; // what each way of scoring is worth there
    int rotation;
    int most; // of its bounds
    Plane bounds;
} Row;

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

// Each of these fills in a row that has its tile and rotation.
void small_bounds(const Bounds *bounds, int barn, Row *row);
void double_bounds(const Bounds *bounds, const int *barn, Row *row);
void shaped_bounds(const Bounds *bounds, const int *barn, Row *row);

// The second row is the first after a half turn.
void mixed_bounds(const Bounds *bounds, const FaceBounds faces[2], Row rows[2]);
