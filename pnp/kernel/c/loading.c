// Reads a set into a slot, and holds it to the limits.
#include "memory.h"

static int get_list(int *items, int most_items, int least, int most) {
    int count = get(0, most_items);
    for (int i = 0; i < count; i++) {
        items[i] = get(least, most);
    }
    return count;
}

static void load_rules(Rules *rules) {
#define NUMBER(key, least, most) rules->key = get(least, most);
#define LIST(key, items, least, most) rules->key##_count = get_list(rules->key, items, least, most);
    EACH_RULE(NUMBER, LIST)
    for (int i = 1; i < rules->farm_rows_count; i++) {
        require(rules->farm_rows[i - 1] <= rules->farm_rows[i]);
    }
}

static void load_crops(Setup *setup) {
    setup->crops = get(1, MAX_CROPS);
    for (int crop = 0; crop < setup->crops; crop++) {
        setup->points[crop] = get(1, MAX_CROP_POINTS);
        setup->column_of[crop] = get(0, 1) ? setup->column_count : NO_COLUMN;
        if (has_column(setup, crop)) {
            setup->columns[setup->column_count++] = crop;
        }
    }
}

static void load_goals(Setup *setup) {
    setup->goal_count = get(0, MAX_GOALS);
    for (Goal *goal = setup->goals; goal < setup->goals + setup->goal_count; goal++) {
        goal->kind = (GoalKind)get(0, LAST_GOAL);
        goal->counts = (Counts)get(0, LAST_COUNTS);
        goal->points = get(-MAX_PENALTY, MAX_GOAL_POINTS);
        goal->crop = get(NO_CROP, setup->crops - 1);
    }
}

static void load_field(Setup *setup) {
    Board *field = &setup->field;
    int rows = get(1, MAX_FIELD_SIDE);
    int columns = get(1, MAX_FIELD_SIDE);
    field->stride = columns + 1;
    field->end = MARGIN + (rows * field->stride - 1 + LANES - 1) / LANES * LANES;
    __builtin_memset(field->crop, NO_CROP, sizeof field->crop);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            int square = MARGIN + row * field->stride + column;
            int crop = get_crop(setup, NO_CROP, BARE);
            field->crop[square] = (int16_t)crop;
            field->height[square] = (int16_t)get(0, crop == NO_CROP ? 0 : MAX_HILL);
            setup->bonus[square] = (int16_t)get(0, MAX_BONUS);
        }
    }
}

// The row and column of each square, in each rotation.
static void load_shape(Shape *shape, int stride) {
    shape->size = get(1, MAX_TILE_SQUARES);
    for (int rotation = 0; rotation < (shape->size > 1 ? ROTATIONS : 1); rotation++) {
        int16_t *steps = shape->steps[rotation];
        int first = INT16_MAX;
        for (int part = 0; part < shape->size; part++) {
            int row = get(0, shape->size - 1);
            steps[part] = (int16_t)(row * stride + get(0, shape->size - 1));
            first = min(first, steps[part]);
        }
        for (int part = 0; part < shape->size; part++) {
            steps[part] = (int16_t)(steps[part] - first);
        }
    }
}

static void load_tile(Setup *setup, int number) {
    TileEntry *tile = &setup->tiles[number];
    const Shape *shape = &setup->shapes[get(0, setup->shape_count - 1)];
    *tile = (TileEntry){.number = number, .size = shape->size, .shape = shape};
    for (int part = 0; part < tile->size; part++) {
        int crop = tile->crop[part] = get_crop(setup, 0, WILD);
        tile->symbols[part] = get(0, MAX_BARN_SYMBOLS);
        tile->crops |= crop == WILD ? 0 : 1U << crop;
        tile->wild |= (crop == WILD) << part;
        bool can_climb = crop == WILD ? setup->column_count > 0 : has_column(setup, crop);
        tile->with_symbols |= (tile->symbols[part] && can_climb) << part;
    }
    require(__builtin_popcount((unsigned)tile->wild) <= 1);
    tile->rotations = get(1, is_large(tile) ? ROTATIONS : 1);
    tile->kind = get(0, setup->tile_count - 1);
    setup->kind_count = max(setup->kind_count, tile->kind + 1);
    Tile *tiles = is_large(tile) ? setup->large : setup->small;
    int *count = is_large(tile) ? &setup->large_count : &setup->small_count;
    int room = (is_large(tile) ? MAX_LARGE_TILES : MAX_SMALL_TILES) - *count;
    for (int copies = get(0, room); copies > 0; copies--) {
        tiles[(*count)++] = tile;
    }
}

void load_set(void) {
    Setup *setup = &slots[get(0, 1)].setup;
    const Rules *rules = &setup->rules;
    __builtin_memset(setup, 0, __builtin_offsetof(Setup, tiles));
    game.state.position.setup = 0;
    int players = get(MIN_PLAYERS, MAX_PLAYERS);
    load_crops(setup);
    load_rules(&setup->rules);
    setup->animal_kinds = get(0, MAX_LIVESTOCK_KINDS);
    get_animals(setup, setup->animals);
    load_goals(setup);
    load_field(setup);
    setup->shape_count = get(0, MAX_SHAPES);
    for (int shape = 0; shape < setup->shape_count; shape++) {
        load_shape(&setup->shapes[shape], setup->field.stride);
    }
    setup->tile_count = get(0, MAX_TILES);
    for (int number = 1; number <= setup->tile_count; number++) {
        load_tile(setup, number);
    }
    int dealt = players * rules->hand + rules->market + rules->reserve;
    require(rules->remove + dealt <= setup->large_count);
    setup_complete(setup, players); // last: a slot without players holds no set
}
