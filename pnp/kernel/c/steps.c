// One game, move by move.
#include "bots/appraisal.h"
#include "memory.h"

static void get_dealt(const Setup *setup, int count, bool may_end) {
    for (; count > 0; count--) {
        Tile tile = get_tile(setup);
        require(is_large(tile) || (may_end && tile == END_TILE));
        game.deal.tiles[game.deal.count++] = tile;
    }
}

// The request holds the deal: each hand, the market, the pile and the animals.
void start_game(void) {
    const Setup *setup = &slots[0].setup;
    require(setup->players > 0);
    game.state.position.setup = 0;
    game.deal.count = 0;
    for (int seat = 0; seat < setup->players; seat++) {
        game.deal.hand_sizes[seat] = get(0, MAX_HAND);
        get_dealt(setup, game.deal.hand_sizes[seat], false);
    }
    get_dealt(setup, get(setup->rules.market, setup->rules.market), false);
    get_dealt(setup, get(0, MAX_LARGE_TILES + 1), true);
    get_animals(setup, game.deal.animals);
    game_start(&game, setup);
}

// Deals as for the first game of a series with this seed.
void deal_game(void) {
    const Setup *setup = &slots[0].setup;
    require(setup->players > 0);
    deal_shuffle(&game.deal, setup, rng_branch((Rng){get_wide()}, 0));
    game_start(&game, setup);
}

// The deal, then every move.
void tell_history(void) {
    const Setup *setup = started()->setup;
    put_tiles(game.deal.tiles, game.deal.count);
    for (int depth = 0; depth < setup->animal_kinds; depth++) {
        for (int column = 0; column < setup->column_count; column++) {
            put(game.deal.animals[depth][column]);
        }
    }
    put(game.turn_count);
    for (int i = 0; i < game.turn_count; i++) {
        put_move(&game.turns[i].move);
    }
}

static void put_scorings(const Position *position, Move move, int worth) {
    int choices = barn_choices(position->setup, &move);
    for (int barn = 0; barn <= choices; barn++) {
        move.barn = (uint8_t)barn;
        if (!(barn & ~choices)) {
            for (int part = 0; part < move.tile->size; part++) {
                put_square(move.at[part]);
            }
            put(move.barn);
            put(needs_shim(&position->board, &move));
            put(farms_due(position, &move));
            put(worth);
        }
    }
}

// Every way to lay and score one tile, with one crop named: its squares, its scoring, whether it
// takes a shim, the farms that are then due, and what greedy thinks the placement is worth.
void tell_options(void) {
    const Position *position = started();
    Tile tile = get_tile(position->setup);
    int named = get(0, namings_of(position->setup, tile) - 1);
    Placements placements = {.position = position, .hand = movers_hand()};
    appraise(position, movers_hand(), &GREEDY_TASTES);
    while (!game.state.ending && next_placement(&placements)) {
        Move move = placements.move;
        if (move.tile == tile && !placements.is_twin) {
            int worth = weigh(&move);
            move.named = (uint8_t)named;
            put_scorings(position, move, worth);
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
    int bot = get(0, BOT_COUNT - 1);
    Rng rng = {get_wide()};
    View view = {started(), movers_hand(), game.turns, game.turn_count};
    require(!game.state.ending);
    Move move = bot_move(bot, &view, &rng);
    put_move(&move);
}

// An illegal move changes nothing. The reply is its fault, or else also what it earned,
// and whether the last round has begun.
void play_move(void) {
    Move move = get_move(started()->setup);
    Fault rule = fault(&move);
    put((int)rule);
    if (rule == LEGAL) {
        game_play(&game, &move);
        put_earnings(&game.turns[game.turn_count - 1]);
        put(started()->last_round);
    }
}
