// An outlook in numbers that are small enough to be added up in lanes.
#pragma once

#include "outlook.h"

enum {
    POINT = 8,         // worths are in eighths of a victory point
    LARGEST_AREA = 50, // larger areas count as this, so that no sum leaves its lane
};

// For one square of a crop.
typedef struct {
    int16_t point;
    int16_t farm_square, rival_square; // more for the player's side, and less for a rival
    int16_t largest;                   // of the areas that it can have after a move
} CropWeights;

typedef struct {
    int shift; // a weight counts 1 << shift eighths, which is more than one only beside rich crops
    int shim;  // spending the cheapest small tile
    CropWeights plain; // for a crop of one point that no goal counts
    uint32_t unusual;  // a bit for each other crop
    CropWeights crops[MAX_CROPS];
} Weights;

void weights_start(Weights *weights, const Outlook *outlook);

static inline int in_eighths(int thousandths) {
    return thousandths / (ONE / POINT);
}

static inline int weight_of(const Weights *weights, int thousandths) {
    return in_eighths(thousandths) >> weights->shift;
}

static inline int eighths_of(const Weights *weights, int weight) {
    return weight * (1 << weights->shift);
}

static inline int small_tile_weight(const Weights *weights, const Outlook *outlook, Tile tile) {
    enum { DEAREST = 100 * ONE };
    return weight_of(weights, max(-DEAREST, min(small_tile_worth(outlook, tile), DEAREST)));
}
