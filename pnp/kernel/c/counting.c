#include "counting.h"

#include "fitting.h"

// Where placements must be looked at one by one: beside the farms of a crop that has several.
typedef struct {
    Plane beside[MAX_CROPS];  // one of the crop's farms beside the square
    Plane between[MAX_CROPS]; // whether there is another
} Borders;

static void find_borders(const Board *board, Borders *borders) {
    for (uint32_t left = board->shared; left; left &= left - 1) {
        int crop = __builtin_ctz(left);
        for (int at = MARGIN; at < board->end; at += LANES) {
            Lanes beside = all(NO_FARM);
            Lanes between = all(0);
            for (int side = 0; side < 4; side++) {
                int other = neighbour(board, at, side);
                Lanes farm = load(board->farm, other) & (load(board->crop, other) == all(crop));
                between |= (farm != NO_FARM) & (beside != NO_FARM) & (farm != beside);
                beside = higher(beside, farm);
            }
            store(borders->beside[crop], at, beside);
            store(borders->between[crop], at, between);
        }
    }
}

static inline Lanes may_join(const Borders *borders, const Sweep *sweep, Tile tile, int at) {
    Lanes doubt = all(0);
    for (int part = 0; part < sweep->size; part++) {
        int crop = tile->crop[part];
        if (!((sweep->fitting->board->shared >> crop) & 1)) {
            continue;
        }
        Lanes farm = load(borders->beside[crop], at + sweep->step[part]);
        doubt |= load(borders->between[crop], at + sweep->step[part]);
        for (int earlier = 0; earlier < part; earlier++) {
            Lanes other = load(borders->beside[crop], at + sweep->step[earlier]);
            Lanes same_crop = sweep->crop[earlier] == sweep->crop[part];
            doubt |= same_crop & (farm != NO_FARM) & (other != NO_FARM) & (farm != other);
        }
    }
    return doubt;
}

UNROLLED int count_tile(const Fitting *fitting, const Borders *borders, Tile tile, int size) {
    Move move = {.tile = tile};
    bool is_near_farms = tile->crops & fitting->board->shared;
    Lanes counts = all(0);
    int count = 0;
    for (int rotation = 0; rotation < tile->rotations; rotation++) {
        Sweep sweep = sweep_of(fitting, tile, rotation, size);
        for (int at = MARGIN; at < sweep.end; at += LANES) {
            Lanes fits = fit_at(&sweep, at).fits;
            counts -= fits;
            if (!is_near_farms) {
                continue;
            }
            Lanes doubt = fits & may_join(borders, &sweep, tile, at);
            for (int lane = any(doubt) ? 0 : LANES; lane < LANES; lane++) {
                set_swept(&move, rotation, at + lane);
                count -= doubt[lane] && board_joins_farms(fitting->board, &move);
            }
        }
    }
    return count + sum_of(counts);
}

int count_placements(const Position *position, const Hand *hand, int enough) {
    static Borders borders;
    static Fitting fitting;
    const Player *player = mover(position);
    find_borders(&position->board, &borders);
    fitting_start(&fitting, position);
    int count = 0;
    for (int i = 0; i < hand->count && count <= enough; i++) {
        Tile tile = hand->tiles[i];
        if (index_of(tile, hand->tiles, i) < 0) {
            count += tile->size == 2 ? count_tile(&fitting, &borders, tile, 2)
                                     : count_tile(&fitting, &borders, tile, tile->size);
        }
    }
    for (int i = 0; i < player->small_count; i++) {
        if (index_of(player->small[i], player->small, i) < 0) {
            count += count_tile(&fitting, &borders, player->small[i], 1);
        }
    }
    return count;
}
