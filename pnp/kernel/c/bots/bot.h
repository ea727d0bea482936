// What a bot is. It gets a View and never a Game, so it cannot reach a secret.
#pragma once

#include "../position.h"
#include "../rng.h"

// All that the player whose turn it is may see.
typedef struct {
    const Position *position;
    const Hand *hand;
    const Turn *turns; // so far
    int turn_count;
} View;

// Set from outside while the kernel runs. A bot then answers at once, and its game is dropped.
extern volatile int32_t stop_asked;

// The weaker player that skill is measured against. Users cannot choose it.
enum { HASTY = BOT_COUNT };

Move bot_move(int bot, const View *view, Rng *rng);

Move random_move(const View *view, Rng *rng);
Move hasty_move(const View *view, Rng *rng);
Move jam_move(const View *view, Rng *rng);
Move planner_move(const View *view, Rng *rng);
Move expert_move(const View *view, Rng *rng);

// Any legal one with equal chance, or a pass.
Move random_placement(const View *view, Rng *rng);

// How much a bot likes a square for a farm. It is always more than NO_SITE.
enum { NO_SITE = INT32_MIN };
typedef int SiteWorth(const Board *board, int square);

// Adds the farms that a move still owes, each on one of the sites that are worth most.
void add_farms(const Position *position, Move *move, SiteWorth *worth, Rng *rng);
