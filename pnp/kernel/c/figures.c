#include "figures.h"

#include "goals.h"

enum { FAIR_AREA = 4 }; // squares

static void measure_turns(const Game *game, Measure *measures) {
    const Setup *setup = game->state.position.setup;
    int built[MAX_PLAYERS] = {0};
    measures[FIGURE_TURNS] = (Measure){game->turn_count, 1};
    measures[FIGURE_PASSES].y = 1;
    measures[FIGURE_SMALL_TILES].y = measures[FIGURE_SHIMS].y = setup->players;
    measures[FIGURE_ANIMALS].y = measures[FIGURE_SCORE].y = setup->players;
    for (int farm = 0; farm < setup->rules.farm_rows_count; farm++) {
        measures[FIGURE_FARM_BUILT + farm].y = setup->players;
        measures[FIGURE_FARM_REACHED + farm].y = setup->players;
        for (int seat = 0; seat < setup->players; seat++) {
            measures[FIGURE_FARM_REACHED + farm].x +=
                game->state.position.players[seat].earned > farm;
        }
    }
    for (int number = 0; number < game->turn_count; number++) {
        const Turn *turn = &game->turns[number];
        measures[FIGURE_PASSES].x += !turn->move.tile;
        measures[FIGURE_SMALL_TILES].x += size_of(turn->move.tile) == 1;
        measures[FIGURE_SHIMS].x += turn->move.shim != NO_TILE;
        measures[FIGURE_ANIMALS].x += turn->animal_count;
        for (int i = 0; i < turn->move.farm_count; i++) {
            int farm = built[turn->seat]++;
            measures[FIGURE_FARM_BUILT + farm].x++;
            measures[FIGURE_FARM_ROUND + farm].x += number / setup->players + 1;
            measures[FIGURE_FARM_ROUND + farm].y++;
        }
    }
    measures[FIGURE_NO_ANIMAL] = (Measure){!measures[FIGURE_ANIMALS].x, 1};
}

static void measure_goals(const Position *position, Measure *measures) {
    const Setup *setup = position->setup;
    for (int goal = 0; goal < setup->goal_count; goal++) {
        int sums[MAX_PLAYERS] = {0};
        for (int seat = 0; seat < setup->players; seat++) {
            int points = goal_points(position, &setup->goals[goal], seat);
            measures[FIGURE_GOAL_POINTS + goal].x += points;
            measures[FIGURE_GOAL_SCORED + goal].x += points != 0;
            sums[setup->side_of[seat]] += points;
        }
        bool matters = setup->sides == 1 && sums[0];
        for (int side = 1; side < setup->sides; side++) {
            matters |= sums[side] != sums[0];
        }
        measures[FIGURE_GOAL_MATTERS + goal] = (Measure){matters, 1};
        measures[FIGURE_GOAL_POINTS + goal].y = setup->players;
        measures[FIGURE_GOAL_SCORED + goal].y = setup->players;
    }
}

// For one side, a win is the target reached.
static void measure_target(const Outcome *outcome, Bot bot, Measure *measures) {
    measures[FIGURE_SEAT_WINS] = (Measure){outcome->winning_sides * WIN, WIN};
    measures[FIGURE_BOT_WINS + bot] = measures[FIGURE_SEAT_WINS];
    measures[FIGURE_WINNING_SCORE] = (Measure){outcome->sums[0], 1};
}

static void measure_wins(const Outcome *outcome, int sides, const int32_t *seating, int playing,
                         Measure *measures) {
    int winners = __builtin_popcount((unsigned)outcome->winning_sides);
    int best = INT32_MIN;
    int second = INT32_MIN;
    for (int bot = 0; bot < BOT_COUNT; bot++) {
        measures[FIGURE_BOT_WINS + bot].y = (playing >> bot) & 1 ? WIN : 0;
    }
    for (int side = 0; side < sides; side++) {
        int score = outcome->sums[side];
        int share = (outcome->winning_sides >> side) & 1 ? WIN / winners : 0;
        measures[FIGURE_SEAT_WINS + side] = (Measure){share, WIN};
        measures[FIGURE_SEAT_LEAD + side] =
            (Measure){score * sides - measures[FIGURE_SCORE].x, sides};
        measures[FIGURE_BOT_WINS + seating[side]].x += share;
        second = max(second, min(best, score));
        best = max(best, score);
    }
    measures[FIGURE_TIES] = (Measure){winners > 1, 1};
    measures[FIGURE_WINNING_SCORE] = (Measure){best, 1};
    measures[FIGURE_MARGIN] = (Measure){best - second, 1};
}

int leaders_of(const int *sums, int sides) {
    int best = INT32_MIN;
    int leaders = 0;
    for (int side = 0; side < sides; side++) {
        best = max(best, sums[side]);
    }
    for (int side = 0; side < sides; side++) {
        leaders |= (sums[side] == best) << side;
    }
    return leaders;
}

// The lead as players see it after each whole round, and in the final scores.
static void measure_race(const Game *game, const Outcome *outcome, Measure *measures) {
    const Setup *setup = game->state.position.setup;
    int rounds = game->turn_count / setup->players;
    int sums[MAX_PLAYERS] = {0};
    int leader = 0;
    const Turn *turn = game->turns;
    for (int seat = 0; seat < setup->players; seat++) {
        sums[setup->side_of[seat]] += setup->rules.head_start[seat];
    }
    measures[FIGURE_LEAD_CHANGES].y = 1;
    for (int round = 0; round <= rounds; round++) {
        for (int seat = 0; seat < setup->players && round < rounds; seat++, turn++) {
            sums[setup->side_of[seat]] += turn->total;
        }
        int leaders = leaders_of(round < rounds ? sums : outcome->sums, setup->sides);
        if (!(leaders & (leaders - 1))) {
            measures[FIGURE_LEAD_CHANGES].x += leader && leader != leaders;
            leader = leaders;
        }
        if (round == (rounds - 1) / 2) {
            measures[FIGURE_COMEBACKS] = (Measure){!(leaders & outcome->winning_sides), 1};
        }
    }
}

void measure_game(const Game *game, const Outcome *outcome, const int32_t *seating, int playing,
                  Measure *measures) {
    const Position *position = &game->state.position;
    const Setup *setup = position->setup;
    __builtin_memset(measures, 0, MEASURES * sizeof *measures);
    measures[FIGURE_STALLS] = (Measure){game->state.ending == STALLED, 1};
    measures[FIGURE_BLOCKED] = (Measure){game->state.ending == BLOCKED, 1};
    Lanes tallest = all(0);
    for (int square = MARGIN; square < position->board.end; square += LANES) {
        tallest = higher(tallest, load(position->board.height, square));
    }
    measures[FIGURE_TALLEST_STACK] = (Measure){highest(tallest), 1};
    measures[FIGURE_LARGEST_AREA] = (Measure){position->board.largest, 1};
    measures[FIGURE_SMALL_AREAS] = (Measure){position->board.largest < FAIR_AREA, 1};
    measure_turns(game, measures);
    for (int seat = 0; seat < setup->players; seat++) {
        measures[FIGURE_SCORE].x += outcome->scores[seat];
        for (int source = 0; source < SOURCE_COUNT; source++) {
            measures[FIGURE_POINTS + source].x += outcome->points[seat][source];
            measures[FIGURE_POINTS + source].y++;
        }
    }
    if (!is_scored(game)) {
        return;
    }
    measure_goals(position, measures);
    if (setup->sides == 1) {
        measure_target(outcome, (Bot)seating[0], measures);
    } else {
        measure_wins(outcome, setup->sides, seating, playing, measures);
        measure_race(game, outcome, measures);
    }
}
