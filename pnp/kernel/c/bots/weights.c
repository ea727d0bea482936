#include "weights.h"

enum {
    DEAREST_SQUARE = 3300, // no farm square of a plain crop is worth more
    MOST_SHIFT = 3,        // a weight is then a whole point
};

static int squares_of(const Board *board, int crop) {
    Lanes counts = all(0);
    for (int at = MARGIN; at < board->end; at += LANES) {
        counts -= load(board->crop, at) == all(crop);
    }
    return sum_of(counts);
}

// The bounds rest on this: a farm that grows is never the worse for it.
static int square_worth(const Outlook *outlook, int crop) {
    return max(0, min(farm_square_worth(outlook, crop), MAX_CROP_POINTS * DEAREST_SQUARE));
}

static CropWeights crop_weights(const Weights *weights, const Setup *setup, int points, int square,
                                int largest) {
    return (CropWeights){
        .point = (int16_t)(points * POINT >> weights->shift),
        .farm_square = (int16_t)weight_of(weights, square),
        .rival_square = (int16_t)weight_of(weights, spite(setup, square)),
        .largest = (int16_t)largest,
    };
}

void weights_start(Weights *weights, const Outlook *outlook) {
    const Setup *setup = outlook->position->setup;
    int largest[MAX_CROPS];
    weights->shift = 0;
    weights->unusual = 0;
    for (int crop = 0; crop < setup->crops; crop++) {
        int square = square_worth(outlook, crop);
        if (setup->points[crop] == 1 && square == outlook->farm_square) {
            continue;
        }
        weights->unusual |= 1U << crop;
        int squares = squares_of(&outlook->position->board, crop) + MAX_TILE_SQUARES;
        largest[crop] = min(squares, LARGEST_AREA);
        // No area may weigh more than the largest of a plain crop.
        int heaviest = largest[crop] * max(square, setup->points[crop] * DEAREST_SQUARE);
        while (weights->shift < MOST_SHIFT && heaviest > LARGEST_AREA * DEAREST_SQUARE
                                                             << weights->shift) {
            weights->shift++;
        }
    }
    weights->plain = crop_weights(weights, setup, 1, outlook->farm_square, LARGEST_AREA);
    for (int crop = 0; crop < setup->crops; crop++) {
        weights->crops[crop] = (weights->unusual >> crop) & 1
                                   ? crop_weights(weights, setup, setup->points[crop],
                                                  square_worth(outlook, crop), largest[crop])
                                   : weights->plain;
    }
    const Player *player = outlook->player;
    for (int i = 0; i < player->small_count; i++) {
        int weight = small_tile_weight(weights, outlook, player->small[i]);
        weights->shim = i ? min(weights->shim, weight) : weight;
    }
}
