// Judges as greedy does, but weighs only a few placements that chance picks.
#include "appraisal.h"
#include "greedy.h"

// It finds a good move where there are many, or where the choice hardly matters.
enum { GLANCES = 20 };

Move hasty_move(const View *view, Rng *rng) {
    Move best = {0};
    int most = INT32_MIN;
    start_weighing(view->position, &GREEDY_TASTES);
    for (int i = 0; i < GLANCES; i++) {
        Move move = random_placement(view, rng);
        if (!move.tile) {
            break;
        }
        int worth = weigh(&move);
        if (worth > most) {
            most = worth;
            best = move;
        }
    }
    complete_move(view->position, &best, rng);
    return best;
}
