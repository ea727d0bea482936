// An upper bound on what each placement is worth, found for all of them at once.
//
// It is exact unless the tile cuts an area, shows one crop twice, has a wild or over two squares.
// So a placement whose bound is below another's worth needs no closer look.
#pragma once

#include "../fitting.h"
#include "weights.h"

enum {
    NO_PLACE = INT16_MIN, // the bound where a tile does not fit
    RIVAL = 512,          // above any sum of the areas of the player's side
};

typedef struct {
    const Position *position;
    Weights weights;
    Fitting fitting;
    Plane ground;              // what covering a square is worth
    Plane cut;                 // the squares that covering it may free from a farm
    Plane freed;               // the points that those would score
    Plane unfarmed[MAX_CROPS]; // the squares that a crop laid here would join, and itself
    Plane farmed[MAX_CROPS]; // the farm squares of the player's side that it would join, and RIVAL
    Plane named;             // what a wild would score here, if its tile cut and joined nothing
} Bounds;

// One tile, turned one way, on every square.
typedef struct {
    Tile tile;
    const struct Barn *barn; // what each way of scoring is worth there
    int cost;                // of spending it, if it is small
    int rotation;
    int most; // of its bounds
    Plane bounds;
} Row;

// For one square of a mixed domino, on each square of the field.
typedef struct {
    Plane sure;  // if the other square covers another crop
    Plane hoped; // if it covers this one, and so may cut what this square would join
} FaceBounds;

// For tiles of the crops that have a bit in `crops`.
void bounds_start(Bounds *bounds, const Outlook *outlook, uint32_t crops);

// For tiles with a wild. The bounds must have been started for all crops.
void bounds_for_wilds(Bounds *bounds);

// Here and below, `barn` is the most that barn points can be worth for a square.
void face_bounds(const Bounds *bounds, int crop, int barn, FaceBounds *planes);

// Each of these fills in a row that has its tile and rotation.
void small_bounds(const Bounds *bounds, int barn, Row *row);
void double_bounds(const Bounds *bounds, const int *barn, Row *row);
void general_bounds(const Bounds *bounds, const int *barn, Row *row); // for any tile

// The second row is the first after a half turn.
void mixed_bounds(const Bounds *bounds, const FaceBounds faces[2], Row rows[2]);
