#include "heat.h"

enum { RIVAL = 512 }; // above any sum of the player's own areas

// What each square brings to a half that joins its area, and what covering it is worth.
static void weigh_squares(Heat *heat, int16_t *unfarmed, int16_t *farmed) {
    const Board *board = &heat->position->board;
    Lanes first_farm = all(farm_of(heat->position->seat, 0));
    for (int at = MARGIN; at < board->end; at += LANES) {
        Lanes farm = load(board->farm, at);
        Lanes size = lower(load(board->size, at), all(LARGEST_AREA));
        Lanes hanging = lower(load(board->hanging, at), all(LARGEST_AREA));
        Lanes none = farm == NO_FARM;
        Lanes own = (farm >= first_farm) & (farm < first_farm + MAX_FARMS);
        store(unfarmed, at, size & none);
        store(farmed, at, choose(own, size, ~none & RIVAL));
        store(heat->ground, at,
              choose(own, all(-heat->farm_square), hanging * all(heat->rival_square)));
        store(heat->cut, at, ~none & ((hanging - 1) * POINT));
    }
}

static void join_areas(Heat *heat, uint32_t crops, const int16_t *unfarmed, const int16_t *farmed) {
    const Board *board = &heat->position->board;
    for (int at = MARGIN; at < board->end; at += LANES) {
        const int around[] = {at + 1, at + board->stride, at - 1, at - board->stride};
        Lanes shown[4];
        for (int side = 0; side < 4; side++) {
            // An area counts once, however many sides it touches.
            shown[side] = load(board->crop, around[side]);
            for (int earlier = 0; earlier < side; earlier++) {
                shown[side] |=
                    (load(board->area, around[side]) == load(board->area, around[earlier])) &
                    (shown[earlier] != NO_CROP);
            }
        }
        for (uint32_t left = crops; left; left &= left - 1) {
            int crop = __builtin_ctz(left);
            Lanes free_squares = all(1);
            Lanes farm_squares = all(0);
            for (int side = 0; side < 4; side++) {
                Lanes joins = shown[side] == all(crop);
                free_squares += joins & load(unfarmed, around[side]);
                farm_squares += joins & load(farmed, around[side]);
            }
            store(heat->unfarmed[crop], at, free_squares);
            store(heat->farmed[crop], at, farm_squares);
        }
    }
}

static void find_pairs(const Heat *heat, Axis *axis, int step) {
    const Board *board = &heat->position->board;
    Lanes bridged = all(mover(heat->position)->small_count > 0);
    axis->step = step;
    for (int near = MARGIN; near < board->end; near += LANES) {
        int far = near + step;
        Lanes open = open_lanes(board, near) & open_lanes(board, far);
        Lanes rise = open & (load(board->height, far) - load(board->height, near));
        Lanes shim = (rise != 0) & all(heat->small_tile);
        store(axis->even, near, open & (rise <= bridged) & (rise >= -bridged));
        store(axis->near_shim, near, rise > 0);
        store(axis->far_shim, near, rise < 0);
        store(axis->ground, near, load(heat->ground, near) + load(heat->ground, far) - shim);
    }
}

void heat_start(Heat *heat, const Outlook *outlook, uint32_t crops) {
    static Plane unfarmed;
    static Plane farmed;
    heat->position = outlook->position;
    heat->farm_square = heat_of(outlook->farm_square);
    heat->rival_square = heat_of(outlook->rival_square);
    heat->small_tile = heat_of(outlook->small_tile);
    weigh_squares(heat, unfarmed, farmed);
    join_areas(heat, crops, unfarmed, farmed);
    find_pairs(heat, &heat->axes[0], 1);
    find_pairs(heat, &heat->axes[1], heat->position->board.stride);
}

typedef struct {
    Lanes sure, hoped;
} Joining;

