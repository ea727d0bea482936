#include "greedy.h"

#include "appraisal.h"

// A farm there is the hardest to cut off.
int heart_of_a_rich_area(const Board *board, int square) {
    enum { PARTS = 5 }; // of a square: each neighbour in the area counts as one
    int crop = board->crop[square];
    int parts = PARTS * board->size[square];
    for (int side = 0; side < 4; side++) {
        parts += board->crop[neighbour(board, square, side)] == crop;
    }
    int64_t worth = (int64_t)parts * farm_square_worth(appraised(), crop);
    return (int)(worth / PARTS + goal_worth(appraised(), COUNTS_FARMS, crop));
}

// One that is least worth keeping, and then has the fewest barn symbols.
static Tile cheapest_shim(const Player *player, Rng *rng) {
    int start = rng_below(rng, player->small_count);
    Tile shim = player->small[start];
    for (int i = 0; i < player->small_count; i++) {
        Tile tile = player->small[(start + i) % player->small_count];
        int dearer = small_tile_worth(appraised(), tile) - small_tile_worth(appraised(), shim);
        shim = dearer < 0 || (!dearer && tile->symbols[0] < shim->symbols[0]) ? tile : shim;
    }
    return shim;
}

void complete_move(const Position *position, Move *move, Rng *rng) {
    if (needs_shim(&position->board, move)) {
        move->shim = cheapest_shim(mover(position), rng);
    }
    add_farms(position, move, heart_of_a_rich_area, rng);
}

Move greedy_move(const Position *position, const Hand *hand, const Tastes *tastes, Rng *rng) {
    Move move;
    appraise(position, hand, tastes);
    next_best(&move, rng);
    complete_move(position, &move, rng);
    return move;
}
