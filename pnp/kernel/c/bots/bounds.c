// The bounds for single squares and dominoes, and what all bounds are made from.
#include "row.h"

// Those of the mover and of partners.
static inline Lanes own_farms(const Position *position, Lanes farm) {
    const Setup *setup = position->setup;
    Lanes own = all(0);
    for (int seat = setup->side_of[position->seat]; seat < setup->players; seat += setup->sides) {
        own |= (farm >= all(farm_of(seat, 0))) & (farm < all(farm_of(seat + 1, 0)));
    }
    return own;
}

// What each square brings to a tile that joins its area, and what covering it is worth.
static void weigh_squares(Bounds *bounds, int16_t *unfarmed, int16_t *farmed) {
    const Setup *setup = bounds->position->setup;
    const Board *board = &bounds->position->board;
    CropWeights plain = bounds->weights.plain;
    uint32_t unusual = bounds->weights.unusual & board->farmed;
    for (int at = MARGIN, end = board->end; at < end; at += LANES) {
        Lanes point = all(plain.point);
        Lanes farm_square = all(plain.farm_square);
        Lanes rival_square = all(plain.rival_square);
        for (uint32_t left = unusual; left; left &= left - 1) {
            CropWeights weights = bounds->weights.crops[__builtin_ctz(left)];
            Lanes shown = load(board->crop, at) == all(__builtin_ctz(left));
            point = choose(shown, all(weights.point), point);
            farm_square = choose(shown, all(weights.farm_square), farm_square);
            rival_square = choose(shown, all(weights.rival_square), rival_square);
        }
        Lanes farm = load(board->farm, at);
        Lanes size = lower(load(board->size, at), all(LARGEST_AREA));
        Lanes hanging = lower(load(board->hanging, at), all(LARGEST_AREA));
        Lanes none = farm == NO_FARM;
        Lanes own = own_farms(bounds->position, farm);
        Lanes cut = ~none & (hanging - 1);
        Lanes uncovered = load(board->height, at) == load(setup->field.height, at);
        Lanes bonus = (uncovered & load(setup->bonus, at)) * plain.point;
        store(unfarmed, at, size & none);
        store(farmed, at, choose(own, size, ~none & RIVAL));
        store(bounds->ground, at, bonus + choose(own, -farm_square, hanging * rival_square));
        store(bounds->cut, at, cut);
        store(bounds->freed, at, cut * point);
    }
}

static void join_areas(Bounds *bounds, uint32_t crops, const int16_t *unfarmed,
                       const int16_t *farmed) {
    const Board *board = &bounds->position->board;
    for (int at = MARGIN; at < board->end; at += LANES) {
        const int around[] = {at + 1, at + board->stride, at - 1, at - board->stride};
        Lanes shown[4];
        Lanes free_beside[4];
        Lanes farmed_beside[4];
        for (int side = 0; side < 4; side++) {
            free_beside[side] = load(unfarmed, around[side]);
            farmed_beside[side] = load(farmed, around[side]);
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
                free_squares += joins & free_beside[side];
                farm_squares += joins & farmed_beside[side];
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
    weights_start(&bounds->weights, outlook);
    weigh_squares(bounds, unfarmed, farmed);
    join_areas(bounds, crops, unfarmed, farmed);
    fitting_start(&bounds->fitting, bounds->position);
}

typedef struct {
    Lanes sure, hoped;
} Joining;

// One square of a tile. As a local value it stays in registers while a plane is written.
typedef struct {
    const int16_t *unfarmed, *farmed;
    Lanes point, farm_square, rival_square, largest_farm, barn, closed;
} Face;

static inline Face face_of(const Bounds *bounds, int crop, int barn) {
    CropWeights weights = bounds->weights.crops[crop];
    return (Face){
        .unfarmed = bounds->unfarmed[crop],
        .farmed = bounds->farmed[crop],
        .point = all(weights.point),
        .farm_square = all(weights.farm_square),
        .rival_square = all(weights.rival_square),
        .largest_farm = all(weights.largest * weights.farm_square),
        .barn = all(barn),
        .closed = all(-farms_are_closed(bounds->position->setup)),
    };
}

static inline Joining joining(const Face *face, int at) {
    Lanes unfarmed = load(face->unfarmed, at);
    Lanes farmed = load(face->farmed, at);
    Lanes own = farmed & (RIVAL - 1);
    Lanes rival = farmed >= RIVAL;
    Lanes points = (unfarmed + (own & ~face->closed)) * face->point;
    Lanes gained = (own != 0) & (unfarmed * face->farm_square);
    Lanes given = rival & (unfarmed * face->rival_square);
    // Between two farms, a cut may hand the rival's squares to the player.
    Lanes captured = rival & (own != 0) & face->largest_farm;
    return (Joining){
        .sure = higher(points & ~(face->closed & (farmed != 0)), face->barn) + gained - given,
        .hoped = higher(points, face->barn) + gained + captured,
    };
}

void face_bounds(const Bounds *bounds, int crop, int barn, FaceBounds *planes) {
    Face face = face_of(bounds, crop, barn);
    for (int at = MARGIN, end = bounds->position->board.end; at < end; at += LANES) {
        Joining both = joining(&face, at);
        store(planes->sure, at, both.sure);
        store(planes->hoped, at, both.hoped);
    }
}

void small_bounds(const Bounds *bounds, int barn, Row *row) {
    Sweep sweep = sweep_of(&bounds->fitting, row->tile, 0, 1);
    Lanes most = all(NO_PLACE);
    Face face = face_of(bounds, row->tile->crop[0], barn);
    Lanes cost = all(row->cost);
    for (int at = MARGIN; at < sweep.end; at += LANES) {
        Lanes worth = joining(&face, at).sure - cost;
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
        Lanes freed = load(bounds->freed, at + sweep->step[1 - part]);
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
    CropWeights weights = bounds->weights.crops[crop];
    int at = MARGIN;
    for (; at < sweep.end; at += LANES) {
        int first = at + sweep.step[0];
        int second = at + sweep.step[1];
        Lanes near = load(bounds->unfarmed[crop], first);
        Lanes far = load(bounds->unfarmed[crop], second);
        Lanes farmed =
            higher(load(bounds->farmed[crop], first), load(bounds->farmed[crop], second));
        Lanes own = farmed & (RIVAL - 1);
        Lanes points = ((near + far + own) * weights.point) & ~(closed & (farmed != 0));
        Lanes worth = higher(points, all(barn[0])) + higher(points, all(barn[1]));
        worth += (own != 0) & ((near + far) * weights.farm_square);
        worth -= (farmed >= RIVAL) & (higher(near, far) * weights.rival_square);
        most = note(row, at, bound_at(bounds, &sweep, at, fit_at(&sweep, at), worth), most);
    }
    finish(bounds, row, at, most);
}
