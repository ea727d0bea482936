// Weighs every placement of a position: points, barn steps, goals, and what farms gain or lose.
// There is one appraisal at a time.
#pragma once

#include "../rng.h"
#include "bounds.h"

void appraise(const Position *position, const Hand *hand, const Tastes *tastes);
void start_weighing(const Position *position,
                    const Tastes *tastes); // enough for all but `next_best`
const Outlook *appraised(void);

// The best placement that has not been given yet, with its scoring, or a pass. Gives its worth.
int next_best(Move *move, Rng *rng);

// What a placement that fits is worth. Sets the move's `barn` and `named` to score it best.
int weigh(Move *move);

// Names the best crop for the wild, if there is one, of a move that has its `barn`.
void name_best(Move *move);
