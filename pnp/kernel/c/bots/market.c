#include "market.h"

#include "heat.h"

enum {
    LASTING = 300,            // of a good place on the field, once the rivals have had their turns
    DOUBLE_BONUS = 5 * POINT, // each half also scores the other
    HELD_ALREADY = 800,       // what is left of a half's worth if the hand has its crop
};

typedef int HalfWorths[MAX_CROPS][MAX_SYMBOLS + 1];

static uint32_t crops_kept(const Hand *hand, Tile laid) {
    int gone = index_of(laid, hand->tiles, hand->count);
    uint32_t crops = 0;
    for (int i = 0; i < hand->count; i++) {
        Tile tile = hand->tiles[i];
        crops |= i == gone ? 0 : 1U << crop_of(tile, 0) | 1U << crop_of(tile, 1);
    }
    return crops;
}

static void weigh_halves(const View *view, const Move *move, const Tastes *tastes,
                         HalfWorths worths) {
    static Position after;
    static Heat heat;
    static Plane plane;
    Outlook outlook;
    Turn turn;
    const Setup *setup = view->position->setup;
    position_copy(&after, view->position);
    position_apply(&after, move, &turn);
    after.seat = turn.seat;
    after.pile_size = max(0, after.pile_size - setup->players);
    outlook_start(&outlook, &after, tastes, after.seat);
    heat_start(&heat, &outlook, (1U << setup->crops) - 1);
    uint32_t kept = crops_kept(view->hand, move->tile);
    for (int crop = 0; crop < setup->crops; crop++) {
        int field = max(0, small_heat(&heat, crop, 0, plane) + heat.small_tile) * LASTING / ONE;
        for (int symbols = 0; symbols <= MAX_SYMBOLS; symbols++) {
            Tile half = (Tile)((crop + 1) * 8 + symbols);
            bool counts = symbols && setup->halves[crop][symbols];
            int worth = field + (counts ? heat_of(barn_worth(&outlook, half, 1)) : 0);
            worths[crop][symbols] = (kept >> crop) & 1 ? worth * HELD_ALREADY / ONE : worth;
        }
    }
}

static int average_tile(const Setup *setup, HalfWorths worths) {
    int64_t total = 0;
    for (int crop = 0; crop < setup->crops; crop++) {
        for (int symbols = 0; symbols <= MAX_SYMBOLS; symbols++) {
            total += (int64_t)worths[crop][symbols] * setup->halves[crop][symbols];
        }
    }
    return (int)(total / setup->large_count);
}

Tile tile_to_take(const View *view, const Move *move, const Tastes *tastes) {
    const Position *position = view->position;
    if (!position->market_count || !is_large(move->tile)) {
        return NO_TILE;
    }
    HalfWorths worths;
    weigh_halves(view, move, tastes, worths);
    int most = average_tile(position->setup, worths);
    Tile best = NO_TILE;
    for (int i = 0; i < position->market_count; i++) {
        Tile tile = position->market[i];
        int worth = worths[crop_of(tile, 0)][symbols_of(tile, 0)] +
                    worths[crop_of(tile, 1)][symbols_of(tile, 1)] + DOUBLE_BONUS * is_double(tile);
        if (worth > most) {
            most = worth;
            best = tile;
        }
    }
    return best;
}
