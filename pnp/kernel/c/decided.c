// A side's standing is what it would score if the game ended now, with the true values of its
// animals and its goals, and what its farms would pay if they stayed as they are until the end.
#include "goals.h"
#include "quality.h"

typedef struct {
    int points, income;
} Standing;

static Standing standings[MAX_TURNS / MAX_PLAYERS][MAX_PLAYERS]; // by round, then by side

void note_round(const Game *game) {
    const Position *position = &game->state.position;
    const Setup *setup = position->setup;
    Standing *sides = standings[game->turn_count / setup->players - 1];
    __builtin_memset(sides, 0, sizeof standings[0]);
    for (int seat = 0; seat < setup->players; seat++) {
        Standing *side = &sides[setup->side_of[seat]];
        side->points += position->players[seat].score + game->end_points[seat][SOURCE_LIVESTOCK];
        side->income += income_of(position, seat);
        for (int goal = 0; goal < setup->goal_count; goal++) {
            side->points += goal_points(position, &setup->goals[goal], seat);
        }
    }
}

Measure decided_of(const Game *game, const Outcome *outcome) {
    const Setup *setup = game->state.position.setup;
    int rounds = game->turn_count / setup->players;
    int round = rounds;
    for (; round > 0; round--) {
        int sums[MAX_PLAYERS];
        for (int side = 0; side < setup->sides; side++) {
            Standing standing = standings[round - 1][side];
            sums[side] = standing.points + standing.income * (rounds - round);
        }
        if (leaders_of(sums, setup->sides) & ~outcome->winning_sides) {
            break;
        }
    }
    return (Measure){round, rounds};
}
