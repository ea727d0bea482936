#include "goal_worth.h"

// The lead, in thousandths of a thing, that wins a goal for the most three times in four.
static const struct {
    int at_the_end, for_each_turn;
} SAFE_LEADS[] = {
    [COUNTS_FARMLAND] = {2000, 300},   [COUNTS_FARMS] = {100, 60},
    [COUNTS_ANIMALS] = {100, 60},      [COUNTS_BARN_STEPS] = {1000, 400},
    [COUNTS_SMALL_TILES] = {200, 100},
};

static int chance_to_win(const Goal *goal, int lead, int turns) {
    int safe =
        SAFE_LEADS[goal->counts].at_the_end + SAFE_LEADS[goal->counts].for_each_turn * turns / ONE;
    return ONE / 2 + ONE / 2 * ONE * lead / (ONE * max(lead, -lead) + safe);
}

int worth_of_one_more(const Position *position, const Goal *goal, int seat, int turns) {
    const Setup *setup = position->setup;
    if (goal->kind == GOAL_EACH) {
        return goal->points * ONE;
    }
    int partner = 0;
    int rival = 0;
    for (int other = 0; other < setup->players; other++) {
        int *most = are_partners(setup, seat, other) ? &partner : &rival;
        *most = other == seat ? *most : max(*most, goal_count(position, goal, other));
    }
    // Small tiles are only ever spent, so the one in question is the last that is held.
    int count = goal_count(position, goal, seat) - (goal->counts == COUNTS_SMALL_TILES);
    if (count < partner || setup->sides == 1) {
        return count || partner ? 0 : goal->points * ONE;
    }
    int chance =
        chance_to_win(goal, count + 1 - rival, turns) - chance_to_win(goal, count - rival, turns);
    return goal->points * (chance + spite(setup, chance));
}

int expected_points(const Position *position, const Goal *goal, int seat, int turns) {
    int count = goal_count(position, goal, seat);
    if (goal->kind == GOAL_EACH) {
        return goal->points * count * ONE;
    }
    int most = 0;
    for (int other = 0; other < position->setup->players; other++) {
        most = other == seat ? most : max(most, goal_count(position, goal, other));
    }
    return goal->points * chance_to_win(goal, count - most, turns);
}
