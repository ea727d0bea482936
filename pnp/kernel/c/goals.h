// Goals: what each counts for a player, and the points that it gives at the end.
#pragma once

#include "position.h"

static inline bool goal_covers(const Goal *goal, int crop) {
    return goal->crop == NO_CROP || goal->crop == crop;
}

int goal_count(const Position *position, const Goal *goal, int seat);

// As if the game ended now.
int goal_points(const Position *position, const Goal *goal, int seat);
