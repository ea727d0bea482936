#include "appraisal.h"

enum { DEAREST_STEP = 400 * POINT, MOST_WORTH = 30000 }; // these keep a bound within a lane

// What each way of scoring a tile is worth in the barn, by a move's `barn`.
typedef struct Barn {
    int16_t worth[SCORINGS];
    uint8_t named[SCORINGS]; // the best column, where a wild takes barn points
} Barn;

static Outlook outlook;
static Bounds bounds;
static Row rows[ROTATIONS * MAX_HAND + MAX_SMALL_TILES];
static int row_count;
static Row *given; // the row of the last best placement. Most bots never ask for the next
static int given_square;

static void weigh_barn(Tile tile, Barn *barn) {
    const Setup *setup = outlook.position->setup;
    int columns = tile->with_symbols & tile->wild ? setup->column_count : tile->with_symbols != 0;
    *barn = (Barn){0};
    for (int column = 0; column < columns && outlook.tastes->likes_barn; column++) {
        int worths[SCORINGS];
        barn_worths(&outlook, tile, setup->columns[column], worths);
        for (int choice = tile->with_symbols; choice; choice = (choice - 1) & tile->with_symbols) {
            int worth = max(0, min(weight_of(&bounds.weights, worths[choice]), DEAREST_STEP));
            if (!column || worth > barn->worth[choice]) {
                barn->worth[choice] = (int16_t)worth;
                barn->named[choice] = (uint8_t)setup->columns[column];
            }
        }
    }
}

// Squares together may be worth more than each alone. This is the most that one can add.
static int most_added(Tile tile, const Barn *barn, int part) {
    int most = barn->worth[1 << part];
    for (int later = 2 << part; later < 1 << tile->size; later += 2 << part) {
        most = max(most, barn->worth[later | 1 << part] - barn->worth[later]);
    }
    return most;
}

static int cost_of(Tile tile) {
    return is_large(tile) ? 0 : small_tile_weight(&bounds.weights, &outlook, tile);
}

static Row *add_row(Tile tile, int rotation, const Barn *barn) {
    Row *row = &rows[row_count++];
    row->tile = tile;
    row->rotation = rotation;
    row->barn = barn;
    row->cost = cost_of(tile);
    return row;
}

static void add_mixed(Tile tile, const Barn *barn, const int *each) {
    static FaceBounds faces[2];
    for (int part = 0; part < 2; part++) {
        face_bounds(&bounds, tile->crop[part], each[part], &faces[part]);
    }
    for (int rotation = 0; rotation < 2; rotation++) {
        Row *first = add_row(tile, rotation, barn);
        add_row(tile, rotation + 2, barn);
        mixed_bounds(&bounds, faces, first);
    }
}

static void add_tile(Tile tile) {
    static Barn barns[sizeof rows / sizeof rows[0]]; // at the tile's first row
    Barn *barn = &barns[row_count];
    int each[MAX_TILE_SQUARES] = {0};
    weigh_barn(tile, barn);
    for (int part = 0; part < tile->size; part++) {
        each[part] = most_added(tile, barn, part);
    }
    if (tile->size > 2 || tile->wild) {
        for (int rotation = 0; rotation < tile->rotations; rotation++) {
            general_bounds(&bounds, each, add_row(tile, rotation, barn));
        }
    } else if (tile->size == 1) {
        small_bounds(&bounds, each[0], add_row(tile, 0, barn));
    } else if (tile->crop[0] == tile->crop[1]) {
        for (int rotation = 0; rotation < 2; rotation++) { // a half turn changes no worth
            double_bounds(&bounds, each, add_row(tile, rotation, barn));
        }
    } else {
        add_mixed(tile, barn, each);
    }
}

void appraise(const Position *position, const Hand *hand, const Tastes *tastes) {
    const Player *player = mover(position);
    uint32_t crops = 0;
    int wilds = 0;
    for (int i = 0; i < hand->count; i++) {
        crops |= hand->tiles[i]->crops;
        wilds |= hand->tiles[i]->wild;
    }
    for (int i = 0; i < player->small_count; i++) {
        crops |= player->small[i]->crops;
        wilds |= player->small[i]->wild;
    }
    outlook_start(&outlook, position, tastes, position->seat);
    bounds_start(&bounds, &outlook, wilds ? (1U << position->setup->crops) - 1 : crops);
    if (wilds) {
        bounds_for_wilds(&bounds);
    }
    row_count = 0;
    given = 0;
    for (int i = 0; i < hand->count; i++) {
        if (index_of(hand->tiles[i], hand->tiles, i) < 0) {
            add_tile(hand->tiles[i]);
        }
    }
    for (int i = 0; i < player->small_count; i++) {
        if (i == 0 || player->small[i] != player->small[i - 1]) {
            add_tile(player->small[i]);
        }
    }
}

