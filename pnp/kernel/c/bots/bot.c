#include "greedy.h"
#include "market.h"

volatile int32_t stop_asked;

static const Tastes *tastes_of(int bot) {
    if (bot == POINTS) {
        return &POINTS_TASTES;
    }
    return bot == FARMER ? &FARMER_TASTES : &GREEDY_TASTES;
}

Move bot_move(int bot, const View *view, Rng *rng) {
    const Tastes *tastes = tastes_of(bot);
    Move move;
    switch (bot) {
    case RANDOM:
        return random_move(view, rng);
    case JAM:
        return jam_move(view, rng);
    case HASTY:
        move = hasty_move(view, rng);
        break;
    case PLANNER:
        move = planner_move(view, rng);
        break;
    case EXPERT:
        move = expert_move(view, rng);
        break;
    default:
        move = greedy_move(view->position, view->hand, tastes, rng);
    }
    move.take = tile_to_take(view, &move, tastes);
    return move;
}

static int best_site(const Board *board, SiteWorth *worth, Rng *rng) {
    int16_t best[MAX_SQUARES + 1];
    int count = 0;
    int most = NO_SITE + 1;
    for (int square = MARGIN; square < board->end; square++) {
        int value = is_farm_site(board, square) ? worth(board, square) : NO_SITE;
        count = value > most ? 0 : count;
        most = max(most, value);
        best[count] = (int16_t)square;
        count += value == most;
    }
    return count ? best[rng_below(rng, count)] : NO_SQUARE;
}

void add_farms(const Position *position, Move *move, SiteWorth *worth, Rng *rng) {
    int due = farms_due(position, move);
    if (due == move->farm_count) {
        return;
    }
    Board board;
    board_after(position, move, &board);
    for (int i = 0; i < due; i++) {
        if (i == move->farm_count) {
            move->farms[i] = (int16_t)best_site(&board, worth, rng);
            if (move->farms[i] == NO_SQUARE) {
                return;
            }
            move->farm_count++;
        }
        if (i + 1 < due) {
            board_build(&board, farm_of(position->seat, mover(position)->built + i),
                        move->farms[i]);
        }
    }
}
