// Plays any legal placement with equal chance, and tosses a coin for each other choice.
#include "../legal.h"
#include "bot.h"

enum { GUESSES = 200 };

// Many guesses are legal, so guessing is far quicker than listing every placement.
static bool guess(const View *view, Move *move, Rng *rng) {
    const Setup *setup = view->position->setup;
    const Player *player = mover(view->position);
    const Hand *hand = view->hand;
    int most_places = 0; // a guess beyond the places of a tile's own shape is a miss
    for (int i = 0; i < hand->count; i++) {
        most_places = max(most_places, hand->tiles[i]->shape->place_count);
    }
    int large_choices = hand->count * most_places;
    int choices = large_choices + player->small_count * setup->square_count;
    for (int i = 0; i < GUESSES && choices; i++) {
        int place;
        if (rng_below(rng, choices) < large_choices) {
            place = rng_below(rng, most_places);
            move->tile = hand->tiles[rng_below(rng, hand->count)];
        } else {
            move->tile = player->small[rng_below(rng, player->small_count)];
            place = rng_below(rng, setup->square_count);
        }
        if (place < move->tile->shape->place_count) {
            set_place(move, &move->tile->shape->places[place]);
            if (fitting_fault(view->position, move) == LEGAL) {
                return true;
            }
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

Move random_placement(const View *view, Rng *rng) {
    Move move = {0};
    return guess(view, &move, rng) ? move : list_and_pick(view, rng);
}

Move random_move(const View *view, Rng *rng) {
    const Position *position = view->position;
    Move move = random_placement(view, rng);
    int coins = rng_below(rng, 1 << max(2, size_of(move.tile)));
    if (has_wild(move.tile)) {
        move.named = (uint8_t)rng_below(rng, position->setup->crops);
    }
    move.barn = (uint8_t)(coins & barn_choices(position->setup, &move));
    if (needs_shim(&position->board, &move)) {
        move.shim = mover(position)->small[rng_below(rng, mover(position)->small_count)];
    }
    add_farms(position, &move, any_site, rng);
    if (tiles_on_offer(position, move.tile)) {
        int place = rng_below(rng, position->market_count + 1);
        move.take = place < position->market_count ? position->market[place] : NO_TILE;
    }
    return move;
}
