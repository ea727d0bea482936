// What the page for playing shows of a game. templates/play/js/kernel.js is the other side.
#include "goals.h"
#include "memory.h"

static Position imagined;

// The seat, counted from 1, or 0.
static void put_owner(int farm) {
    put(farm == NO_FARM ? 0 : 1 + owner_of(farm));
}

static void put_position(const Position *position) {
    const Setup *setup = position->setup;
    const Board *board = &position->board;
    put(position->seat);
    put(position->pile_size);
    put(position->last_round);
    put_tiles(position->market, position->market_count);
    for (int crop = 0; crop < setup->crops; crop++) {
        put(position->animals_gone[crop]);
    }
    for (int seat = 0; seat < setup->players; seat++) {
        const Player *player = &position->players[seat];
        put(player->score);
        put(player->earned);
        put(player->built);
        put(board->land[seat]);
        put(income_of(position, seat));
        for (int crop = 0; crop < setup->crops; crop++) {
            put(player->cubes[crop]);
        }
        put_tiles(player->small, player->small_count);
    }
    put(setup->square_count);
    for (int i = 0; i < setup->square_count; i++) {
        int square = setup->squares[i];
        put_square(square);
        put(min(board->crop[square], setup->crops));
        put(board->height[square]);
        put_square(board->area[square]);
        put(board->size[square]);
        put_owner(board->standing[square]);
        put_owner(board->farm[square]);
        put(bonus_at(position, square));
        put(income_at(position, square));
    }
}

// Whether this round is the last, or one of its draws could bring the end tile. A record does not
// state its reserve, so its deal may show a larger one than the set-up has.
static bool may_end(const Position *position) {
    int end = index_of(END_TILE, game.deal.tiles, game.deal.count);
    int reserve = max(position->setup->rules.reserve, game.deal.count - 1 - end);
    int draws = 0;
    for (int seat = position->seat; seat < position->setup->players; seat++) {
        draws += draws_due(position, seat);
    }
    return position->last_round || (end >= 0 && draws && position->pile_size - draws <= reserve);
}

static void put_goals(const Position *position) {
    const Setup *setup = position->setup;
    for (int seat = 0; seat < setup->players; seat++) {
        for (const Goal *goal = setup->goals; goal < setup->goals + setup->goal_count; goal++) {
            put(goal_count(position, goal, seat));
            put(goal_points(position, goal, seat));
        }
    }
}

void tell_state(void) {
    const Position *position = started();
    Outcome outcome = game_outcome(&game);
    put((int)game.state.ending);
    put(outcome.winners);
    for (int seat = 0; seat < position->setup->players; seat++) {
        put(outcome.scores[seat]);
        for (int source = 0; source < SOURCE_COUNT; source++) {
            put(outcome.points[seat][source]);
        }
    }
    for (int seat = 0; seat < position->setup->players; seat++) {
        put_tiles(game.state.hands[seat].tiles, game.state.hands[seat].count);
    }
    put_position(position);
    put(may_end(position));
    put_goals(position);
}

static int points_for_all_squares(const Position *position, Move *move) {
    Survey survey;
    board_survey(&position->board, move, FOR_WEIGHING, &survey);
    if (move->tile->wild) {
        name_for_points(position, move, &survey);
    }
    int points = bonuses_under(position, move);
    for (int part = 0; part < move->tile->size; part++) {
        points += victory_points(position, move, &survey, part);
    }
    return points;
}

// For a seat and a tile, every place on the field: its rotation, its squares, what forbids it,
// whether it takes a shim, and the most points that it can score. Any seat may be asked, so that a
// stall can be explained.
void tell_places(void) {
    const Setup *setup = started()->setup;
    position_copy(&imagined, started());
    imagined.seat = get(0, setup->players - 1);
    Move move = {.tile = get_tile(setup)};
    require(move.tile != NO_TILE);
    const Shape *shape = move.tile->shape;
    for (const Place *place = shape->places; place < shape->places + shape->place_count; place++) {
        set_place(&move, place);
        put(place->rotation);
        for (int part = 0; part < shape->size; part++) {
            put_square(move.at[part]);
        }
        Fault rule = fitting_fault(&imagined, &move);
        put((int)rule);
        put(needs_shim(&imagined.board, &move));
        put(rule == LEGAL ? points_for_all_squares(&imagined, &move) : 0);
    }
}

// A move's fault. If it has none, or only owes a farm, also what it would earn and leave behind.
// Nothing is drawn, so the reply gives no secret away.
void tell_preview(void) {
    Move move = get_move(started()->setup);
    Fault rule = fault(&move);
    put((int)rule);
    if (rule == LEGAL || rule == FARM_OWED) {
        Turn turn;
        position_copy(&imagined, started());
        position_apply(&imagined, &move, &turn);
        put_earnings(&turn);
        put_position(&imagined);
    }
}