static inline Joining joining(const Heat *heat, int crop, int barn, int at) {
    Lanes closed = all(-heat->position->setup->closed_farms);
    Lanes unfarmed = load(heat->unfarmed[crop], at);
    Lanes farmed = load(heat->farmed[crop], at);
    Lanes own = farmed & (RIVAL - 1);
    Lanes rival = farmed >= RIVAL;
    Lanes points = (unfarmed + (own & ~closed)) * POINT;
    Lanes gained = (own != 0) & (unfarmed * all(heat->farm_square));
    Lanes given = rival & (unfarmed * all(heat->rival_square));
    // Between two farms, a cut may hand the rival's squares to the player.
    Lanes captured = rival & (own != 0) & all(LARGEST_AREA * heat->farm_square);
    return (Joining){
        .sure = higher(points & ~(closed & (farmed != 0)), all(barn)) + gained - given,
        .hoped = higher(points, all(barn)) + gained + captured,
    };
}

void half_heat(const Heat *heat, int crop, int barn, HalfHeat *half) {
    half->crop = crop;
    for (int at = MARGIN, end = heat->position->board.end; at < end; at += LANES) {
        Joining both = joining(heat, crop, barn, at);
        store(half->sure, at, both.sure);
        store(half->hoped, at, both.hoped);
    }
}

static Lanes note(int16_t *plane, int at, Lanes fits, Lanes worth, Lanes most) {
    Lanes heat = choose(fits, worth, all(NO_PLACE));
    store(plane, at, heat);
    return higher(most, heat);
}

int small_heat(const Heat *heat, int crop, int barn, int16_t *plane) {
    const Board *board = &heat->position->board;
    Lanes most = all(NO_PLACE);
    for (int at = MARGIN; at < board->end; at += LANES) {
        Lanes fits = open_lanes(board, at) & (load(board->crop, at) != all(crop));
        Lanes ground = load(heat->ground, at) - all(heat->small_tile);
        most = note(plane, at, fits, joining(heat, crop, barn, at).sure + ground, most);
    }
    return highest(most);
}

static Lanes pair_fits(const Axis *axis, int near, Lanes near_on_own, Lanes far_on_own) {
    Lanes barred =
        (near_on_own & ~load(axis->near_shim, near)) | (far_on_own & ~load(axis->far_shim, near));
    return load(axis->even, near) & ~barred;
}

int mixed_heat(const Heat *heat, const Axis *axis, const HalfHeat *near, const HalfHeat *far,
               int16_t *plane) {
    const Board *board = &heat->position->board;
    Lanes near_crop = all(near->crop);
    Lanes far_crop = all(far->crop);
    Lanes most = all(NO_PLACE);
    for (int at = MARGIN, end = board->end, step = axis->step; at < end; at += LANES) {
        int next = at + step;
        Lanes under_near = load(board->crop, at);
        Lanes under_far = load(board->crop, next);
        Lanes worth = load(axis->ground, at);
        worth += choose(under_far == near_crop, load(near->hoped, at) + load(heat->cut, next),
                        load(near->sure, at));
        worth += choose(under_near == far_crop, load(far->hoped, next) + load(heat->cut, at),
                        load(far->sure, next));
        Lanes fits = pair_fits(axis, at, under_near == near_crop, under_far == far_crop);
        most = note(plane, at, fits, worth, most);
    }
    return highest(most);
}

int double_heat(const Heat *heat, const Axis *axis, int crop, const int barn[2], int16_t *plane) {
    const Board *board = &heat->position->board;
    Lanes closed = all(-heat->position->setup->closed_farms);
    Lanes most = all(NO_PLACE);
    for (int at = MARGIN; at < board->end; at += LANES) {
        int next = at + axis->step;
        Lanes near = load(heat->unfarmed[crop], at);
        Lanes far = load(heat->unfarmed[crop], next);
        Lanes farmed = higher(load(heat->farmed[crop], at), load(heat->farmed[crop], next));
        Lanes own = farmed & (RIVAL - 1);
        Lanes points = ((near + far + own) * POINT) & ~(closed & (farmed != 0));
        Lanes worth = higher(points, all(barn[0])) + higher(points, all(barn[1]));
        worth += (own != 0) & ((near + far) * all(heat->farm_square));
        worth -= (farmed >= RIVAL) & (higher(near, far) * all(heat->rival_square));
        Lanes fits = pair_fits(axis, at, load(board->crop, at) == all(crop),
                               load(board->crop, next) == all(crop));
        most = note(plane, at, fits, worth + load(axis->ground, at), most);
    }
    return highest(most);
}
