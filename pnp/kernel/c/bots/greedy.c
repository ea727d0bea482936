#include "greedy.h"

#include "appraisal.h"

// A farm there is the hardest to cut off.
int heart_of_a_large_area(const Board *board, int square) {
    int worth = 5 * board->size[square];
    for (int side = 0; side < 4; side++) {
        worth += board->crop[neighbour(board, square, side)] == board->crop[square];
    }
    return worth;
}

// One with the fewest barn symbols.
static Tile cheapest_shim(const Player *player, Rng *rng) {
    int start = rng_below(rng, player->small_count);
    Tile shim = player->small[start];
    for (int i = 0; i < player->small_count; i++) {
        Tile tile = player->small[(start + i) % player->small_count];
        shim = tile->symbols[0] < shim->symbols[0] ? tile : shim;
    }
    return shim;
}

void complete_move(const Position *position, Move *move, Rng *rng) {
    if (needs_shim(&position->board, move)) {
        move->shim = cheapest_shim(mover(position), rng);
    }
    add_farms(position, move, heart_of_a_large_area, rng);
}

Move greedy_move(const Position *position, const Hand *hand, const Tastes *tastes, Rng *rng) {
    Move move;
    appraise(position, hand, tastes);
    next_best(&move, rng);
    complete_move(position, &move, rng);
    return move;
}
