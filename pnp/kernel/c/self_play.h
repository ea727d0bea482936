// Has bots play a whole game.
#pragma once

#include "game.h"

// `seating` has the bot of each side. With `noting`, each round goes to `note_round`.
void play_game(Game *game, const Setup *setup, Rng seed, const int32_t *seating, bool noting);
