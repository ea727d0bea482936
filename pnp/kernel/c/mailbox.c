#include "mailbox.h"

static int32_t mailbox[MAILBOX];
static int numbers_read, numbers_written;

int32_t *mailbox_address(void) {
    return mailbox;
}

void mail_rewind(void) {
    numbers_read = numbers_written = 0;
}

int mail_written(void) {
    return numbers_written;
}

// Called from many places, none of them hot: copies of it would only slow the kernel's start.
__attribute__((noinline)) int get(int least, int most) {
    require(numbers_read < MAILBOX);
    int number = mailbox[numbers_read++];
    require(least <= number && number <= most);
    return number;
}

uint64_t get_wide(void) {
    uint64_t low = (uint32_t)get(INT32_MIN, INT32_MAX);
    return low | (uint64_t)(uint32_t)get(INT32_MIN, INT32_MAX) << 32;
}

Tile get_tile(const Setup *setup) {
    Tile tile = (Tile)get(0, UINT16_MAX);
    for (int half = 0; tile && half < halves_of(tile); half++) {
        int crop = crop_of(tile, half);
        require(0 <= crop && crop < setup->crops && symbols_of(tile, half) <= MAX_SYMBOLS);
    }
    return tile;
}

static int16_t get_square(const Setup *setup) {
    int square = get(-PLANE, PLANE) + MARGIN;
    bool inside = MARGIN <= square && square < setup->field.end && is_open(&setup->field, square);
    return (int16_t)(inside ? square : OFF_FIELD);
}

Move get_move(const Setup *setup) {
    Move move = {.tile = get_tile(setup)};
    move.at[0] = get_square(setup);
    move.at[1] = get_square(setup);
    move.barn = (uint8_t)get(0, move.tile ? (1 << halves_of(move.tile)) - 1 : 0);
    move.shim = get_tile(setup);
    move.take = get_tile(setup);
    move.farm_count = (uint8_t)get(0, MAX_FARMS);
    for (int i = 0; i < move.farm_count; i++) {
        move.farms[i] = get_square(setup);
    }
    return move;
}

__attribute__((noinline)) void put(int number) {
    require(numbers_written < MAILBOX);
    mailbox[numbers_written++] = number;
}

void put_wide(int64_t number) {
    put((int32_t)number);
    put((int32_t)(number >> 32));
}

void put_tiles(const Tile *tiles, int count) {
    put(count);
    for (int i = 0; i < count; i++) {
        put(tiles[i]);
    }
}

void put_move(const Move *move) {
    put(move->tile);
    put_square(move->at[0]);
    put_square(move->at[1]);
    put(move->barn);
    put(move->shim);
    put(move->take);
    put(move->farm_count);
    for (int i = 0; i < move->farm_count; i++) {
        put_square(move->farms[i]);
    }
}