void start_weighing(const Position *position, const Tastes *tastes) {
    outlook_start(&outlook, position, tastes, position->seat);
    weights_start(&bounds.weights, &outlook);
}

const Outlook *appraised(void) {
    return &outlook;
}

static int farm_gain(const Survey *survey) {
    const Position *position = outlook.position;
    int gain = 0;
    for (int i = 0; i < survey->count; i++) {
        Area area = survey->areas[i];
        if (area.farm) {
            int grown = area.size - position->board.size[position->board.site[area.farm]];
            CropWeights weights = bounds.weights.crops[area.crop];
            gain +=
                grown * (is_own(position, area.farm) ? weights.farm_square : -weights.rival_square);
        }
    }
    return gain;
}

static int weigh_closely(Move *move, const Barn *barn) {
    const Position *position = outlook.position;
    Survey survey;
    board_survey(&position->board, move, FOR_WEIGHING, &survey);
    if (survey.joins_farms) {
        return NO_PLACE;
    }
    if (move->tile->wild) {
        name_for_points(position, move, &survey);
    }
    // For each way of scoring, the points that the squares with a bit in it give up.
    int given_up[SCORINGS];
    given_up[0] = 0;
    int best = 0;
    int point = bounds.weights.plain.point;
    for (int part = 0; part < move->tile->size; part++) {
        int points = point * victory_points(position, move, &survey, part);
        for (int choice = 1 << part; choice < 2 << part; choice++) {
            given_up[choice] = given_up[choice - (1 << part)] + points;
            bool better =
                barn->worth[choice] - given_up[choice] > barn->worth[best] - given_up[best];
            best = barn->worth[choice] > 0 && better ? choice : best;
        }
    }
    move->barn = (uint8_t)best;
    move->named = best & move->tile->wild ? barn->named[best] : move->named;
    int scored = given_up[(1 << move->tile->size) - 1] - given_up[best] + barn->worth[best];
    int spent = cost_of(move->tile) + needs_shim(&position->board, move) * bounds.weights.shim;
    int worth = scored + point * bonuses_under(position, move) + farm_gain(&survey) - spent;
    return max(-MOST_WORTH, min(worth, MOST_WORTH));
}

int weigh(Move *move) {
    Barn barn;
    weigh_barn(move->tile, &barn);
    return eighths_of(&bounds.weights, weigh_closely(move, &barn));
}

void name_best(Move *move) {
    if (move->barn & move->tile->wild) {
        Barn barn;
        weigh_barn(move->tile, &barn);
        move->named = barn.named[move->barn];
    } else if (move->tile->wild) {
        Survey survey;
        board_survey(&outlook.position->board, move, FOR_WEIGHING, &survey);
        name_for_points(outlook.position, move, &survey);
    }
}

// Among equals, chance decides.
static Row *highest_row(Rng *rng) {
    Row *best[sizeof rows / sizeof rows[0]];
    int most = NO_PLACE;
    int count = 0;
    for (int i = 0; i < row_count; i++) {
        count = rows[i].most > most ? 0 : count;
        most = max(most, rows[i].most);
        best[count] = &rows[i];
        count += rows[i].most == most;
    }
    return most == NO_PLACE ? 0 : best[rng_below(rng, count)];
}

// Among equals, the first from a point that chance picks.
static int highest_square(const Row *row, int end, Rng *rng) {
    Lanes start = all(MARGIN + rng_below(rng, end - MARGIN));
    Lanes squares = (Lanes){0, 1, 2, 3, 4, 5, 6, 7} + MARGIN;
    Lanes best = all(0);
    for (int at = MARGIN; at < end; at += LANES, squares += LANES) {
        Lanes rank = squares + ((squares <= start) & PLANE);
        best = higher(best, (load(row->bounds, at) == all(row->most)) & rank);
    }
    return highest(best) % PLANE;
}

static void set_bound(Row *row, int square, int worth, int end) {
    Lanes most = all(NO_PLACE);
    row->bounds[square] = (int16_t)worth;
    for (int at = MARGIN; at < end; at += LANES) {
        most = higher(most, load(row->bounds, at));
    }
    row->most = highest(most);
}

int next_best(Move *move, Rng *rng) {
    int end = outlook.position->board.end;
    if (given) {
        set_bound(given, given_square, NO_PLACE, end);
        given = 0;
    }
    for (Row *row = highest_row(rng); row; row = highest_row(rng)) {
        int square = highest_square(row, end, rng);
        *move = (Move){.tile = row->tile};
        set_swept(move, row->rotation, square);
        int worth = weigh_closely(move, row->barn);
        if (worth >= row->most) {
            given = row;
            given_square = square;
            return eighths_of(&bounds.weights, worth);
        }
        set_bound(row, square, worth, end);
    }
    *move = (Move){0};
    return NO_PLACE;
}
