// Tries greedy's best few placements against the round that might follow.
#include "lookahead.h"

enum { PLACEMENTS = 20, WITHIN = 10, RACE_ROUNDS = 4 };

Move planner_move(const View *view, Rng *rng) {
    const int guesses[RACE_ROUNDS] = {2, 3, 5, 8};
    Race race;
    race_start(&race, view, PLACEMENTS, WITHIN, rng);
    for (int round = 0; round < RACE_ROUNDS; round++) {
        race_round(&race, view, guesses[round], view->position->setup->players, rng);
    }
    return race.moves[0];
}
