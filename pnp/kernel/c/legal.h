// Which moves the rules allow, and why they forbid the others.
#pragma once

#include "position.h"

// In the order in which they are judged, as in pnp/engine/moves.py.
typedef enum {
    LEGAL,
    GAME_OVER,
    MUST_PLACE,
    NOT_HELD,
    NOT_ON_FIELD,
    COVERS_FARM,
    NOT_LEVEL,
    SAME_CROP,
    JOINS_FARMS,
    NO_SYMBOLS,
    FARM_NOT_EARNED,
    FARM_SITE,
    FARM_OWED,
    NOT_IN_MARKET,
} Rule;

// Goes through the legal placements of a hand and the small tiles. Start it as {position, hand}.
typedef struct {
    const Position *position;
    const Hand *hand;
    bool with_copies; // whether a tile that is held twice comes twice
    int held, place;
    Move move; // has the `tile` and its `at`
} Placements;

bool next_placement(Placements *placements);

// What forbids laying a tile on these squares of the field, with a shim if the player needs one.
Rule fitting_fault(const Position *position, Tile tile, const int16_t at[2]);

// Turning a double with equal halves makes no new placement.
static inline bool is_turned_twin(const Move *move) {
    return has_equal_halves(move->tile) && move->at[0] > move->at[1];
}

// The first rule that a move breaks. A square that the field lacks must be OFF_FIELD.
Rule move_fault(const Position *position, const Hand *hand, const Move *move);
