// Deals that a player cannot tell from the real one.
#pragma once

#include "../state.h"
#include "bot.h"

typedef struct {
    const View *view;
    int unseen_count;
    Tile unseen[MAX_LARGE_TILES];
    Hand hands[MAX_PLAYERS];
    Tile pile[MAX_LARGE_TILES + 1];
} Guess;

void guess_start(Guess *guess, const View *view);

// Guesses the other hands anew, and the pile for so many draws.
void guess_again(Guess *guess, int draws, Rng *rng);
void guess_lay_out(const Guess *guess, State *state);
