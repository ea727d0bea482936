#include "bounds.h"

enum { RIVAL = 512 }; // above any sum of the player's own areas

// What each square brings to a tile that joins its area, and what covering it is worth.
static void weigh_squares(Bounds *bounds, int16_t *unfarmed, int16_t *farmed) {
    const Board *board = &bounds->position->board;
    Lanes first_farm = all(farm_of(bounds->position->seat, 0));
    for (int at = MARGIN; at < board->end; at += LANES) {
        Lanes farm = load(board->farm, at);
        Lanes size = lower(load(board->size, at), all(LARGEST_AREA));
        Lanes hanging = lower(load(board->hanging, at), all(LARGEST_AREA));
        Lanes none = farm == NO_FARM;
        Lanes own = (farm >= first_farm) & (farm < first_farm + MAX_FARMS);
        store(unfarmed, at, size & none);
        store(farmed, at, choose(own, size, ~none & RIVAL));
        store(bounds->ground, at,
              choose(own, all(-bounds->farm_square), hanging * all(bounds->rival_square)));
        store(bounds->cut, at, ~none & (hanging - 1));
    }
}

static void join_areas(Bounds *bounds, uint32_t crops, const int16_t *unfarmed,
                       const int16_t *farmed) {
    const Board *board = &bounds->position->board;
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
            store(bounds->unfarmed[crop], at, free_squares);
            store(bounds->farmed[crop], at, farm_squares);
        }
    }
}

void bounds_start(Bounds *bounds, const Outlook *outlook, uint32_t crops) {
    static Plane unfarmed;
    static Plane farmed;
    bounds->position = outlook->position;
    bounds->farm_square = in_eighths(outlook->farm_square);
    bounds->rival_square = in_eighths(outlook->rival_square);
    bounds->small_tile = in_eighths(outlook->small_tile);
    weigh_squares(bounds, unfarmed, farmed);
    join_areas(bounds, crops, unfarmed, farmed);
    fitting_start(&bounds->fitting, bounds->position);
}

typedef struct {
    Lanes sure, hoped;
} Joining;

static inline Joining joining(const Bounds *bounds, int crop, int barn, int at) {
    Lanes closed = all(-farms_are_closed(bounds->position->setup));
    Lanes unfarmed = load(bounds->unfarmed[crop], at);
    Lanes farmed = load(bounds->farmed[crop], at);
    Lanes own = farmed & (RIVAL - 1);
    Lanes rival = farmed >= RIVAL;
    Lanes points = (unfarmed + (own & ~closed)) * POINT;
    Lanes gained = (own != 0) & (unfarmed * all(bounds->farm_square));
    Lanes given = rival & (unfarmed * all(bounds->rival_square));
    // Between two farms, a cut may hand the rival's squares to the player.
    Lanes captured = rival & (own != 0) & all(LARGEST_AREA * bounds->farm_square);
    return (Joining){
        .sure = higher(points & ~(closed & (farmed != 0)), all(barn)) + gained - given,
        .hoped = higher(points, all(barn)) + gained + captured,
    };
}

void face_bounds(const Bounds *bounds, int crop, int barn, FaceBounds *face) {
    for (int at = MARGIN, end = bounds->position->board.end; at < end; at += LANES) {
        Joining both = joining(bounds, crop, barn, at);
        store(face->sure, at, both.sure);
        store(face->hoped, at, both.hoped);
    }
}

// Adds what covering the squares and spending a shim are worth.
UNROLLED Lanes bound_at(const Bounds *bounds, const Sweep *sweep, int at, Fit fit, Lanes worth) {
    for (int part = 0; part < sweep->size; part++) {
        worth += load(bounds->ground, at + sweep->step[part]);
    }
    worth -= fit.shimmed & all(bounds->small_tile);
    return choose(fit.fits, worth, all(NO_PLACE));
}

static inline Lanes note(Row *row, int at, Lanes bound, Lanes most) {
    store(row->bounds, at, bound);
    return higher(most, bound);
}

// A sweep stops where the tile would leave the field.
static void finish(const Bounds *bounds, Row *row, int at, Lanes most) {
    for (; at < bounds->position->board.end; at += LANES) {
        store(row->bounds, at, all(NO_PLACE));
    }
    row->most = highest(most);
}

void small_bounds(const Bounds *bounds, int barn, Row *row) {
    Sweep sweep = sweep_of(&bounds->fitting, row->tile, 0, 1);
    Lanes most = all(NO_PLACE);
    for (int at = MARGIN, crop = row->tile->crop[0]; at < sweep.end; at += LANES) {
        Lanes worth = joining(bounds, crop, barn, at).sure - all(bounds->small_tile);
        most = note(row, at, bound_at(bounds, &sweep, at, fit_at(&sweep, at), worth), most);
    }
    row->most = highest(most);
}

// `first` is the face on the sweep's first square.
UNROLLED Lanes mixed_bound(const Bounds *bounds, const Sweep *sweep, const FaceBounds faces[2],
                           int first, int at) {
    Lanes worth = all(0);
    for (int part = 0; part < 2; part++) {
        const FaceBounds *face = &faces[part ^ first];
        int square = at + sweep->step[part];
        Lanes freed = load(bounds->cut, at + sweep->step[1 - part]) * POINT;
        worth += choose(under(sweep, at, 1 - part) == sweep->crop[part],
                        load(face->hoped, square) + freed, load(face->sure, square));
    }
    return bound_at(bounds, sweep, at, fit_at(sweep, at), worth);
}

