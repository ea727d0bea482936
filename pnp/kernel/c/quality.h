// The figures that say how good a game is: luck, skill, when it is decided, and what a choice is
// worth.
#pragma once

#include "figures.h"

// Of a few new deals of the animals' values, those after which a scored game has another winner.
Measure luck_of(const Game *game, const Outcome *outcome, Rng *rng);

// Greedy's share of the wins against a hasty player, in two more games with the deal of `seed`.
Measure skill_of(Game *game, const Setup *setup, Rng seed);

// Notes where each side stands. It is called after each whole round of a game.
void note_round(const Game *game);

// The rounds of a scored game, all of them noted, that passed before its winner led for good.
Measure decided_of(const Game *game, const Outcome *outcome);

// By how many points greedy's best placement beats one that chance picks, in some turns of a game.
Measure choice_gap_of(const Game *game, Rng *rng);
