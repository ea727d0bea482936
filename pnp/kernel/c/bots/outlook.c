#include "outlook.h"

// No variation of the numbers in this file won clearly more against them.
const Tastes GREEDY_TASTES = {.farm_income = 9500, .likes_barn = true};
const Tastes POINTS_TASTES = {0};
const Tastes FARMER_TASTES = {.farm_income = 9500, .likes_barn = true, .rush = 20 * ONE};

enum {
    TURNS_A_STEP = 800,      // in the barn, for a player who wants a farm
    FARM_LAG = 1100,         // turns lost in waiting for the last symbol
    FARM_URGE = 850,         // how much more the last steps to a farm are worth than the first
    LATER_FARM = 900,        // what a step to a later farm is worth, against one to the next
    FARM_PACE = 600,         // barn steps a turn that can be counted on to bring a farm nearer
    ANIMAL_PACE = 270,       // barn steps a turn in one column
    PERSISTENCE = 700,       // the chance that a square of a farm's area lasts a round
    LAND_LOSS = 500,         // how fast a square's worth to a goal falls with the turns to come
    ANIMAL_SHARE = 1400,     // with one rival
    ANIMAL_RIVALRY = 550,    // added for a third and a fourth player
    ANIMAL_ALONE = 500,      // with no rival
    FARM_TOGETHER = 650,     // of a farm's worth, with partners and no rival
    SMALL_TILE = 130,        // what keeping one is worth, for each turn left
    LONGEST_VIEW = 30 * ONE, // turns: further ahead, all games look alike
    NEAR_VIEW = 10 * ONE,    // turns: no small tile or farm square is counted on for longer
    SOFTNESS = 3 * ONE,      // turns by which the end of the game is in doubt
};

static int times(int a, int b) {
    return (int)((int64_t)a * b / ONE);
}

// The sum of `turn / players` over all turns before this one.
static int rounds_before(int turn, int players) {
    int rounds = turn / players;
    return rounds * (players * (rounds - 1) + 2 * (turn % players)) / 2;
}

// The end tile may be any of the last of the pile, and its round is played out.
static int turns_to_come(const Position *position) {
    if (position->last_round) {
        return 0;
    }
    int players = position->setup->players;
    int soonest = position->seat + max(0, position->pile_size - position->setup->rules.reserve - 1);
    int latest = position->seat + max(1, position->pile_size);
    int64_t rounds = rounds_before(latest, players) - rounds_before(soonest, players);
    return min((int)(ONE * rounds / (latest - soonest)), LONGEST_VIEW);
}

// A farm square pays now, and again while it lasts.
static int income_worth(int turns) {
    int worth = ONE;
    int chance = ONE;
    for (int left = min(turns, NEAR_VIEW); left > 0; left -= ONE) {
        chance = chance * PERSISTENCE / ONE;
        worth += chance * min(left, ONE) / ONE;
    }
    return worth;
}

int farm_worth(const Outlook *outlook, int missing) {
    int nearness = ONE / (1 + missing);
    int left = outlook->turns + ONE - TURNS_A_STEP * missing - FARM_LAG * (ONE - nearness) / ONE;
    // The turns in which it would pay, with a soft floor: nobody knows when the game ends.
    int soft = max(0, SOFTNESS - max(left, -left));
    int paying = max(0, left) + soft * soft / (4 * SOFTNESS);
    int urge = (ONE * ONE + FARM_URGE * nearness) / (ONE + FARM_URGE);
    return times(outlook->farm_income, paying * urge / ONE) - outlook->rush * missing;
}

// For so many more barn steps, at so many a turn.
static int chance_to_climb(const Outlook *outlook, int missing, int pace) {
    return missing ? min(ONE, outlook->turns * pace / (ONE * missing)) : ONE;
}

static int share_from_afar(const Outlook *outlook, int share, int missing) {
    int chance = chance_to_climb(outlook, missing, ANIMAL_PACE);
    return chance * chance / ONE * share / (ONE * (1 + missing));
}

static int farms_worth(const Outlook *outlook, const int *missing) {
    int worth = 0;
    SHORT_LOOP
    for (int i = outlook->player->built; i < outlook->position->setup->rules.farm_rows_count; i++) {
        int farm = farm_worth(outlook, missing[i]);
        if (outlook->farm_goals) {
            farm += times(outlook->farm_goals, chance_to_climb(outlook, missing[i], FARM_PACE));
        }
        worth += i == outlook->player->built ? farm : times(farm, LATER_FARM);
    }
    return worth;
}

RARELY int sum_of_goals(const Outlook *outlook, Counts counts, int crop) {
    const Setup *setup = outlook->position->setup;
    int worth = 0;
    for (int i = 0; i < setup->goal_count; i++) {
        const Goal *goal = &setup->goals[i];
        worth += goal->counts == counts && goal_covers(goal, crop) ? outlook->goals[i] : 0;
    }
    return worth;
}

