// Whether the same moves would have had the same winner with other values under the animals.
#include "quality.h"

enum { NEW_DEALS = 4 };

Measure luck_of(const Game *game, const Outcome *outcome, Rng *rng) {
    const Position *position = &game->state.position;
    const Setup *setup = position->setup;
    int taken[MAX_LIVESTOCK_KINDS] = {0};
    uint8_t takers[MAX_LIVESTOCK_KINDS][MAX_CROPS] = {0}; // their sides
    for (const Turn *turn = game->turns; turn < game->turns + game->turn_count; turn++) {
        for (int i = 0; i < turn->animal_count; i++) {
            int depth = turn->animals[i].depth;
            takers[depth][taken[depth]++] = (uint8_t)setup->side_of[turn->seat];
        }
    }
    Animals values;
    __builtin_memcpy(values, setup->animals, sizeof values);
    Measure luck = {0, NEW_DEALS};
    for (int deal = 0; deal < NEW_DEALS; deal++) {
        int sums[MAX_PLAYERS] = {0};
        for (int seat = 0; seat < setup->players; seat++) {
            sums[setup->side_of[seat]] +=
                outcome->scores[seat] - outcome->points[seat][SOURCE_LIVESTOCK];
        }
        for (int depth = 0; depth < setup->animal_kinds; depth++) {
            shuffle_front(values[depth], sizeof(int16_t), setup->column_count, taken[depth], rng);
            for (int i = 0; i < taken[depth]; i++) {
                sums[takers[depth][i]] += values[depth][i];
            }
        }
        luck.x += winning_sides(position, sums) != outcome->winning_sides;
    }
    return luck;
}
