#include "setup.h"

static void list_places(Setup *setup) {
    const Board *field = &setup->field;
    for (int square = MARGIN; square < field->end; square++) {
        if (!is_open(field, square)) {
            continue;
        }
        setup->squares[setup->square_count++] = (int16_t)square;
        for (int side = 0; side < 4; side++) {
            int other = neighbour(field, square, side);
            if (is_open(field, other)) {
                setup->pairs[setup->pair_count][0] = (int16_t)square;
                setup->pairs[setup->pair_count++][1] = (int16_t)other;
            }
        }
    }
}

void setup_complete(Setup *setup) {
    board_start(&setup->field);
    list_places(setup);
    for (int depth = 0; depth < setup->animal_kinds; depth++) {
        int total = 0;
        for (int crop = 0; crop < setup->crops; crop++) {
            total += setup->animals[depth][crop];
        }
        setup->animal_mean[depth] = 1000 * total / max(1, setup->crops);
    }
    for (int i = 0; i < 2 * setup->large_count; i++) {
        Tile tile = setup->large[i / 2];
        setup->halves[crop_of(tile, i % 2)][symbols_of(tile, i % 2)]++;
    }
}
