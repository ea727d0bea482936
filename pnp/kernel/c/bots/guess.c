#include "guess.h"

void guess_start(Guess *guess, const View *view) {
    static uint16_t seen[UINT16_MAX + 1]; // by tile; the large ones are all zero again at the end
    const Position *position = view->position;
    for (int i = 0; i < view->turn_count; i++) {
        seen[view->turns[i].move.tile]++;
    }
    for (int i = 0; i < view->hand->count; i++) {
        seen[view->hand->tiles[i]]++;
    }
    for (int i = 0; i < position->market_count; i++) {
        seen[position->market[i]]++;
    }
    guess->view = view;
    guess->unseen_count = 0;
    for (int i = 0; i < position->setup->large_count; i++) {
        Tile tile = position->setup->large[i];
        if (seen[tile]) {
            seen[tile]--;
        } else {
            guess->unseen[guess->unseen_count++] = tile;
        }
    }
}

void guess_again(Guess *guess, int draws, Rng *rng) {
    const Position *position = guess->view->position;
    const Setup *setup = position->setup;
    int wanted = min(guess->unseen_count, (setup->players - 1) * setup->hand + draws);
    shuffle_front(guess->unseen, guess->unseen_count, wanted, rng);
    int dealt = 0;
    for (int seat = 0; seat < setup->players; seat++) {
        Hand *hand = &guess->hands[seat];
        if (seat == position->seat) {
            *hand = *guess->view->hand;
            continue;
        }
        for (hand->count = 0; hand->count < setup->hand && dealt < wanted; hand->count++) {
            hand->tiles[hand->count] = guess->unseen[dealt++];
        }
    }
    int places = min(position->pile_size, setup->reserve + 1);
    int end = position->last_round ? -1 : position->pile_size - 1 - rng_below(rng, places);
    for (int i = 0; i < min(draws, position->pile_size); i++) {
        guess->pile[i] = i == end || dealt == wanted ? END_TILE : guess->unseen[dealt++];
    }
}

void guess_lay_out(const Guess *guess, Table *table) {
    position_copy(&table->position, guess->view->position);
    for (int seat = 0; seat < table->position.setup->players; seat++) {
        table->hands[seat] = guess->hands[seat];
    }
    table->pile = guess->pile;
    table->passes = 0;
    table->ending = UNFINISHED;
}
