#include "setup.h"

static void list_places(const Setup *setup, Shape *shape, Place *places) {
    shape->places = places;
    for (int i = 0; i < setup->square_count; i++) {
        for (int rotation = 0; rotation < (shape->size > 1 ? ROTATIONS : 1); rotation++) {
            const int16_t *steps = shape->steps[rotation];
            Place place = {.rotation = (int16_t)rotation};
            bool on_field = true;
            for (int part = 0; part < shape->size; part++) {
                place.at[part] = (int16_t)(setup->squares[i] + steps[part] - steps[0]);
                on_field &= is_on_field(&setup->field, place.at[part]);
            }
            if (on_field) {
                places[shape->place_count++] = place;
            }
        }
    }
}

// Rich crops count for more than their share, since players seek them out.
static int usual_points(const Setup *setup) {
    int64_t points = 0;
    int64_t weights = 0;
    for (int crop = 0; crop < setup->crops; crop++) {
        for (int symbols = 0; symbols <= MAX_BARN_SYMBOLS; symbols++) {
            int64_t weight = (int64_t)setup->faces[crop][symbols] * setup->points[crop];
            points += weight * setup->points[crop];
            weights += weight;
        }
    }
    return (int)(1000 * points / (weights ? weights : 1));
}

void setup_complete(Setup *setup, int players) {
    setup->players = players;
    setup->sides = setup->rules.teams ? min(setup->rules.teams, players) : players;
    for (int seat = 0; seat < players; seat++) {
        setup->side_of[seat] = seat % setup->sides;
    }
    board_start(&setup->field);
    for (int square = MARGIN; square < setup->field.end; square++) {
        if (is_on_field(&setup->field, square)) {
            setup->squares[setup->square_count++] = (int16_t)square;
        }
    }
    for (int shape = 0; shape < setup->shape_count; shape++) {
        list_places(setup, &setup->shapes[shape], setup->places[shape]);
    }
    for (int depth = 0; depth < setup->animal_kinds; depth++) {
        int total = 0;
        for (int column = 0; column < setup->column_count; column++) {
            total += setup->animals[depth][column];
        }
        setup->animal_mean[depth] = 1000 * total / max(1, setup->column_count);
    }
    for (const Tile *tile = setup->large; tile < setup->large + setup->large_count; tile++) {
        for (int part = 0; part < (*tile)->size; part++) {
            setup->faces[(*tile)->crop[part]][(*tile)->symbols[part]]++;
        }
    }
    setup->usual_points = usual_points(setup);
}
