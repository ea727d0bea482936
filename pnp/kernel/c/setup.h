// A set at one player count: what every player knows before the deal.
#pragma once

#include "board.h"

typedef struct {
    int players, crops, hand, reserve, remove, market;
    bool closed_farms; // farm_scoring: none
    bool stalls_score;
    int livestock_row, farm_count, farm_rows[MAX_FARMS];
    int head_start[MAX_PLAYERS];
    int animal_kinds; // the depth of each stack
    uint16_t animals[MAX_ANIMALS][MAX_CROPS];
    int large_count, small_count;
    Tile large[MAX_LARGE], small[MAX_SMALL]; // equal tiles stand together
    Board field;

    // These follow from the above.
    int square_count, pair_count;
    int16_t squares[MAX_SQUARES];
    int16_t pairs[4 * MAX_SQUARES][2];      // each way to lay a large tile
    int animal_mean[MAX_ANIMALS];           // in thousandths of a point
    int halves[MAX_CROPS][MAX_SYMBOLS + 1]; // of the large tiles, by crop and symbols
} Setup;

// Fills in what follows from the rest. The field needs only its `stride`, `end` and `crop`.
void setup_complete(Setup *setup);
