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

int get_crop(const Setup *setup, int least, int wild) {
    int crop = get(least, setup->crops);
    return crop == setup->crops ? wild : crop;
}

Tile get_tile(const Setup *setup) {
    int number = get(0, setup->tile_count);
    return number ? &setup->tiles[number] : NO_TILE;
}

void get_animals(const Setup *setup, Animals animals) {
    for (int depth = 0; depth < setup->animal_kinds; depth++) {
        for (int column = 0; column < setup->column_count; column++) {
            animals[depth][column] = (int16_t)get(-MAX_PENALTY, MAX_LIVESTOCK_VALUE);
        }
    }
}

static int16_t get_square(const Setup *setup) {
    int square = get(-PLANE, PLANE) + MARGIN;
    return (int16_t)(is_on_field(&setup->field, square) ? square : NO_SQUARE);
}

Move get_move(const Setup *setup) {
    Move move = {.tile = get_tile(setup)};
    for (int part = 0; part < size_of(move.tile); part++) {
        move.at[part] = get_square(setup);
    }
    move.barn = (uint8_t)get(0, (1 << size_of(move.tile)) - 1);
    int named = get(has_wild(move.tile) ? 0 : NO_CROP, setup->crops - 1);
    move.named = (uint8_t)max(0, named);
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
        put(number_of(tiles[i]));
    }
}

void put_move(const Move *move) {
    put(number_of(move->tile));
    for (int part = 0; part < size_of(move->tile); part++) {
        put_square(move->at[part]);
    }
    put(move->barn);
    put_named(move);
    put(number_of(move->shim));
    put(number_of(move->take));
    put(move->farm_count);
    for (int i = 0; i < move->farm_count; i++) {
        put_square(move->farms[i]);
    }
}

void put_earnings(const Turn *turn) {
    put(turn->seat);
    for (int part = 0; part < size_of(turn->move.tile); part++) {
        put(turn->points[part]);
        put(turn->climbed[part]);
    }
    put(turn->bonus);
    put(turn->income);
    put(turn->animal_count);
    for (int i = 0; i < turn->animal_count; i++) {
        put(turn->animals[i].crop);
        put(turn->animals[i].depth);
    }
}
