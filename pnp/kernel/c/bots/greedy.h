// Takes the placement that is worth most now. `points` and `farmer` are this with other tastes.
#pragma once

#include "bot.h"
#include "outlook.h"

// It draws from the pile.
Move greedy_move(const Position *position, const Hand *hand, const Tastes *tastes, Rng *rng);

// Gives a placement its shim and its farms. This and the next judge by the latest appraisal.
void complete_move(const Position *position, Move *move, Rng *rng);

int heart_of_a_rich_area(const Board *board, int square);