void mixed_bounds(const Bounds *bounds, const FaceBounds faces[2], Row rows[2]) {
    // The two cover the same squares, so they share most of the work.
    Sweep sweep = sweep_of(&bounds->fitting, rows[0].tile, rows[0].rotation, 2);
    Sweep turned = sweep;
    turned.crop[0] = sweep.crop[1];
    turned.crop[1] = sweep.crop[0];
    Lanes most[] = {all(NO_PLACE), all(NO_PLACE)};
    int at = MARGIN;
    for (; at < sweep.end; at += LANES) {
        Lanes one = mixed_bound(bounds, &sweep, faces, 0, at);
        Lanes other = mixed_bound(bounds, &turned, faces, 1, at);
        most[0] = note(&rows[0], at, one, most[0]);
        most[1] = note(&rows[1], at, other, most[1]);
    }
    finish(bounds, &rows[0], at, most[0]);
    finish(bounds, &rows[1], at, most[1]);
}

void double_bounds(const Bounds *bounds, const int *barn, Row *row) {
    Tile tile = row->tile;
    Sweep sweep = sweep_of(&bounds->fitting, tile, row->rotation, 2);
    Lanes closed = all(-farms_are_closed(bounds->position->setup));
    Lanes most = all(NO_PLACE);
    int crop = tile->crop[0];
    int at = MARGIN;
    for (; at < sweep.end; at += LANES) {
        int first = at + sweep.step[0];
        int second = at + sweep.step[1];
        Lanes near = load(bounds->unfarmed[crop], first);
        Lanes far = load(bounds->unfarmed[crop], second);
        Lanes farmed =
            higher(load(bounds->farmed[crop], first), load(bounds->farmed[crop], second));
        Lanes own = farmed & (RIVAL - 1);
        Lanes points = ((near + far + own) * POINT) & ~(closed & (farmed != 0));
        Lanes worth = higher(points, all(barn[0])) + higher(points, all(barn[1]));
        worth += (own != 0) & ((near + far) * all(bounds->farm_square));
        worth -= (farmed >= RIVAL) & (higher(near, far) * all(bounds->rival_square));
        most = note(row, at, bound_at(bounds, &sweep, at, fit_at(&sweep, at), worth), most);
    }
    finish(bounds, row, at, most);
}

// For all of a tile's squares that show this crop, as if they lay in one area.
static inline Lanes crop_bound(const Bounds *bounds, const Sweep *sweep, Tile tile, int crop,
                               const int *barn, int at) {
    Lanes joined = all(0);
    Lanes own = all(0);
    Lanes given = all(0);   // the least that a rival's farm gains, if the tile cuts nothing
    Lanes freed = all(0);   // the most that the tile cuts off from farms
    Lanes touched = all(0); // whether it covers this crop anywhere
    for (int part = 0; part < sweep->size; part++) {
        int square = at + sweep->step[part];
        Lanes covers_crop = under(sweep, at, part) == all(crop);
        touched |= covers_crop;
        freed += covers_crop & load(bounds->cut, square);
        if (tile->crop[part] == crop) {
            Lanes unfarmed = load(bounds->unfarmed[crop], square);
            Lanes farmed = load(bounds->farmed[crop], square);
            joined += unfarmed;
            own = higher(own, farmed & (RIVAL - 1));
            given = higher(given, (farmed >= RIVAL) & unfarmed);
        }
    }
    joined = lower(joined + freed, all(2 * LARGEST_AREA));
    Lanes closed = all(-farms_are_closed(bounds->position->setup));
    Lanes points = lower(joined + (own & ~closed), all(4 * LARGEST_AREA)) * POINT;
    Lanes worth = (own != 0) & (joined * all(bounds->farm_square));
    worth -= ~touched & (given * all(bounds->rival_square));
    for (int part = 0; part < sweep->size; part++) {
        if (tile->crop[part] == crop) {
            Lanes at_farm = load(bounds->farmed[crop], at + sweep->step[part]) != 0;
            worth += higher(points & ~(closed & at_farm & ~touched), all(barn[part]));
        }
    }
    return worth;
}

void shaped_bounds(const Bounds *bounds, const int *barn, Row *row) {
    Tile tile = row->tile;
    Sweep sweep = sweep_of(&bounds->fitting, tile, row->rotation, tile->size);
    uint32_t crops = tile->crops;
    Lanes most = all(NO_PLACE);
    int at = MARGIN;
    for (; at < sweep.end; at += LANES) {
        Fit fit = fit_at(&sweep, at);
        Lanes worth = all(tile->wild ? LARGEST_AREA * POINT : 0); // so that each is looked at
        // On a field in play, few places are level enough for so many squares.
        for (uint32_t left = any(fit.fits) ? crops : 0; left; left &= left - 1) {
            worth += crop_bound(bounds, &sweep, tile, __builtin_ctz(left), barn, at);
        }
        most = note(row, at, bound_at(bounds, &sweep, at, fit, worth), most);
    }
    finish(bounds, row, at, most);
}
