// A position with hands and a pile, real or guessed: the draw, and the end of the game.
#pragma once

#include "position.h"

typedef struct {
    Hand hands[MAX_PLAYERS];
    const Tile *pile; // its top tile
    int passes;       // in a row
    Ending ending;
    Position position;
} State;

// Plays a legal move.
void state_play(State *state, const Move *move, Turn *turn);
