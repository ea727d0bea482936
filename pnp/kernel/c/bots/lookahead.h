// A race between moves. Each is played on by greedy players with guessed hands, and after each
// round of the race the worse half drops out.
#pragma once

#include "bot.h"

enum { MAX_RUNNERS = 96 };

typedef struct {
    int count;
    Move moves[MAX_RUNNERS];
    int64_t leads[MAX_RUNNERS];
} Race;

// Enters greedy's best placements, as long as they are within so many points of the very best.
void race_start(Race *race, const View *view, int most, int within, Rng *rng);

// Every move meets the same guesses, and is followed for so many more turns.
void race_round(Race *race, const View *view, int guesses, int turns, Rng *rng);
