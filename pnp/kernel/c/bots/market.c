#include "market.h"

#include "bounds.h"

enum {
    LASTING = 300,            // of a good place on the field, once the rivals have had their turns
    DOUBLE_BONUS = 5 * POINT, // for two squares of one crop, or a wild: each also scores the other
    HELD_ALREADY = 800,       // what is left of a square's worth if the hand has its crop
};

typedef int FaceWorths[WILD + 1][MAX_BARN_SYMBOLS + 1];

static uint32_t crops_kept(const Hand *hand, Tile laid) {
    int gone = index_of(laid, hand->tiles, hand->count);
    uint32_t crops = 0;
    for (int i = 0; i < hand->count; i++) {
        crops |= i == gone ? 0 : hand->tiles[i]->crops;
    }
    return crops;
}

static void weigh_faces(const View *view, const Move *move, const Tastes *tastes,
                        FaceWorths worths) {
    static Position after;
    static Bounds bounds;
    static const Shape single = {.size = 1};
    Row row = {0};
    Outlook outlook;
    Turn turn;
    const Setup *setup = view->position->setup;
    position_copy(&after, view->position);
    position_apply(&after, move, &turn);
    after.seat = turn.seat;
    after.pile_size = max(0, after.pile_size - setup->players);
    outlook_start(&outlook, &after, tastes, after.seat);
    bounds_start(&bounds, &outlook, (1U << setup->crops) - 1);
    uint32_t kept = crops_kept(view->hand, move->tile);
    for (int crop = 0; crop < setup->crops; crop++) {
        TileEntry face = {.size = 1, .crop = {crop}, .shape = &single};
        row.tile = &face;
        small_bounds(&bounds, 0, &row);
        int field = eighths_of(&bounds.weights, max(0, row.most)) * LASTING / ONE;
        for (int symbols = 0; symbols <= MAX_BARN_SYMBOLS; symbols++) {
            face.symbols[0] = symbols;
            bool is_printed = setup->faces[crop][symbols] || setup->faces[WILD][symbols];
            face.with_symbols = symbols && is_printed && has_column(setup, crop);
            int barn[2] = {0};
            barn_worths(&outlook, &face, crop, barn);
            int worth = field + in_eighths(barn[1]);
            worths[crop][symbols] = (kept >> crop) & 1 ? worth * HELD_ALREADY / ONE : worth;
            worths[WILD][symbols] = max(worths[WILD][symbols], worth);
        }
    }
}

static int average_tile(const Setup *setup, FaceWorths worths) {
    int64_t total = 0;
    for (int crop = 0; crop <= WILD; crop++) {
        for (int symbols = 0; symbols <= MAX_BARN_SYMBOLS; symbols++) {
            total += (int64_t)worths[crop][symbols] * setup->faces[crop][symbols];
        }
    }
    return (int)(total / setup->large_count);
}

static int tile_worth(const Setup *setup, Tile tile, FaceWorths worths) {
    int worth = 0;
    for (int part = 0; part < tile->size; part++) {
        worth += worths[tile->crop[part]][tile->symbols[part]];
    }
    int repeats = tile->size - __builtin_popcount(tile->crops);
    return worth + repeats * DOUBLE_BONUS * setup->usual_points / ONE;
}

Tile tile_to_take(const View *view, const Move *move, const Tastes *tastes) {
    const Position *position = view->position;
    if (!tiles_on_offer(position, move->tile)) {
        return NO_TILE;
    }
    FaceWorths worths = {0};
    weigh_faces(view, move, tastes, worths);
    int most = average_tile(position->setup, worths);
    Tile best = NO_TILE;
    for (int i = 0; i < position->market_count; i++) {
        Tile tile = position->market[i];
        int worth = tile_worth(position->setup, tile, worths);
        if (worth > most) {
            most = worth;
            best = tile;
        }
    }
    return best;
}
