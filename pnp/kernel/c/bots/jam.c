// Plays to stall the game, trusting every other seat to do the same.
//
// A game stalls when no small tile is left and no two open neighbours are level. So the bot
// roughens the field, earns farms to block squares, and spends its small tiles where each spoils
// the most level pairs.
#include "../legal.h"
#include "bot.h"

enum { PAIR = 100, SMALL_TILE = 3 * PAIR, BARN_STEP = PAIR / 2, WHIM = 2 * PAIR / 5 };

static int level_neighbours(const Board *board, int square) {
    int count = 0;
    for (int side = 0; side < 4; side++) {
        int other = neighbour(board, square, side);
        count += is_open(board, other) && board->height[other] == board->height[square];
    }
    return count;
}

static bool covers(const Move *move, int square) {
    bool found = false;
    for (int part = 0; part < move->tile->size; part++) {
        found |= move->at[part] == square;
    }
    return found;
}

// How many level pairs a tile removes, less those that it makes.
static int spoilt(const Board *board, const Move *move) {
    int height = height_under(board, move) + 1;
    int pairs = 0;
    for (int part = 0; part < move->tile->size; part++) {
        int before = board->height[move->at[part]];
        for (int side = 0; side < 4; side++) {
            int other = neighbour(board, move->at[part], side);
            int beside = is_open(board, other) ? board->height[other] : -1;
            pairs +=
                covers(move, other) ? -(beside > before) : (beside == before) - (beside == height);
        }
    }
    return pairs;
}

// Small tiles are spent freely once there are enough of them to finish the job.
static int small_tile_price(const Position *position) {
    const Board *board = &position->board;
    int level_ends = 0;
    int small_tiles = 0;
    for (int square = MARGIN; square < board->end; square++) {
        level_ends += is_open(board, square) ? level_neighbours(board, square) : 0;
    }
    for (int seat = 0; seat < position->setup->players; seat++) {
        small_tiles += position->players[seat].small_count;
    }
    return min(SMALL_TILE, SMALL_TILE * (level_ends / 2) / (1 + 2 * small_tiles));
}

static int steps_to_a_farm(const Position *position, const Move *move) {
    Tile tile = move->tile;
    const Setup *setup = position->setup;
    const Player *player = mover(position);
    int row =
        player->earned < setup->rules.farm_rows_count ? setup->rules.farm_rows[player->earned] : 0;
    int steps = 0;
    for (int part = 0; part < tile->size; part++) {
        int symbols = ((tile->with_symbols >> part) & 1) * tile->symbols[part];
        steps += max(0, min(symbols, row - player->cubes[scored_as(move, part)]));
    }
    return steps;
}

static int lowest_cube(const Position *position) {
    const Setup *setup = position->setup;
    const uint8_t *cubes = mover(position)->cubes;
    int lowest = setup->columns[0];
    for (int column = 1; column < setup->column_count; column++) {
        lowest = cubes[setup->columns[column]] < cubes[lowest] ? setup->columns[column] : lowest;
    }
    return lowest;
}

Move jam_move(const View *view, Rng *rng) {
    const Position *position = view->position;
    Placements placements = {.position = position, .hand = view->hand};
    placements.move.named = (uint8_t)lowest_cube(position);
    const Move *each = &placements.move;
    int price = small_tile_price(position);
    int most = INT32_MIN;
    Move move = {0};
    while (next_placement(&placements)) {
        bool spends = !is_large(each->tile) || needs_shim(&position->board, each);
        int worth = PAIR * spoilt(&position->board, each) - price * spends +
                    BARN_STEP * steps_to_a_farm(position, each) + rng_below(rng, WHIM);
        if (worth > most) {
            most = worth;
            move = *each;
        }
    }
    move.barn = (uint8_t)barn_choices(position->setup, &move);
    if (needs_shim(&position->board, &move)) {
        move.shim = mover(position)->small[rng_below(rng, mover(position)->small_count)];
    }
    add_farms(position, &move, level_neighbours, rng);
    return move;
}
