// Greedy takes every other side, and a hasty player the rest. Then they change places on the same
// deal, so that equal players would win half of the games, whatever the seats are worth.
#include "quality.h"
#include "self_play.h"

Measure skill_of(Game *game, const Setup *setup, Rng seed) {
    Measure wins = {0, 2 * WIN};
    int sums[2];
    for (int first = 0; first < 2; first++) { // greedy's first side
        int32_t seating[MAX_PLAYERS];
        for (int side = 0; side < setup->sides; side++) {
            seating[side] = side % 2 == first ? GREEDY : HASTY;
        }
        play_game(game, setup, seed, seating, false);
        if (!is_scored(game)) {
            return (Measure){0, 0};
        }
        Outcome outcome = game_outcome(game);
        int winners = __builtin_popcount((unsigned)outcome.winning_sides);
        for (int side = first; side < setup->sides; side += 2) {
            wins.x += (outcome.winning_sides >> side) & 1 ? WIN / winners : 0;
        }
        sums[first] = outcome.sums[0];
    }
    if (setup->sides == 1) { // each played the deal alone, and the higher sum wins
        wins.x = WIN * ((sums[0] > sums[1]) + (sums[0] >= sums[1]));
    }
    return wins;
}
