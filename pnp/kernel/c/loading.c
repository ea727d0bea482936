// Reads a set into a slot, and holds it to the limits.
#include "requests.h"

enum { MAX_ROW = 30, MAX_HEAD_START = 99, MAX_VALUE = 999 };

static void load_rules(Setup *setup) {
    setup->players = get(2, MAX_PLAYERS);
    setup->crops = get(1, MAX_CROPS);
    setup->hand = get(1, MAX_HAND);
    setup->reserve = get(0, MAX_LARGE);
    setup->remove = get(0, MAX_LARGE);
    setup->market = get(0, MAX_MARKET);
    setup->closed_farms = get(0, 1);
    setup->stalls_score = get(0, 1);
    setup->livestock_row = get(1, MAX_ROW);
    setup->farm_count = get(0, MAX_FARMS);
    for (int i = 0; i < setup->farm_count; i++) {
        setup->farm_rows[i] = get(i ? setup->farm_rows[i - 1] : 1, MAX_ROW);
    }
    for (int seat = 0; seat < setup->players; seat++) {
        setup->head_start[seat] = get(0, MAX_HEAD_START);
    }
    setup->animal_kinds = get(0, MAX_ANIMALS);
    for (int depth = 0; depth < setup->animal_kinds; depth++) {
        for (int crop = 0; crop < setup->crops; crop++) {
            setup->animals[depth][crop] = (uint16_t)get(0, MAX_VALUE);
        }
    }
}

static void load_field(Setup *setup) {
    Board *field = &setup->field;
    int rows = get(1, MAX_SIDE);
    int columns = get(1, MAX_SIDE);
    field->stride = columns + 1;
    field->end = MARGIN + (rows * field->stride - 1 + LANES - 1) / LANES * LANES;
    __builtin_memset(field->crop, NO_CROP, sizeof field->crop);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            int crop = get(NO_CROP, setup->crops - 1);
            field->crop[MARGIN + row * field->stride + column] = (int16_t)crop;
        }
    }
}

// Each different tile comes once, with its copies and its two earners.
static void load_tiles(Setup *setup, Earners *earners) {
    earners->count = get(setup->crops, MAX_EARNERS);
    for (int left = get(0, MAX_TILES); left > 0; left--) {
        Tile tile = get_tile(setup);
        require(tile != NO_TILE);
        Tile *tiles = is_large(tile) ? setup->large : setup->small;
        int *count = is_large(tile) ? &setup->large_count : &setup->small_count;
        int room = (is_large(tile) ? MAX_LARGE : MAX_SMALL) - *count;
        for (int copies = get(1, room); copies > 0; copies--) {
            tiles[(*count)++] = tile;
        }
        earners->tile[tile] = (uint16_t)get(0, earners->count - 1);
        earners->kind[tile] = (uint16_t)get(0, earners->count - 1);
    }
}

void load_set(void) {
    Slot *slot = &slots[get(0, 1)];
    Setup *setup = &slot->setup;
    __builtin_memset(setup, 0, sizeof *setup);
    game.table.position.setup = 0;
    load_rules(setup);
    load_field(setup);
    load_tiles(setup, &slot->earners);
    int dealt = setup->players * setup->hand + setup->market + setup->reserve;
    require(setup->remove + dealt <= setup->large_count);
    setup_complete(setup);
}
