// The bounds for shaped tiles, and for those with a wild.
#include "row.h"

// For all of a tile's squares that show this crop, as if they lay in one area.
static inline Lanes crop_bound(const Bounds *bounds, const Sweep *sweep, Tile tile, int crop,
                               const int *barn, int at) {
    CropWeights weights = bounds->weights.crops[crop];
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
    joined = lower(joined + freed, all(2 * weights.largest));
    Lanes closed = all(-farms_are_closed(bounds->position->setup));
    Lanes points = lower(joined + (own & ~closed), all(4 * weights.largest)) * weights.point;
    Lanes worth = (own != 0) & (joined * weights.farm_square);
    worth -= ~touched & (given * weights.rival_square);
    for (int part = 0; part < sweep->size; part++) {
        if (tile->crop[part] == crop) {
            Lanes at_farm = load(bounds->farmed[crop], at + sweep->step[part]) != 0;
            worth += higher(points & ~(closed & at_farm & ~touched), all(barn[part]));
        }
    }
    return worth;
}

// A square of this crop, and those beside it that count for the player.
static inline Lanes counted_at(const Bounds *bounds, int crop, int at) {
    Lanes own = all(farms_are_closed(bounds->position->setup) ? 0 : RIVAL - 1);
    return load(bounds->unfarmed[crop], at) + (load(bounds->farmed[crop], at) & own);
}

void bounds_for_wilds(Bounds *bounds) {
    const Board *board = &bounds->position->board;
    for (int at = MARGIN; at < board->end; at += LANES) {
        Lanes named = all(0);
        for (int crop = 0; crop < bounds->position->setup->crops; crop++) {
            int16_t point = bounds->weights.crops[crop].point;
            Lanes covered = load(board->crop, at) == all(crop);
            Lanes squares = counted_at(bounds, crop, at);
            squares += covered & (squares > 1); // the wild takes the place of one
            named = higher(named, squares * point);
        }
        store(bounds->named, at, named);
    }
}

static inline Lanes wild_bound(const Bounds *bounds, const Sweep *sweep, Tile tile, int wild,
                               int at) {
    Lanes points = load(bounds->named, at + sweep->step[wild]);
    // Named as one of the tile's own crops, it may also touch what those squares join.
    for (uint32_t left = tile->crops; left; left &= left - 1) {
        int crop = __builtin_ctz(left);
        CropWeights weights = bounds->weights.crops[crop];
        Lanes squares = all(0);
        for (int part = 0; part < sweep->size; part++) {
            if (part == wild || tile->crop[part] == crop) {
                squares += counted_at(bounds, crop, at + sweep->step[part]);
            }
        }
        points = higher(points, lower(squares, all(4 * weights.largest)) * weights.point);
    }
    for (int part = 0; part < sweep->size; part++) {
        points += load(bounds->freed, at + sweep->step[part]);
    }
    return points;
}

RARELY void general_bounds(const Bounds *bounds, const int *barn, Row *row) {
    Tile tile = row->tile;
    Sweep sweep = sweep_of(&bounds->fitting, tile, row->rotation, tile->size);
    Lanes most = all(NO_PLACE);
    int at = MARGIN;
    for (; at < sweep.end; at += LANES) {
        Fit fit = fit_at(&sweep, at);
        Lanes worth = all(-row->cost);
        // On a field in play, few places are level enough for many squares.
        if (any(fit.fits)) {
            for (uint32_t left = tile->crops; left; left &= left - 1) {
                worth += crop_bound(bounds, &sweep, tile, __builtin_ctz(left), barn, at);
            }
            if (tile->wild) {
                int wild = wild_part(tile);
                worth += higher(wild_bound(bounds, &sweep, tile, wild, at), all(barn[wild]));
            }
        }
        most = note(row, at, bound_at(bounds, &sweep, at, fit, worth), most);
    }
    finish(bounds, row, at, most);
}
