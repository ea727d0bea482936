// The field in play: crops, heights, areas and farms.
#pragma once

#include "lanes.h"

enum { NO_FARM = 0, NO_SQUARE = 0, UNLISTED = -1 };

// Only `crop` is kept up in the margins. The other planes mean nothing where it is NO_CROP.
typedef struct {
    int stride, end; // the squares lie from MARGIN to `end`, which is a whole number of lanes on
    uint32_t farmed, shared; // a bit for each crop with a farm, and for each with several
    int land[MAX_PLAYERS];   // the squares in each player's farm areas
    int largest;             // of all the areas that have lain here
    int16_t site[1 + MAX_PLAYERS * MAX_FARMS]; // by farm
    Plane crop, height;
    Plane standing; // the farm on the square
    Plane area;     // the same for all squares of an area
    Plane size;     // of its area, or 0 for bare ground
    Plane farm;     // in its area
    Plane hanging;  // the most that this farm can lose when the square is covered
} Board;

typedef struct {
    int first, size; // in the survey's `squares`, unless `first` is UNLISTED
    int crop, farm;
    int unfarmed; // if it is unlisted: its squares that lay in no farm's area
} Area;

// The areas that a tile would make or change.
typedef struct {
    int count;
    Area areas[5 * MAX_TILE_SQUARES]; // at most one for each square of the tile and its neighbours
    int area_of[MAX_TILE_SQUARES];    // -1 for a wild
    int touched;                      // so many areas, the first ones, touch the wild
    bool joins_farms;
    int16_t squares[MAX_SQUARES + 1];
} Survey;

// To weigh a placement, what is left of a covered area matters only if that has a farm.
typedef enum { FOR_WEIGHING, FOR_LAYING } Extent;

static inline int farm_of(int seat, int number) {
    return 1 + seat * MAX_FARMS + number;
}

static inline int owner_of(int farm) {
    return (farm - 1) / MAX_FARMS;
}

static inline int neighbour(const Board *board, int square, int side) {
    int step = side & 1 ? board->stride : 1;
    return side & 2 ? square - step : square + step;
}

static inline bool shows_crop(int shown) {
    return (unsigned)shown < MAX_CROPS;
}

static inline bool is_open(const Board *board, int square) {
    return board->crop[square] != NO_CROP && !board->standing[square];
}

static inline Lanes open_lanes(const Board *board, int square) {
    return (load(board->crop, square) != NO_CROP) & (load(board->standing, square) == NO_FARM);
}

static inline bool is_farm_site(const Board *board, int square) {
    return shows_crop(board->crop[square]) && !board->farm[square];
}

// The height that the move's tile lies on.
static inline int height_under(const Board *board, const Move *move) {
    int height = 0;
    for (int part = 0; part < size_of(move->tile); part++) {
        height = max(height, board->height[move->at[part]]);
    }
    return height;
}

static inline bool needs_shim(const Board *board, const Move *move) {
    bool uneven = false;
    for (int part = 1; part < size_of(move->tile); part++) {
        uneven |= board->height[move->at[part]] != board->height[move->at[0]];
    }
    return uneven;
}

// Completes a board that has its `stride`, `end`, `crop` and `height`, and is zero otherwise.
void board_start(Board *board);
void board_copy(Board *to, const Board *from);
void board_survey(const Board *board, const Move *move, Extent extent, Survey *survey);
bool board_joins_farms(const Board *board, const Move *move);
void board_lay(Board *board, const Move *move, const Survey *survey);
void board_build(Board *board, int farm, int square);
bool board_has_site(const Board *board);
