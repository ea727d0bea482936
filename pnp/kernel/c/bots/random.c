// Plays any legal placement with equal chance, and tosses a coin for each other choice.
#include "../legal.h"
#include "bot.h"

enum { GUESSES = 200 };

// Many guesses are legal, so guessing is far quicker than listing every placement.
static bool guess(const View *view, Move *move, Rng *rng) {
    const Setup *setup = view->position->setup;
    const Player *player = mover(view->position);
    int large_choices = view->hand->count * setup->pair_count;
    int choices = large_choices + player->small_count * setup->square_count;
    for (int i = 0; i < GUESSES && choices; i++) {
        if (rng_below(rng, choices) < large_choices) {
            const int16_t *pair = setup->pairs[rng_below(rng, setup->pair_count)];
            move->tile = view->hand->tiles[rng_below(rng, view->hand->count)];
            move->at[0] = pair[0];
            move->at[1] = pair[1];
        } else {
            move->tile = player->small[rng_below(rng, player->small_count)];
            move->at[0] = move->at[1] = setup->squares[rng_below(rng, setup->square_count)];
        }
        if (fitting_fault(view->position, move->tile, move->at) == LEGAL) {
            return true;
        }
    }
    return false;
}

static Move list_and_pick(const View *view, Rng *rng) {
    Placements placements = {.position = view->position, .hand = view->hand, .with_copies = true};
    Move move = {0};
    for (int seen = 1; next_placement(&placements); seen++) {
        if (rng_below(rng, seen) == 0) {
            move = placements.move;
        }
    }
    return move;
}

static int any_site(const Board *board, int square) {
    return is_farm_site(board, square);
}

Move random_move(const View *view, Rng *rng) {
    const Position *position = view->position;
    Move move = {0};
    if (!guess(view, &move, rng)) {
        move = list_and_pick(view, rng);
    }
    move.barn = (uint8_t)(rng_below(rng, 4) & halves_with_symbols(move.tile));
    if (needs_shim(&position->board, move.at)) {
        move.shim = mover(position)->small[rng_below(rng, mover(position)->small_count)];
    }
    add_farms(position, &move, any_site, rng);
    if (position->market_count && is_large(move.tile)) {
        int place = rng_below(rng, position->market_count + 1);
        move.take = place < position->market_count ? position->market[place] : NO_TILE;
    }
    return move;
}
