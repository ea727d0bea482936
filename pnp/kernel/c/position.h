// All that lies open on the table, and the steps of a turn. It holds no secret.
#pragma once

#include "setup.h"

typedef struct {
    int score; // without livestock
    int earned, built;
    uint8_t cubes[MAX_CROPS];
    int small_count;
    Tile small[MAX_SMALL];
} Player;

typedef struct {
    const Setup *setup;
    int seat;      // whose turn it is
    int pile_size; // with the reserve and the end tile
    bool last_round;
    int market_count;
    Tile market[MAX_MARKET];
    uint8_t animals_gone[MAX_CROPS];
    Player players[MAX_PLAYERS];
    Board board;
} Position;

// A move that was played, and what it earned.
typedef struct {
    Move move;
    int16_t points[2];
    int16_t income;
    uint8_t seat;
    uint8_t animal_count;
    uint8_t climbed[2]; // the rows that each half moved its cube
    struct {
        uint8_t crop, depth;
    } animals[2];
} Turn;

static inline const Player *mover(const Position *position) {
    return &position->players[position->seat];
}

void position_start(Position *position, const Setup *setup);
void position_copy(Position *to, const Position *from);

// What one half of a surveyed move would score.
int victory_points(const Position *position, const Move *move, const Survey *survey, int half);

// How many farms the player has earned and not built, once the move is scored.
int farms_due(const Position *position, const Move *move);

// The board with the move's tile down, before any farm is built.
void board_after(const Position *position, const Move *move, Board *after);

// Places, scores, builds and collects for a legal move.
void position_apply(Position *position, const Move *move, Turn *turn);
