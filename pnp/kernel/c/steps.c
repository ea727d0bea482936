// One game, move by move.
#include "bots/appraisal.h"
#include "legal.h"
#include "requests.h"

static const Position *started(void) {
    require(game.table.position.setup != 0);
    return &game.table.position;
}

static const Hand *movers_hand(void) {
    return &game.table.hands[started()->seat];
}

static Rule fault(const Move *move) {
    return game.table.ending ? GAME_OVER : move_fault(started(), movers_hand(), move);
}

// The request holds the deal.
void start_game(void) {
    const Setup *setup = &slots[0].setup;
    require(setup->players > 0);
    int count = setup->large_count - setup->remove + 1;
    game.deal.count = get(count, count);
    for (int i = 0; i < count; i++) {
        game.deal.tiles[i] = get_tile(setup);
        bool may_end = i >= count - 1 - setup->reserve;
        require(is_large(game.deal.tiles[i]) || (may_end && game.deal.tiles[i] == END_TILE));
    }
    for (int depth = 0; depth < setup->animal_kinds; depth++) {
        for (int crop = 0; crop < setup->crops; crop++) {
            game.deal.animals[depth][crop] = (uint16_t)get(0, UINT16_MAX);
        }
    }
    game_start(&game, setup);
}

// The deal, then every move.
void tell_history(void) {
    const Setup *setup = started()->setup;
    put_tiles(game.deal.tiles, game.deal.count);
    for (int depth = 0; depth < setup->animal_kinds; depth++) {
        for (int crop = 0; crop < setup->crops; crop++) {
            put(game.deal.animals[depth][crop]);
        }
    }
    put(game.turn_count);
    for (int i = 0; i < game.turn_count; i++) {
        put_move(&game.turns[i].move);
    }
}

void tell_state(void) {
    const Position *position = started();
    Outcome outcome = game_outcome(&game);
    put((int)game.table.ending);
    put(outcome.winners);
    for (int seat = 0; seat < position->setup->players; seat++) {
        put(outcome.scores[seat]);
    }
    put_tiles(movers_hand()->tiles, movers_hand()->count);
    put_tiles(mover(position)->small, mover(position)->small_count);
    put_tiles(position->market, position->market_count);
}

// Every way to lay and score one tile: its squares, its scoring, whether it takes a shim, the
// farms that are then due, and what greedy thinks the placement is worth.
void tell_options(void) {
    const Position *position = started();
    Tile tile = get_tile(position->setup);
    Placements placements = {.position = position, .hand = movers_hand()};
    appraise(position, movers_hand(), &GREEDY_TASTES);
    while (!game.table.ending && next_placement(&placements)) {
        Move move = placements.move;
        if (move.tile != tile || is_turned_twin(&move)) {
            continue;
        }
        int worth = weigh(&move);
        for (move.barn = 0; move.barn < 4; move.barn++) {
            if (!(move.barn & ~halves_with_symbols(tile))) {
                put_square(move.at[0]);
                put_square(move.at[1]);
                put(move.barn);
                put(needs_shim(&position->board, move.at));
                put(farms_due(position, &move));
                put(worth);
            }
        }
    }
}

// The squares on which a move may build its next farm.
void tell_sites(void) {
    const Position *position = started();
    Move move = get_move(position->setup);
    if (fault(&move) != FARM_OWED) {
        return;
    }
    Board board;
    board_after(position, &move, &board);
    for (int i = 0; i < move.farm_count; i++) {
        board_build(&board, farm_of(position->seat, mover(position)->built + i), move.farms[i]);
    }
    for (int square = MARGIN; square < board.end; square++) {
        if (is_farm_site(&board, square)) {
            put_square(square);
        }
    }
}

void tell_fault(void) {
    Move move = get_move(started()->setup);
    put((int)fault(&move));
}

void tell_bot_move(void) {
    Bot bot = (Bot)get(0, BOT_COUNT - 1);
    Rng rng = {get_wide()};
    View view = {started(), movers_hand(), game.turns, game.turn_count};
    require(!game.table.ending);
    Move move = bot_move(bot, &view, &rng);
    put_move(&move);
}

// An illegal move changes nothing. The reply is its fault.
void play_move(void) {
    Move move = get_move(started()->setup);
    Rule rule = fault(&move);
    if (rule == LEGAL) {
        game_play(&game, &move);
    }
    put((int)rule);
}
