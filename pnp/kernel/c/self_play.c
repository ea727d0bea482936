#include "self_play.h"

#include "quality.h"

void play_game(Game *game, const Setup *setup, Rng seed, const int32_t *seating, bool noting) {
    deal_shuffle(&game->deal, setup, seed);
    play_deal(game, setup, seed, seating, noting);
}

void play_deal(Game *game, const Setup *setup, Rng seed, const int32_t *seating, bool noting) {
    const Position *position = &game->state.position;
    Rng streams[MAX_PLAYERS];
    for (int seat = 0; seat < setup->players; seat++) {
        streams[seat] = rng_branch(seed, 1 + seat);
    }
    game_start(game, setup);
    while (!game->state.ending && !stop_asked) {
        int seat = position->seat;
        View view = {position, &game->state.hands[seat], game->turns, game->turn_count};
        Move move = bot_move(seating[setup->side_of[seat]], &view, &streams[seat]);
        game_play(game, &move);
        if (noting && position->seat == 0) {
            note_round(game);
        }
    }
}
