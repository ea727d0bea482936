// What a bot thinks things are worth at one moment of a game, in thousandths of a victory point.
#pragma once

#include "goal_worth.h"

enum {
    SCORINGS = 1 << MAX_TILE_SQUARES,
    USUAL_FARM = 4, // squares
    WILD_KEPT = 3,  // so many other small tiles are as good to keep as a wild one
};

// Where the greedy bots differ.
typedef struct {
    int farm_income; // what a new farm is expected to be worth each turn
    bool likes_barn; // for its animals, and for the goals that it serves
    int rush;        // added for each barn step, and again for each farm that it brings nearer
} Tastes;

extern const Tastes GREEDY_TASTES, POINTS_TASTES, FARMER_TASTES;

typedef struct {
    const Position *position;
    const Tastes *tastes;
    const Player *player;
    int turns;              // to come after this one, in thousandths
    int farm_square;        // one more point of income
    int small_tile;         // keeping one, goals aside
    int farm_income;        // what a new farm is expected to be worth each turn
    int farm_goals;         // what the goals add for it
    int rush;               // as in the tastes, for this set's crops
    int goals[MAX_GOALS];   // one more of what each counts
    int animal_share;       // of an animal's value: taking it also leaves rivals a poorer one
    int missing[MAX_FARMS]; // barn steps to each farm row
    int farms;              // all the farms that the player has yet to build
    int16_t
        animal_shares[MAX_BARN_ROWS + 1]; // `animal_share`, for a cube that is so many steps away
} Outlook;

int sum_of_goals(const Outlook *outlook, Counts counts, int crop);

// What the goals add for one more thing of a crop.
static inline int goal_worth(const Outlook *outlook, Counts counts, int crop) {
    return outlook->position->setup->goal_count ? sum_of_goals(outlook, counts, crop) : 0;
}

// One more square in the area of a farm of the player's side.
static inline int farm_square_worth(const Outlook *outlook, int crop) {
    return outlook->farm_square * outlook->position->setup->points[crop] +
           goal_worth(outlook, COUNTS_FARMLAND, crop);
}

// Keeping a small tile.
static inline int small_tile_worth(const Outlook *outlook, Tile tile) {
    return outlook->small_tile * (tile->wild ? WILD_KEPT : 1) +
           goal_worth(outlook, COUNTS_SMALL_TILES, tile->crop[0]);
}

// Turns are counted for the player whose turn it is, and the barn is that of `seat`.
void outlook_start(Outlook *outlook, const Position *position, const Tastes *tastes, int seat);

// The income of a farm that is still this many barn steps away.
int farm_worth(const Outlook *outlook, int missing);

// The next animal of a column, for a cube on this row.
int animal_worth(const Outlook *outlook, int crop, int row);

// What barn points are worth for a tile, by a move's `barn`, with this crop named for its wild.
// Only the choices that its symbols allow are filled in.
void barn_worths(const Outlook *outlook, Tile tile, int named, int *worths);
