// What finished games show. Every figure is a ratio of two sums over games.
#pragma once

#include "bots/bot.h"
#include "game.h"

enum {
    WIN = 840, // any number of winners up to eight can split it evenly
    // After the MEASURES come two figures for each earner: its points, and its barn steps.
    MAX_EARNERS = MAX_CROPS + 2 * MAX_TILES,
    MAX_FIGURES = MEASURES + 2 * MAX_EARNERS,
};

// One game's part in a figure. It has none where `y` is zero.
typedef struct {
    int x, y;
} Measure;

typedef struct {
    int64_t games, x, y, xx, xy, yy;
} Sums;

// The products of one figure in two sets that were played from the same seeds.
typedef struct {
    int64_t xx, xy, yx, yy;
} Cross;

// Each crop, then each tile, then each kind of tile.
static inline int earners_of(const Setup *setup) {
    return setup->crops + setup->tile_count + setup->kind_count;
}

// `seating` has the bot of each side, and `playing` a bit for each bot of the series.
void measure_game(const Game *game, const Outcome *outcome, const int32_t *seating, int playing,
                  Measure *measures);

// A bit for each side with the highest sum.
int leaders_of(const int *sums, int sides);

// The costly figures. Those of the earners go straight into the sums.
void look_closely(const Game *game, Measure *measures, Sums *sums);

static inline void add_measure(Sums *sums, Measure measure) {
    int64_t x = measure.x;
    int64_t y = measure.y;
    if (y) {
        *sums = (Sums){sums->games + 1,  sums->x + x,      sums->y + y,
                       sums->xx + x * x, sums->xy + x * y, sums->yy + y * y};
    }
}

static inline void add_cross(Cross *cross, Measure a, Measure b) {
    cross->xx += (int64_t)a.x * b.x;
    cross->xy += (int64_t)a.x * b.y;
    cross->yx += (int64_t)a.y * b.x;
    cross->yy += (int64_t)a.y * b.y;
}
