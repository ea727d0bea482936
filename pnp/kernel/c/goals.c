#include "goals.h"

RARELY int goal_count(const Position *position, const Goal *goal, int seat) {
    const Player *player = &position->players[seat];
    const Board *board = &position->board;
    int count = 0;
    switch (goal->counts) {
    case COUNTS_FARMLAND:
    case COUNTS_FARMS:
        for (int farm = 0; farm < player->built; farm++) {
            int site = board->site[farm_of(seat, farm)];
            int things = goal->counts == COUNTS_FARMS ? 1 : board->size[site];
            count += goal_covers(goal, board->crop[site]) * things;
        }
        break;
    case COUNTS_ANIMALS:
        for (uint32_t left = player->animals; left; left &= left - 1) {
            count += goal_covers(goal, __builtin_ctz(left));
        }
        break;
    case COUNTS_BARN_STEPS:
        for (int crop = 0; crop < position->setup->crops; crop++) {
            count += goal_covers(goal, crop) * player->cubes[crop];
        }
        break;
    case COUNTS_SMALL_TILES:
        for (int i = 0; i < player->small_count; i++) {
            count += goal_covers(goal, player->small[i]->crop[0]);
        }
    }
    return count;
}

RARELY int goal_points(const Position *position, const Goal *goal, int seat) {
    int count = goal_count(position, goal, seat);
    if (goal->kind == GOAL_EACH) {
        return count * goal->points;
    }
    for (int other = 0; other < position->setup->players; other++) {
        if (goal_count(position, goal, other) > count) {
            return 0;
        }
    }
    return count ? goal->points : 0;
}
