// Searches like the planner, but wider and deeper, with a fixed amount of work for each move.
// It also tries other ways to score its best placements, and other squares for their farms.
#include "appraisal.h"
#include "greedy.h"
#include "lookahead.h"

enum {
    WORK = 60000, // turns
    ROUNDS = 3,
    PLACEMENTS = 40,
    WITHIN = 16, // points
    VARIED = 6,  // placements
    OTHER_SITES = 3,
    RACE_ROUNDS = 6,
    USUAL_FIELD = 128, // squares: on a larger field a turn costs more, so fewer are tried
};

static void enter(Race *race, Move move) {
    if (race->count < MAX_RUNNERS) {
        race->moves[race->count++] = move;
    }
}

static void vary_scoring(Race *race, const Position *position, Move usual, Rng *rng) {
    for (int barn = 0; barn < 1 << size_of(usual.tile); barn++) {
        Move move = usual;
        move.barn = (uint8_t)barn;
        if (barn != usual.barn && !(barn & ~move.tile->with_symbols)) {
            name_best(&move);
            move.farm_count = 0;
            add_farms(position, &move, heart_of_a_rich_area, rng);
            enter(race, move);
        }
    }
}

static void vary_site(Race *race, const Position *position, Move move, Rng *rng) {
    Board board;
    bool tried[PLANE] = {0};
    board_after(position, &move, &board);
    for (int i = 0; i < OTHER_SITES; i++) {
        tried[move.farms[0]] = true;
        int most = NO_SITE;
        for (int square = MARGIN; square < board.end; square++) {
            bool fresh = is_farm_site(&board, square) && !tried[square];
            int worth = fresh ? heart_of_a_rich_area(&board, square) : NO_SITE;
            if (worth > most) {
                most = worth;
                move.farms[0] = (int16_t)square;
            }
        }
        if (most != NO_SITE) {
            move.farm_count = 1;
            add_farms(position, &move, heart_of_a_rich_area, rng);
            enter(race, move);
        }
    }
}

Move expert_move(const View *view, Rng *rng) {
    const Position *position = view->position;
    Race race;
    race_start(&race, view, PLACEMENTS, WITHIN, rng);
    for (int i = 0, varied = min(race.count, VARIED); i < varied; i++) {
        vary_scoring(&race, position, race.moves[i], rng);
        if (race.moves[i].farm_count) {
            vary_site(&race, position, race.moves[i], rng);
        }
    }
    int turns = ROUNDS * position->setup->players;
    int work = WORK * USUAL_FIELD / max(USUAL_FIELD, position->setup->square_count) / RACE_ROUNDS;
    while (race.count > 1) {
        race_round(&race, view, max(1, work / (race.count * turns)), turns, rng);
    }
    return race.moves[0];
}
