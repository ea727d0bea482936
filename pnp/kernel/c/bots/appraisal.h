// Weighs every placement of a position: points, barn steps, and what farms gain or lose.
// There is one appraisal at a time.
#pragma once

#include "../rng.h"
#include "bounds.h"

void appraise(const Position *position, const Hand *hand, const Tastes *tastes);

// The best placement that has not been given yet, with its scoring. Gives its worth, or NO_PLACE.
int next_best(Move *move, Rng *rng);

// What a placement that fits is worth. Sets the move's `barn` and `named` to score it best.
int weigh(Move *move);
