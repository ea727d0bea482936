// A position with hands and a pile, real or guessed: the draw, and the end of the game.
#pragma once

#include "position.h"

typedef enum { UNFINISHED, COMPLETE, STALLED, BLOCKED } Ending;

typedef struct {
    Hand hands[MAX_PLAYERS];
    const Tile *pile; // its top tile
    int passes;       // in a row
    Ending ending;
    Position position;
} Table;

// Plays a legal move.
void table_play(Table *table, const Move *move, Turn *turn);
