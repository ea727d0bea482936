#include "game.h"

#include "goals.h"

void deal_shuffle(Deal *deal, const Setup *setup, Rng seed) {
    Rng rng = rng_branch(seed, 0);
    // Streams of their own keep the end and the animals alike in two sets whose tiles differ.
    Rng for_end = rng_branch(rng, 0);
    Rng for_animals = rng_branch(rng, 1);
    int kept = setup->large_count - setup->rules.remove;
    __builtin_memcpy((void *)deal->tiles, (const void *)setup->large,
                     (uintptr_t)setup->large_count * sizeof(Tile));
    shuffle_front((void *)deal->tiles, sizeof(Tile), setup->large_count, kept, &rng);
    int end = kept - rng_below(&for_end, setup->rules.reserve + 1);
    require(end >= 0);
    __builtin_memmove((void *)&deal->tiles[end + 1], (void *)&deal->tiles[end],
                      (uintptr_t)(kept - end) * sizeof(Tile));
    deal->tiles[end] = END_TILE;
    deal->count = kept + 1;
    for (int seat = 0; seat < setup->players; seat++) {
        deal->hand_sizes[seat] = setup->rules.hand;
    }
    __builtin_memcpy(deal->animals, setup->animals, sizeof deal->animals);
    for (int depth = 0; depth < setup->animal_kinds; depth++) {
        shuffle_front(deal->animals[depth], sizeof(int16_t), setup->column_count,
                      setup->column_count, &for_animals);
    }
}

void deal_out(const Deal *deal, const Setup *setup, State *state) {
    Position *position = &state->position;
    position_start(position, setup);
    state->pile = deal->tiles;
    for (int seat = 0; seat < setup->players; seat++) {
        position->players[seat].hand_size = state->hands[seat].count = deal->hand_sizes[seat];
        for (int i = 0; i < deal->hand_sizes[seat]; i++) {
            state->hands[seat].tiles[i] = *state->pile++;
        }
    }
    while (position->market_count < setup->rules.market) {
        position->market[position->market_count++] = *state->pile++;
    }
    position->pile_size = deal->count - (int)(state->pile - deal->tiles);
    state->passes = 0;
    state->ending = UNFINISHED;
}

void game_start(Game *game, const Setup *setup) {
    deal_out(&game->deal, setup, &game->state);
    __builtin_memset(game->end_points, 0, sizeof game->end_points);
    game->turn_count = 0;
}

static void add_goals(Game *game) {
    const Position *position = &game->state.position;
    const Setup *setup = position->setup;
    for (const Goal *goal = setup->goals; goal < setup->goals + setup->goal_count; goal++) {
        for (int seat = 0; seat < setup->players; seat++) {
            game->end_points[seat][SOURCE_GOALS] += goal_points(position, goal, seat);
        }
    }
}

void game_play(Game *game, const Move *move) {
    Turn *turn = &game->turns[game->turn_count++];
    state_play(&game->state, move, turn);
    for (int i = 0; i < turn->animal_count; i++) {
        int column = game->state.position.setup->column_of[turn->animals[i].crop];
        game->end_points[turn->seat][SOURCE_LIVESTOCK] +=
            game->deal.animals[turn->animals[i].depth][column];
    }
    if (game->state.ending) {
        add_goals(game);
    }
}

int winning_sides(const Position *position, const int *sums) {
    const Setup *setup = position->setup;
    if (setup->sides == 1) {
        return sums[0] >= setup->rules.target;
    }
    int64_t best = INT64_MIN;
    int sides = 0;
    for (int side = 0; side < setup->sides; side++) {
        int64_t rank = (int64_t)sums[side] * PLANE;
        for (int seat = side; seat < setup->players; seat += setup->sides) {
            rank += position->board.land[seat];
        }
        if (rank >= best) {
            sides = (rank == best ? sides : 0) | 1 << side;
            best = rank;
        }
    }
    return sides;
}

Outcome game_outcome(const Game *game) {
    const Position *position = &game->state.position;
    const Setup *setup = position->setup;
    bool scored = is_scored(game);
    Outcome outcome = {0};
    for (int seat = 0; seat < setup->players; seat++) {
        outcome.scores[seat] = position->players[seat].score;
        for (int source = 0; source < SOURCE_COUNT; source++) {
            int added = scored * game->end_points[seat][source];
            outcome.points[seat][source] = position->players[seat].points[source] + added;
            outcome.scores[seat] += added;
        }
        outcome.sums[setup->side_of[seat]] += outcome.scores[seat];
    }
    outcome.winning_sides = scored ? winning_sides(position, outcome.sums) : 0;
    for (int seat = 0; seat < setup->players; seat++) {
        outcome.winners |= ((outcome.winning_sides >> setup->side_of[seat]) & 1) << seat;
    }
    return outcome;
}
