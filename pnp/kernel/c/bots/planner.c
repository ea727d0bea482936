// Tries greedy's best few placements against the round that might follow.
#include "lookahead.h"

enum { PLACEMENTS = 20, WITHIN = 10, HEATS = 4 };

Move planner_move(const View *view, Rng *rng) {
    const int guesses[HEATS] = {2, 3, 5, 8};
    Race race;
    race_start(&race, view, PLACEMENTS, WITHIN, rng);
    for (int heat = 0; heat < HEATS; heat++) {
        race_heat(&race, view, guesses[heat], view->position->setup->players, rng);
    }
    return race.moves[0];
}
