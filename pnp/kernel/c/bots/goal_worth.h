// What goals are worth before the game ends. Points and `turns` to come are in thousandths.
#pragma once

#include "../goals.h"

enum { ONE = 1000 };

// What it is worth that a rival loses so much. It pays less among many.
static inline int spite(const Setup *setup, int loss) {
    return setup->sides > 1 ? loss / (2 * setup->sides - 3) : 0;
}

// What a player's side gains if the goal counts one thing more for that player.
int worth_of_one_more(const Position *position, const Goal *goal, int seat, int turns);

// The points that a player may expect for what the goal counts now.
int expected_points(const Position *position, const Goal *goal, int seat, int turns);
