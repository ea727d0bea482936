// A set at one player count: what every player knows before the deal.
#pragma once

#include "board.h"

enum { NO_COLUMN = -1 };

typedef int16_t Animals[MAX_LIVESTOCK_KINDS][MAX_CROPS]; // by depth, then by column

typedef struct {
    GoalKind kind;
    Counts counts;
    int points;
    int crop; // or NO_CROP, if all count
} Goal;

typedef struct {
    int players, crops;
    Rules rules;
    int points[MAX_CROPS]; // for one square
    int column_count;
    int columns[MAX_CROPS];   // the crop of each column of the barn
    int column_of[MAX_CROPS]; // or NO_COLUMN
    int animal_kinds;         // the depth of each stack
    Animals animals;
    int goal_count;
    Goal goals[MAX_GOALS];
    int shape_count, tile_count, kind_count, large_count, small_count;
    Shape shapes[MAX_SHAPES];
    Board field;
    Plane bonus;

    // These follow from the rest.
    int sides; // the rival teams or players
    int side_of[MAX_PLAYERS];
    int square_count;
    int16_t squares[MAX_SQUARES];
    int animal_mean[MAX_LIVESTOCK_KINDS];      // in thousandths of a point
    int usual_points;                          // of a square on the large tiles, in thousandths
    int faces[WILD + 1][MAX_BARN_SYMBOLS + 1]; // of the large tiles, by crop and symbols

    // These are long, so they are not cleared between sets.
    TileEntry tiles[1 + MAX_TILES];                      // by number, from 1
    Tile large[MAX_LARGE_TILES], small[MAX_SMALL_TILES]; // equal tiles stand together
    Place places[MAX_SHAPES][ROTATIONS * MAX_SQUARES];
} Setup;

// Fills in what follows from the rest. The field needs only what `board_start` needs.
void setup_complete(Setup *setup, int players);

static inline bool is_on_field(const Board *field, int square) {
    return MARGIN <= square && square < field->end && field->crop[square] != NO_CROP;
}

static inline bool has_column(const Setup *setup, int crop) {
    return setup->column_of[crop] != NO_COLUMN;
}

// How many ways there are to name a crop for a tile.
static inline int namings_of(const Setup *setup, Tile tile) {
    return has_wild(tile) ? setup->crops : 1;
}

// The bits that a move's `barn` may have.
static inline int barn_choices(const Setup *setup, const Move *move) {
    Tile tile = move->tile;
    if (!has_wild(tile)) {
        return tile ? tile->with_symbols : 0;
    }
    return tile->with_symbols & ~(has_column(setup, move->named) ? 0 : tile->wild);
}

// A player is their own partner.
static inline bool are_partners(const Setup *setup, int seat, int other) {
    return setup->side_of[seat] == setup->side_of[other];
}

static inline bool farms_are_closed(const Setup *setup) {
    return setup->rules.farm_scoring == FARM_SCORING_NONE;
}
