#include "game.h"

void deal_shuffle(Deal *deal, const Setup *setup, Rng seed) {
    Rng rng = rng_branch(seed, 0);
    // Streams of their own keep the end and the animals alike in two sets whose tiles differ.
    Rng for_end = rng_branch(rng, 0);
    Rng for_animals = rng_branch(rng, 1);
    int kept = setup->large_count - setup->remove;
    __builtin_memcpy(deal->tiles, setup->large, (uintptr_t)setup->large_count * sizeof(Tile));
    shuffle_front(deal->tiles, setup->large_count, kept, &rng);
    int end = kept - rng_below(&for_end, setup->reserve + 1);
    require(end >= 0);
    __builtin_memmove(&deal->tiles[end + 1], &deal->tiles[end],
                      (uintptr_t)(kept - end) * sizeof(Tile));
    deal->tiles[end] = END_TILE;
    deal->count = kept + 1;
    for (int seat = 0; seat < setup->players; seat++) {
        deal->hand_sizes[seat] = setup->hand;
    }
    __builtin_memcpy(deal->animals, setup->animals, sizeof deal->animals);
    for (int depth = 0; depth < setup->animal_kinds; depth++) {
        shuffle_front(deal->animals[depth], setup->crops, setup->crops, &for_animals);
    }
}

void deal_out(const Deal *deal, const Setup *setup, Table *table) {
    Position *position = &table->position;
    position_start(position, setup);
    table->pile = deal->tiles;
    for (int seat = 0; seat < setup->players; seat++) {
        table->hands[seat].count = deal->hand_sizes[seat];
        for (int i = 0; i < deal->hand_sizes[seat]; i++) {
            table->hands[seat].tiles[i] = *table->pile++;
        }
    }
    while (position->market_count < setup->market) {
        position->market[position->market_count++] = *table->pile++;
    }
    position->pile_size = deal->count - (int)(table->pile - deal->tiles);
    table->passes = 0;
    table->ending = UNFINISHED;
}

void game_start(Game *game, const Setup *setup) {
    deal_out(&game->deal, setup, &game->table);
    __builtin_memset(game->livestock, 0, sizeof game->livestock);
    game->turn_count = 0;
}

void game_play(Game *game, const Move *move) {
    Turn *turn = &game->turns[game->turn_count++];
    table_play(&game->table, move, turn);
    for (int i = 0; i < turn->animal_count; i++) {
        game->livestock[turn->seat] +=
            game->deal.animals[turn->animals[i].depth][turn->animals[i].crop];
    }
}

Outcome game_outcome(const Game *game) {
    const Position *position = &game->table.position;
    bool scored = game->table.ending == COMPLETE || game->table.ending == BLOCKED;
    Outcome outcome = {0};
    int64_t best = -1;
    for (int seat = 0; seat < position->setup->players; seat++) {
        outcome.scores[seat] = position->players[seat].score + scored * game->livestock[seat];
        int64_t rank = (int64_t)outcome.scores[seat] * PLANE + position->board.land[seat];
        if (scored && rank >= best) {
            outcome.winners = (rank == best ? outcome.winners : 0) | 1 << seat;
            best = rank;
        }
    }
    return outcome;
}
