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

static void add_earnings(const Game *game, const Earners *earners, Sums *sums) {
    for (const Turn *turn = game->turns; turn < game->turns + game->turn_count; turn++) {
        const Move *move = &turn->move;
        if (!move->tile) {
            continue;
        }
        int points = turn->points[0] + turn->points[1];
        int steps = steps_taken(move, 0) + steps_taken(move, 1);
        earn(earners->tile[move->tile], points, steps);
        earn(earners->kind[move->tile], points, steps);
        for (int half = 0; half < halves_of(move->tile); half++) {
            earn(crop_of(move->tile, half), turn->points[half], steps_taken(move, half));
        }
    }
    for (int i = 0; i < earners->count; i++) {
        add_measure(&sums[MEASURES + 2 * i], (Measure){earned[i].points, earned[i].laid});
        add_measure(&sums[MEASURES + 2 * i + 1], (Measure){earned[i].steps, earned[i].laid});
        earned[i] = (Earned){0};
    }
}

// Whether the player would be short of places without small tiles. Every stall has such a turn.
static bool is_cramped(Table *table) {
    const Hand *hand = &table->hands[table->position.seat];
    Player *player = &table->position.players[table->position.seat];
    int small_count = player->small_count;
    int different = 0;
    for (int i = 0; i < hand->count; i++) {
        different += index_of(hand->tiles[i], hand->tiles, i) < 0;
    }
    player->small_count = 0;
    int placements = count_placements(&table->position, hand);
    player->small_count = small_count;
    return placements <= FEW_PLACES * different;
}

void look_closely(const Game *game, const Earners *earners, Measure *measures, Sums *sums) {
    static Table table;
    const Setup *setup = game->table.position.setup;
    const Board *board = &table.position.board;
    deal_out(&game->deal, setup, &table);
    for (int crop = 0; crop < setup->crops; crop++) {
        measures[CROP_INCOME + crop].y = 1;
    }
    measures[CHOICES].y = game->turn_count;
    measures[CRAMPED].y = 1;
    for (int number = 0; number < game->turn_count && !stop_asked; number++) {
        Turn turn;
        measures[CHOICES].x += count_placements(&table.position, &table.hands[table.position.seat]);
        measures[CRAMPED].x = measures[CRAMPED].x || is_cramped(&table);
        table_play(&table, &game->turns[number].move, &turn);
        for (int farm = 0; farm < table.position.players[turn.seat].built; farm++) {
            int site = board->site[farm_of(turn.seat, farm)];
            measures[CROP_INCOME + board->crop[site]].x += board->size[site];
        }
    }
    if (!stop_asked) {
        add_earnings(game, earners, sums);
    }
}
