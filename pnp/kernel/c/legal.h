// Which moves the rules allow, and why they forbid the others.
#pragma once

#include "position.h"

// Goes through the legal placements of a hand and the small tiles. Start it as {position, hand}.
typedef struct {
    const Position *position;
    const Hand *hand;
    bool with_copies; // whether a tile that is held twice comes twice
    int held, place;
    Move move;    // has the `tile` and its `at`
    bool is_twin; // an earlier rotation leaves the same on the field
} Placements;

bool next_placement(Placements *placements);

// What forbids laying a tile on one of its places, with a shim if the player needs one.
Fault fitting_fault(const Position *position, const Move *move);

// The first rule that a move breaks. A square that the field lacks must be NO_SQUARE.
Fault move_fault(const Position *position, const Hand *hand, const Move *move);
