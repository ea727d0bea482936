// Has bots play a whole game.
#pragma once

#include "game.h"

// `seating` has the bot of each side. With `noting`, each round goes to `note_round`.
void play_game(Game *game, const Setup *setup, Rng seed, const int32_t *seating, bool noting);

// The same, with the deal that the game already has.
void play_deal(Game *game, const Setup *setup, Rng seed, const int32_t *seating, bool noting);
