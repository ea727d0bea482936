#include "figures.h"

static void measure_turns(const Game *game, Measure *measures) {
    const Setup *setup = game->table.position.setup;
    int built[MAX_PLAYERS] = {0};
    measures[TURNS] = (Measure){game->turn_count, 1};
    measures[PASSES].y = 1;
    for (int figure = SMALL_TILES; figure <= SCORE; figure++) {
        measures[figure].y = setup->players;
    }
    for (int farm = 0; farm < setup->farm_count; farm++) {
        measures[FARM_BUILT + farm].y = setup->players;
    }
    for (int number = 0; number < game->turn_count; number++) {
        const Turn *turn = &game->turns[number];
        measures[PASSES].x += !turn->move.tile;
        measures[SMALL_TILES].x += (turn->move.tile != NO_TILE) & !is_large(turn->move.tile);
        measures[SHIMS].x += turn->move.shim != NO_TILE;
        measures[ANIMALS].x += turn->animal_count;
        measures[TILE_POINTS].x += turn->points[0] + turn->points[1];
        measures[FARM_POINTS].x += turn->income;
        for (int i = 0; i < turn->move.farm_count; i++) {
            int farm = built[turn->seat]++;
            measures[FARM_BUILT + farm].x++;
            measures[FARM_ROUND + farm].x += number / setup->players + 1;
            measures[FARM_ROUND + farm].y++;
        }
    }
    measures[NO_ANIMAL] = (Measure){!measures[ANIMALS].x, 1};
}

static void measure_wins(const Outcome *outcome, int players, const int32_t *seating, int playing,
                         Measure *measures) {
    int winners = __builtin_popcount((unsigned)outcome->winners);
    int best = 0;
    int second = 0;
    for (int bot = 0; bot < BOT_COUNT; bot++) {
        measures[BOT_WINS + bot].y = (playing >> bot) & 1 ? WIN : 0;
    }
    for (int seat = 0; seat < players; seat++) {
        int score = outcome->scores[seat];
        int share = (outcome->winners >> seat) & 1 ? WIN / winners : 0;
        measures[SEAT_WINS + seat] = (Measure){share, WIN};
        measures[SEAT_LEAD + seat] = (Measure){score * players - measures[SCORE].x, players};
        measures[BOT_WINS + seating[seat]].x += share;
        second = max(second, min(best, score));
        best = max(best, score);
    }
    measures[TIES] = (Measure){winners > 1, 1};
    measures[WINNING_SCORE] = (Measure){best, 1};
    measures[WINNING_MARGIN] = (Measure){best - second, 1};
}

// A bit for each seat with the highest score.
static int leaders_of(const int *scores, int players) {
    int best = 0;
    int leaders = 0;
    for (int seat = 0; seat < players; seat++) {
        best = max(best, scores[seat]);
    }
    for (int seat = 0; seat < players; seat++) {
        leaders |= (scores[seat] == best) << seat;
    }
    return leaders;
}

// The lead as players see it after each whole round, and once livestock is added.
static void measure_race(const Game *game, const Outcome *outcome, Measure *measures) {
    const Setup *setup = game->table.position.setup;
    int rounds = game->turn_count / setup->players;
    int scores[MAX_PLAYERS];
    int leader = 0;
    const Turn *turn = game->turns;
    __builtin_memcpy(scores, setup->head_start, sizeof scores);
    measures[LEAD_CHANGES].y = 1;
    for (int round = 0; round <= rounds; round++) {
        for (int seat = 0; seat < setup->players && round < rounds; seat++, turn++) {
            scores[seat] += turn->points[0] + turn->points[1] + turn->income;
        }
        int leaders = leaders_of(round < rounds ? scores : outcome->scores, setup->players);
        if (!(leaders & (leaders - 1))) {
            measures[LEAD_CHANGES].x += leader && leader != leaders;
            leader = leaders;
        }
        if (round == (rounds - 1) / 2) {
            measures[COMEBACKS] = (Measure){!(leaders & outcome->winners), 1};
        }
    }
}

void measure_game(const Game *game, const int32_t *seating, int playing, Measure *measures) {
    const Position *position = &game->table.position;
    const Setup *setup = position->setup;
    Outcome outcome = game_outcome(game);
    __builtin_memset(measures, 0, MEASURES * sizeof *measures);
    measures[STALLS] = (Measure){game->table.ending == STALLED, 1};
    measures[BLOCKS] = (Measure){game->table.ending == BLOCKED, 1};
    Lanes tallest = all(0);
    for (int square = MARGIN; square < position->board.end; square += LANES) {
        tallest = higher(tallest, load(position->board.height, square));
    }
    measures[TALLEST_STACK] = (Measure){highest(tallest), 1};
    measure_turns(game, measures);
    for (int seat = 0; seat < setup->players; seat++) {
        measures[SCORE].x += outcome.scores[seat];
        measures[LIVESTOCK_POINTS].x += outcome.scores[seat] - position->players[seat].score;
    }
    if (outcome.winners) {
        measure_wins(&outcome, setup->players, seating, playing, measures);
        measure_race(game, &outcome, measures);
    }
}
