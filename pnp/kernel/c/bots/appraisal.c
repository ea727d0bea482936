#include "appraisal.h"

enum { DEAREST_STEP = 400 * POINT, MOST_WORTH = 30000 }; // these keep heat within a lane

// One tile, turned one way, on every square.
typedef struct {
    Tile tile;
    int offset[2]; // of each half from the square
    int barn[4];   // what each way of scoring is worth in the barn
    int most;
    Plane heat;
} Row;

static Outlook outlook;
static Heat heat;
static Row rows[4 * MAX_HAND + MAX_SMALL];
static int row_count;

static void weigh_barn(Tile tile, int barn[4]) {
    for (int choice = 0; choice < 4; choice++) {
        bool allowed = !(choice & ~halves_with_symbols(tile));
        int worth = choice && allowed ? heat_of(barn_worth(&outlook, tile, choice)) : 0;
        barn[choice] = min(worth, DEAREST_STEP);
    }
}

static Row *add_row(Tile tile, const int barn[4], int first, int second) {
    Row *row = &rows[row_count++];
    row->tile = tile;
    row->offset[0] = first;
    row->offset[1] = second;
    __builtin_memcpy(row->barn, barn, sizeof row->barn);
    return row;
}

static void add_large(Tile tile) {
    static HalfHeat halves[2];
    int barn[4];
    weigh_barn(tile, barn);
    // Both halves together may be worth more than each alone.
    const int each[] = {max(barn[1], barn[3] - barn[2]), barn[2]};
    for (int half = 0; half < 2 && !is_double(tile); half++) {
        half_heat(&heat, crop_of(tile, half), each[half], &halves[half]);
    }
    for (const Axis *axis = heat.axes; axis < heat.axes + 2; axis++) {
        Row *row = add_row(tile, barn, 0, axis->step);
        if (is_double(tile)) { // turning it changes nothing
            row->most = double_heat(&heat, axis, crop_of(tile, 0), each, row->heat);
            continue;
        }
        row->most = mixed_heat(&heat, axis, &halves[0], &halves[1], row->heat);
        row = add_row(tile, barn, axis->step, 0);
        row->most = mixed_heat(&heat, axis, &halves[1], &halves[0], row->heat);
    }
}

static void add_small(Tile tile) {
    int barn[4];
    weigh_barn(tile, barn);
    Row *row = add_row(tile, barn, 0, 0);
    row->most = small_heat(&heat, crop_of(tile, 0), barn[1], row->heat);
}

void appraise(const Position *position, const Hand *hand, const Tastes *tastes) {
    const Player *player = mover(position);
    uint32_t crops = 0;
    for (int i = 0; i < hand->count; i++) {
        crops |= 1U << crop_of(hand->tiles[i], 0) | 1U << crop_of(hand->tiles[i], 1);
    }
    for (int i = 0; i < player->small_count; i++) {
        crops |= 1U << crop_of(player->small[i], 0);
    }
    outlook_start(&outlook, position, tastes, position->seat);
    heat_start(&heat, &outlook, crops);
    row_count = 0;
    for (int i = 0; i < hand->count; i++) {
        if (index_of(hand->tiles[i], hand->tiles, i) < 0) {
            add_large(hand->tiles[i]);
        }
    }
    for (int i = 0; i < player->small_count; i++) {
        if (i == 0 || player->small[i] != player->small[i - 1]) {
            add_small(player->small[i]);
        }
    }
}

static int farm_gain(const Survey *survey) {
    const Position *position = outlook.position;
    int gain = 0;
    for (int i = 0; i < survey->count; i++) {
        Area area = survey->areas[i];
        if (area.farm) {
            int grown = area.size - position->board.size[position->board.site[area.farm]];
            bool own = owner_of(area.farm) == position->seat;
            gain += grown * (own ? heat.farm_square : -heat.rival_square);
        }
    }
    return gain;
}

static int weigh_closely(Move *move, const int barn[4]) {
    const Position *position = outlook.position;
    Survey survey;
    board_survey(&position->board, move->tile, move->at, FOR_WEIGHING, &survey);
    if (survey.joins_farms) {
        return NO_PLACE;
    }
    int first = POINT * victory_points(position, move, &survey, 0);
    int second = is_large(move->tile) ? POINT * victory_points(position, move, &survey, 1) : 0;
    const int worths[] = {first + second, barn[1] + second, first + barn[2], barn[3]};
    int best = 0;
    for (int choice = 1; choice < 4; choice++) {
        best = barn[choice] > 0 && worths[choice] > worths[best] ? choice : best;
    }
    move->barn = (uint8_t)best;
    bool spends = !is_large(move->tile) || needs_shim(&position->board, move->at);
    int worth = worths[best] + farm_gain(&survey) - spends * heat.small_tile;
    return max(-MOST_WORTH, min(worth, MOST_WORTH));
}

int weigh(Move *move) {
    int barn[4];
    weigh_barn(move->tile, barn);
    return weigh_closely(move, barn);
}

// Among equals, chance decides.
static Row *hottest_row(Rng *rng) {
    Row *best[sizeof rows / sizeof rows[0]];
    int most = NO_PLACE;
    int count = 0;
    for (int i = 0; i < row_count; i++) {
        most = max(most, rows[i].most);
    }
    for (int i = 0; i < row_count; i++) {
        best[count] = &rows[i];
        count += rows[i].most == most;
    }
    return most == NO_PLACE ? 0 : best[rng_below(rng, count)];
}

// Among equals, the first from a point that chance picks.
static int hottest_square(const Row *row, int end, Rng *rng) {
    Lanes start = all(MARGIN + rng_below(rng, end - MARGIN));
    Lanes squares = (Lanes){0, 1, 2, 3, 4, 5, 6, 7} + MARGIN;
    Lanes best = all(0);
    for (int at = MARGIN; at < end; at += LANES, squares += LANES) {
        Lanes rank = squares + ((squares <= start) & PLANE);
        best = higher(best, (load(row->heat, at) == all(row->most)) & rank);
    }
    return highest(best) % PLANE;
}

static void set_heat(Row *row, int square, int worth, int end) {
    Lanes most = all(NO_PLACE);
    row->heat[square] = (int16_t)worth;
    for (int at = MARGIN; at < end; at += LANES) {
        most = higher(most, load(row->heat, at));
    }
    row->most = highest(most);
}

int next_best(Move *move, Rng *rng) {
    int end = outlook.position->board.end;
    for (Row *row = hottest_row(rng); row; row = hottest_row(rng)) {
        int square = hottest_square(row, end, rng);
        *move = (Move){
            .tile = row->tile,
            .at = {(int16_t)(square + row->offset[0]), (int16_t)(square + row->offset[1])},
        };
        int worth = weigh_closely(move, row->barn);
        bool is_best = worth >= row->most;
        set_heat(row, square, is_best ? NO_PLACE : worth, end);
        if (is_best) {
            return worth;
        }
    }
    *move = (Move){0};
    return NO_PLACE;
}
