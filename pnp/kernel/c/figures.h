// What finished games show. Every figure is a ratio of two sums over games.
#pragma once

#include "bots/bot.h"
#include "game.h"

enum {
    WIN = 840, // any number of winners up to eight can split it evenly
    MAX_TILES = MAX_LARGE + MAX_SMALL,
};

// In the order of pnp/kernel/figure_keys.py.
enum {
    STALLS,
    BLOCKS,
    TURNS,
    PASSES,
    TALLEST_STACK,
    SMALL_TILES,
    SHIMS,
    ANIMALS,
    NO_ANIMAL,
    TILE_POINTS,
    FARM_POINTS,
    LIVESTOCK_POINTS,
    SCORE,
    TIES,
    WINNING_SCORE,
    WINNING_MARGIN,
    LEAD_CHANGES,
    COMEBACKS,
    CHOICES,
    CRAMPED,
    FARM_BUILT,
};

// Like FARM_BUILT, each of these is the first of a family.
enum {
    FARM_ROUND = FARM_BUILT + MAX_FARMS,
    SEAT_WINS = FARM_ROUND + MAX_FARMS,
    SEAT_LEAD = SEAT_WINS + MAX_PLAYERS,
    BOT_WINS = SEAT_LEAD + MAX_PLAYERS,
    CROP_INCOME = BOT_WINS + BOT_COUNT,
    MEASURES = CROP_INCOME + MAX_CROPS,
    // Then two for each earner: its points, and its barn steps. Crops come first.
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

// Which earner a tile counts for, and which its kind does.
typedef struct {
    int count;
    uint16_t tile[UINT16_MAX + 1], kind[UINT16_MAX + 1];
} Earners;

// `playing` has a bit for each bot of the series, seated in this game or not.
void measure_game(const Game *game, const int32_t *seating, int playing, Measure *measures);

// The costly figures. Those of the earners go straight into the sums.
void look_closely(const Game *game, const Earners *earners, Measure *measures, Sums *sums);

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
