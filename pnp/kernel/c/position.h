// All that lies open on the table, and the steps of a turn. It holds no secret.
#pragma once

#include "setup.h"

typedef struct {
    int score;                // as the score track shows it
    int points[SOURCE_COUNT]; // the same, less the head start
    int hand_size;
    int earned, built;
    uint8_t cubes[MAX_CROPS];
    uint32_t animals; // a bit for each crop whose column gave one
    int small_count;
    Tile small[MAX_SMALL_TILES];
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
    int16_t points[MAX_TILE_SQUARES];
    int16_t bonus, income;
    int total; // all that moved the score marker
    uint8_t seat;
    uint8_t animal_count;
    uint8_t climbed[MAX_TILE_SQUARES]; // the rows that each square moved its cube
    struct {
        uint8_t crop, depth;
    } animals[MAX_TILE_SQUARES];
} Turn;

static inline const Player *mover(const Position *position) {
    return &position->players[position->seat];
}

// Whether a farm is the mover's, or a partner's.
static inline bool is_own(const Position *position, int farm) {
    return are_partners(position->setup, position->seat, owner_of(farm));
}

void position_start(Position *position, const Setup *setup);
void position_copy(Position *to, const Position *from);

// What one square of a surveyed move would score.
int victory_points(const Position *position, const Move *move, const Survey *survey, int part);

// Names the crop for which the wild of a surveyed move scores most.
void name_for_points(const Position *position, Move *move, const Survey *survey);

// What covering a square would gain. Its bonus is gone once anything lies on it.
static inline int bonus_at(const Position *position, int square) {
    const Setup *setup = position->setup;
    int bonus = setup->bonus[square];
    return bonus && position->board.height[square] == setup->field.height[square] ? bonus : 0;
}

static inline int bonuses_under(const Position *position, const Move *move) {
    int points = 0;
    for (int part = 0; part < move->tile->size; part++) {
        points += bonus_at(position, move->at[part]);
    }
    return points;
}

// What a farm on this square pays in a turn.
static inline int income_at(const Position *position, int square) {
    int size = position->board.size[square];
    return size ? size * position->setup->points[position->board.crop[square]] : 0;
}

static inline int income_of(const Position *position, int seat) {
    int income = 0;
    for (int farm = 0; farm < position->players[seat].built; farm++) {
        income += income_at(position, position->board.site[farm_of(seat, farm)]);
    }
    return income;
}

// How many farms the player has earned and not built, once the move is scored.
int farms_due(const Position *position, const Move *move);

// How many tiles a seat draws once it has laid a large tile. Its `hand_size` still counts that one.
int draws_due(const Position *position, int seat);

// How many tiles the market offers in place of the first of those draws.
static inline int tiles_on_offer(const Position *position, Tile laid) {
    bool draws = position->market_count && is_large(laid) && draws_due(position, position->seat);
    return draws ? position->market_count : 0;
}

// The board with the move's tile down, before any farm is built.
void board_after(const Position *position, const Move *move, Board *after);

// Places, scores, builds and collects for a legal move.
void position_apply(Position *position, const Move *move, Turn *turn);