static void weigh_goals(Outlook *outlook, int seat) {
    const Setup *setup = outlook->position->setup;
    for (int i = 0; i < setup->goal_count; i++) {
        const Goal *goal = &setup->goals[i];
        int worth = worth_of_one_more(outlook->position, goal, seat, outlook->turns);
        bool is_land = goal->counts == COUNTS_FARMLAND;
        // A farm can be kept off one crop.
        if ((is_land || goal->counts == COUNTS_FARMS) && (goal->crop == NO_CROP || worth > 0)) {
            outlook->farm_goals += outlook->tastes->likes_barn * worth * (is_land ? USUAL_FARM : 1);
        }
        if (is_land) {
            worth = (int)((int64_t)worth * ONE / (ONE + times(LAND_LOSS, outlook->turns)));
        }
        bool needs_barn = !is_land && goal->counts != COUNTS_SMALL_TILES;
        outlook->goals[i] = needs_barn && !outlook->tastes->likes_barn ? 0 : worth;
    }
}

// Among partners alone, a farm also keeps their large areas from being joined.
static int farm_share(const Setup *setup) {
    return setup->sides == 1 && setup->players > 1 ? FARM_TOGETHER : ONE;
}

static int animal_share(const Setup *setup) {
    return setup->sides == 1 ? ANIMAL_ALONE
                             : ANIMAL_SHARE + ANIMAL_RIVALRY * min(setup->players - 2, 2);
}

void outlook_start(Outlook *outlook, const Position *position, const Tastes *tastes, int seat) {
    const Setup *setup = position->setup;
    const Player *player = &position->players[seat];
    int turns = turns_to_come(position);
    *outlook = (Outlook){
        .position = position,
        .tastes = tastes,
        .player = player,
        .turns = turns,
        .farm_square = income_worth(turns),
        .small_tile = times(times(SMALL_TILE, min(turns, NEAR_VIEW)), setup->usual_points),
        .farm_income = times(times(tastes->farm_income, farm_share(setup)), setup->usual_points),
        .rush = times(tastes->rush, setup->usual_points),
        .animal_share = tastes->likes_barn * animal_share(setup),
    };
    for (int i = player->built; i < setup->rules.farm_rows_count; i++) {
        for (int column = 0; column < setup->column_count; column++) {
            int cube = player->cubes[setup->columns[column]];
            outlook->missing[i] += max(0, setup->rules.farm_rows[i] - cube);
        }
    }
    for (int missing = 0; missing <= setup->rules.livestock_row && tastes->likes_barn; missing++) {
        outlook->animal_shares[missing] =
            (int16_t)share_from_afar(outlook, outlook->animal_share, missing);
    }
    weigh_goals(outlook, seat);
    outlook->farms = farms_worth(outlook, outlook->missing);
}

int animal_worth(const Outlook *outlook, int crop, int row) {
    const Setup *setup = outlook->position->setup;
    int depth = outlook->position->animals_gone[crop];
    if (depth == setup->animal_kinds) {
        return 0;
    }
    int missing = setup->rules.livestock_row - row;
    int worth = times(setup->animal_mean[depth], outlook->animal_shares[missing]);
    if (setup->goal_count) {
        worth += times(goal_worth(outlook, COUNTS_ANIMALS, crop),
                       share_from_afar(outlook, ONE, missing));
    }
    return missing ? max(0, worth) : worth; // a cube can stop short of an animal that would cost
}

// Where a player would stand in the barn after some steps.
typedef struct {
    int worth;      // of the steps, farms aside
    bool is_nearer; // to a farm
    int missing[MAX_FARMS];
} Climb;

static inline Climb climbed(const Outlook *outlook, Climb climb, int crop, int from, int steps) {
    const Rules *rules = &outlook->position->setup->rules;
    int to = min(from + steps, rules->livestock_row);
    from = min(from, rules->livestock_row);
    for (int i = 0; i < MAX_FARMS; i++) {
        int gained = max(0, min(to, rules->farm_rows[i]) - from);
        climb.missing[i] -= gained;
        climb.is_nearer |= gained > 0;
    }
    climb.worth += (outlook->rush + goal_worth(outlook, COUNTS_BARN_STEPS, crop)) * (to - from);
    climb.worth += animal_worth(outlook, crop, to) - animal_worth(outlook, crop, from);
    return climb;
}

void barn_worths(const Outlook *outlook, Tile tile, int named, int *worths) {
    Move move = {.tile = tile, .named = (uint8_t)named};
    Climb climbs[SCORINGS];
    climbs[0].worth = 0;
    climbs[0].is_nearer = false;
    __builtin_memcpy(climbs[0].missing, outlook->missing, sizeof outlook->missing);
    for (int choice = 1; choice <= tile->with_symbols; choice++) {
        if (choice & ~tile->with_symbols) {
            continue;
        }
        // Each choice is an earlier one, and one square more.
        int part = __builtin_ctz((unsigned)choice);
        int others = choice & (choice - 1);
        int crop = scored_as(&move, part);
        int from = outlook->player->cubes[crop];
        for (int left = others; left; left &= left - 1) {
            int other = __builtin_ctz((unsigned)left);
            from += scored_as(&move, other) == crop ? tile->symbols[other] : 0;
        }
        climbs[choice] = climbed(outlook, climbs[others], crop, from, tile->symbols[part]);
        worths[choice] = climbs[choice].worth;
        if (climbs[choice].is_nearer) {
            worths[choice] += farms_worth(outlook, climbs[choice].missing) - outlook->farms;
        }
    }
}
