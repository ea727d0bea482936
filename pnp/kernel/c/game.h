// A real game: its secret deal, its turns, and who won.
#pragma once

#include "rng.h"
#include "state.h"

typedef struct {
    int count;
    int hand_sizes[MAX_PLAYERS]; // only a record can have unequal ones
    Tile tiles[MAX_DEALT];       // the hands, the market, then the pile with its end tile
    Animals animals;
} Deal;

typedef struct {
    Deal deal;
    State state;
    int end_points[MAX_PLAYERS][SOURCE_COUNT]; // secret until they are added, at the end
    int turn_count;
    Turn turns[MAX_TURNS];
} Game;

typedef struct {
    int scores[MAX_PLAYERS]; // with livestock and goals, once the game is scored
    int points[MAX_PLAYERS][SOURCE_COUNT];
    int sums[MAX_PLAYERS];      // of the scores, by side
    int winning_sides, winners; // a bit for each side, and for each seat
} Outcome;

static inline bool is_scored(const Game *game) {
    return game->state.ending == COMPLETE || game->state.ending == BLOCKED;
}

// From the seed of one game.
void deal_shuffle(Deal *deal, const Setup *setup, Rng seed);
void deal_out(const Deal *deal, const Setup *setup, State *state);

// Starts from the game's `deal`.
void game_start(Game *game, const Setup *setup);
void game_play(Game *game, const Move *move);
Outcome game_outcome(const Game *game);

// A bit for each side that would win with these sums of scores.
int winning_sides(const Position *position, const int *sums);
