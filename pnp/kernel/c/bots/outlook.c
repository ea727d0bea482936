#include "outlook.h"

// No variation of the numbers in this file won clearly more against them.
const Tastes GREEDY_TASTES = {.farm_income = 9500, .likes_animals = true};
const Tastes POINTS_TASTES = {0};
const Tastes FARMER_TASTES = {.farm_income = 9500, .likes_animals = true, .rush = 20 * ONE};

enum {
    TURNS_A_STEP = 800,      // in the barn, for a player who wants a farm
    FARM_LAG = 1100,         // turns lost in waiting for the last symbol
    FARM_URGE = 850,         // how much more the last steps to a farm are worth than the first
    LATER_FARM = 900,        // what a step to a later farm is worth, against one to the next
    ANIMAL_PACE = 270,       // barn steps a turn in one column
    PERSISTENCE = 700,       // the chance that a square of a farm's area lasts a round
    ANIMAL_SHARE = 1400,     // with one rival
    ANIMAL_RIVALRY = 550,    // added for a second and a third rival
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
static int farm_square_worth(int turns) {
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
    return times(outlook->tastes->farm_income, paying * urge / ONE) -
           outlook->tastes->rush * missing;
}

static int farms_worth(const Outlook *outlook, const int *missing) {
    int worth = 0;
    for (int i = outlook->player->built; i < outlook->position->setup->rules.farm_rows_count; i++) {
        int farm = farm_worth(outlook, missing[i]);
        worth += i == outlook->player->built ? farm : times(farm, LATER_FARM);
    }
    return worth;
}

void outlook_start(Outlook *outlook, const Position *position, const Tastes *tastes, int seat) {
    const Setup *setup = position->setup;
    const Player *player = &position->players[seat];
    int turns = turns_to_come(position);
    int square = farm_square_worth(turns);
    *outlook = (Outlook){
        .position = position,
        .tastes = tastes,
        .player = player,
        .turns = turns,
        .farm_square = square,
        .rival_square =
            setup->sides > 1 ? square / (2 * setup->sides - 3) : 0, // spite pays less among many
        .animal_share =
            tastes->likes_animals * (ANIMAL_SHARE + ANIMAL_RIVALRY * min(setup->players - 2, 2)),
        .small_tile = times(SMALL_TILE, min(turns, NEAR_VIEW)),
    };
    for (int i = player->built; i < setup->rules.farm_rows_count; i++) {
        for (int column = 0; column < setup->column_count; column++) {
            int cube = player->cubes[setup->columns[column]];
            outlook->missing[i] += max(0, setup->rules.farm_rows[i] - cube);
        }
    }
    outlook->farms = farms_worth(outlook, outlook->missing);
}

int animal_worth(const Outlook *outlook, int crop, int row) {
    const Setup *setup = outlook->position->setup;
    int depth = outlook->position->animals_gone[crop];
    if (depth == setup->animal_kinds) {
        return 0;
    }
    int missing = setup->rules.livestock_row - row;
    int chance = missing ? min(ONE, outlook->turns * ANIMAL_PACE / (ONE * missing)) : ONE;
    int share = chance * chance / ONE * outlook->animal_share / (ONE * (1 + missing));
    return times(setup->animal_mean[depth], share);
}

int barn_worth(const Outlook *outlook, const Move *move) {
    Tile tile = move->tile;
    const Setup *setup = outlook->position->setup;
    int missing[MAX_FARMS];
    __builtin_memcpy(missing, outlook->missing, sizeof missing);
    int worth = 0;
    for (int part = 0; part < tile->size; part++) {
        if (!((move->barn >> part) & 1)) {
            continue;
        }
        int crop = scored_as(move, part);
        int moved = 0;
        for (int earlier = 0; earlier < part; earlier++) {
            moved += scored_as(move, earlier) == crop ? steps_taken(move, earlier) : 0;
        }
        int from = min(outlook->player->cubes[crop] + moved, setup->rules.livestock_row);
        int to = min(from + tile->symbols[part], setup->rules.livestock_row);
        for (int i = outlook->player->built; i < setup->rules.farm_rows_count; i++) {
            missing[i] -= max(0, min(to, setup->rules.farm_rows[i]) - from);
        }
        worth += outlook->tastes->rush * (to - from);
        worth += animal_worth(outlook, crop, to) - animal_worth(outlook, crop, from);
    }
    return worth + farms_worth(outlook, missing) - outlook->farms;
}
