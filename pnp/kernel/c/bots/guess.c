#include "guess.h"

void guess_start(Guess *guess, const View *view) {
    static int seen[1 + MAX_TILES]; // by number
    const Position *position = view->position;
    __builtin_memset(seen, 0, (uintptr_t)(1 + position->setup->tile_count) * sizeof *seen);
    for (int i = 0; i < view->turn_count; i++) {
        seen[number_of(view->turns[i].move.tile)]++;
    }
    for (int i = 0; i < view->hand->count; i++) {
        seen[view->hand->tiles[i]->number]++;
    }
    for (int i = 0; i < position->market_count; i++) {
        seen[position->market[i]->number]++;
    }
    guess->view = view;
    guess->unseen_count = 0;
    for (int i = 0; i < position->setup->large_count; i++) {
        Tile tile = position->setup->large[i];
        if (seen[tile->number]) {
            seen[tile->number]--;
        } else {
            guess->unseen[guess->unseen_count++] = tile;
        }
    }
}

void guess_again(Guess *guess, int draws, Rng *rng) {
    const Position *position = guess->view->position;
    const Setup *setup = position->setup;
    int wanted = min(guess->unseen_count, (setup->players - 1) * setup->rules.hand + draws);
    shuffle_front((void *)guess->unseen, sizeof(Tile), guess->unseen_count, wanted, rng);
    int dealt = 0;
    for (int seat = 0; seat < setup->players; seat++) {
        Hand *hand = &guess->hands[seat];
        if (seat == position->seat) {
            *hand = *guess->view->hand;
            continue;
        }
        for (hand->count = 0; hand->count < setup->rules.hand && dealt < wanted; hand->count++) {
            hand->tiles[hand->count] = guess->unseen[dealt++];
        }
        hand->count = min(hand->count, position->players[seat].hand_size);
    }
    int places = min(position->pile_size, setup->rules.reserve + 1);
    int end = position->last_round ? -1 : position->pile_size - 1 - rng_below(rng, places);
    // Hands that are short may fill up, and so draw more than one tile a turn.
    int deepest = min(draws + setup->players * setup->rules.hand, position->pile_size);
    for (int i = 0; i < deepest; i++) {
        guess->pile[i] =
            i == end || dealt == guess->unseen_count ? END_TILE : guess->unseen[dealt++];
    }
}

void guess_lay_out(const Guess *guess, State *state) {
    position_copy(&state->position, guess->view->position);
    for (int seat = 0; seat < state->position.setup->players; seat++) {
        state->hands[seat] = guess->hands[seat];
    }
    state->pile = guess->pile;
    state->passes = 0;
    state->ending = UNFINISHED;
}
