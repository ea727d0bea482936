// The figures that need the game played again, and what each crop and tile earned.
#include "counting.h"
#include "figures.h"

enum { FEW_PLACES = 6 }; // for each tile in the hand

typedef struct {
    int points, steps, laid;
} Earned;

static Earned earned[MAX_EARNERS]; // zero between games

static void earn(int earner, int points, int steps) {
    earned[earner].points += points;
    earned[earner].steps += steps;
    earned[earner].laid++;
}

static void add_earnings(const Game *game, Sums *sums) {
    const Setup *setup = game->state.position.setup;
    for (const Turn *turn = game->turns; turn < game->turns + game->turn_count; turn++) {
        const Move *move = &turn->move;
        if (!move->tile) {
            continue;
        }
        int points = 0;
        int steps = 0;
        for (int part = 0; part < move->tile->size; part++) {
            earn(scored_as(move, part), turn->points[part], steps_taken(move, part));
            points += turn->points[part];
            steps += steps_taken(move, part);
        }
        earn(setup->crops + move->tile->number - 1, points, steps);
        earn(setup->crops + setup->tile_count + move->tile->kind, points, steps);
    }
    for (int i = 0; i < earners_of(setup); i++) {
        add_measure(&sums[MEASURES + 2 * i], (Measure){earned[i].points, earned[i].laid});
        add_measure(&sums[MEASURES + 2 * i + 1], (Measure){earned[i].steps, earned[i].laid});
        earned[i] = (Earned){0};
    }
}

// Whether the player would be short of places without small tiles. Every stall has such a turn.
static bool is_cramped(State *state) {
    const Hand *hand = &state->hands[state->position.seat];
    Player *player = &state->position.players[state->position.seat];
    int small_count = player->small_count;
    int different = 0;
    for (int i = 0; i < hand->count; i++) {
        different += index_of(hand->tiles[i], hand->tiles, i) < 0;
    }
    player->small_count = 0;
    int few = FEW_PLACES * different;
    int placements = count_placements(&state->position, hand, few);
    player->small_count = small_count;
    return placements <= few;
}

void look_closely(const Game *game, Measure *measures, Sums *sums) {
    static State state;
    const Setup *setup = game->state.position.setup;
    const Board *board = &state.position.board;
    deal_out(&game->deal, setup, &state);
    for (int crop = 0; crop < setup->crops; crop++) {
        measures[FIGURE_CROP_INCOME + crop].y = 1;
    }
    measures[FIGURE_CHOICES].y = game->turn_count;
    measures[FIGURE_CRAMPED].y = 1;
    for (int number = 0; number < game->turn_count && !stop_asked; number++) {
        Turn turn;
        measures[FIGURE_CHOICES].x +=
            count_placements(&state.position, &state.hands[state.position.seat], INT32_MAX);
        measures[FIGURE_CRAMPED].x = measures[FIGURE_CRAMPED].x || is_cramped(&state);
        state_play(&state, &game->turns[number].move, &turn);
        for (int farm = 0; farm < state.position.players[turn.seat].built; farm++) {
            int site = board->site[farm_of(turn.seat, farm)];
            measures[FIGURE_CROP_INCOME + board->crop[site]].x += income_at(&state.position, site);
        }
    }
    if (!stop_asked) {
        add_earnings(game, sums);
    }
}
