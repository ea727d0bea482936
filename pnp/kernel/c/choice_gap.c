// Plays a game again, and weighs two placements in some of its turns.
#include "bots/appraisal.h"
#include "quality.h"

enum { ONE_TURN_IN = 3 }; // each costs as much as a move of greedy

Measure choice_gap_of(const Game *game, Rng *rng) {
    static State state;
    Measure gap = {0};
    deal_out(&game->deal, game->state.position.setup, &state);
    for (int number = 0; number < game->turn_count && !stop_asked; number++) {
        const Move *played = &game->turns[number].move;
        if (played->tile && rng_below(rng, ONE_TURN_IN) == 0) {
            View view = {&state.position, &state.hands[state.position.seat], game->turns, number};
            Move best;
            Move typical = random_placement(&view, rng);
            appraise(view.position, view.hand, &GREEDY_TASTES);
            gap.x += max(0, next_best(&best, rng) - weigh(&typical));
            gap.y += POINT;
        }
        Turn turn;
        state_play(&state, played, &turn);
    }
    return gap;
}
