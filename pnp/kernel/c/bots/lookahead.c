#include "lookahead.h"

#include "appraisal.h"
#include "greedy.h"
#include "guess.h"

enum {
    LASTING = 650, // of a farm square's worth, once the rivals have had a turn at it
    UNBUILT = 600, // of the worth of farms to come, with no rival: more would put off building
};

void race_start(Race *race, const View *view, int most, int within, Rng *rng) {
    appraise(view->position, view->hand, &GREEDY_TASTES);
    int best = next_best(&race->moves[0], rng);
    race->count = 1;
    int least = best - in_eighths(within * view->position->setup->usual_points);
    while (race->count < most && race->moves[0].tile &&
           next_best(&race->moves[race->count], rng) > least && race->moves[race->count].tile) {
        race->count++;
    }
    for (int i = 0; i < race->count; i++) {
        complete_move(view->position, &race->moves[i], rng);
    }
    __builtin_memset(race->leads, 0, sizeof race->leads);
}

// What a player's new animals, barn, farms, small tiles and goals are worth.
static int64_t prospects(const Position *position, int seat, int64_t animals) {
    const Setup *setup = position->setup;
    const Player *player = &position->players[seat];
    Outlook outlook;
    outlook_start(&outlook, position, &GREEDY_TASTES, seat);
    // A farm of the usual size is worth what it promised; each further square adds to that.
    int64_t further =
        ONE * income_of(position, seat) - USUAL_FARM * setup->usual_points * player->built;
    int64_t worth = animals * outlook.animal_share / ONE + outlook.farms +
                    (int64_t)farm_worth(&outlook, 0) * player->built +
                    further * LASTING * outlook.farm_square / ONE / ONE +
                    (int64_t)outlook.small_tile * player->small_count;
    if (setup->sides == 1) { // nobody cuts a farm, so it pays to the end
        worth += (int64_t)income_of(position, seat) * outlook.turns;
        worth -= (int64_t)outlook.farms * (ONE - UNBUILT) / ONE;
    }
    for (int column = 0; column < setup->column_count; column++) {
        int crop = setup->columns[column];
        if (player->cubes[crop] < setup->rules.livestock_row) {
            worth += animal_worth(&outlook, crop, player->cubes[crop]);
        }
    }
    for (int goal = 0; goal < setup->goal_count; goal++) {
        worth += expected_points(position, &setup->goals[goal], seat, outlook.turns);
    }
    return worth;
}

static int64_t final_points(const Position *position, int seat, int64_t animals) {
    const Setup *setup = position->setup;
    int64_t points = animals;
    for (int goal = 0; goal < setup->goal_count; goal++) {
        points += (int64_t)ONE * goal_points(position, &setup->goals[goal], seat);
    }
    return points;
}

// How far the player's side will stand ahead of the rivals together, if the guess is right.
static int64_t lead_after(const Guess *guess, Move move, int turns, Rng rng) {
    static State state;
    const Position *position = &state.position;
    int64_t animals[MAX_PLAYERS] = {0};
    guess_lay_out(guess, &state);
    const Setup *setup = position->setup;
    for (int played = 0; played <= turns && !state.ending; played++) {
        Turn turn;
        if (played) {
            move = greedy_move(position, &state.hands[position->seat], &GREEDY_TASTES, &rng);
        }
        state_play(&state, &move, &turn);
        for (int i = 0; i < turn.animal_count; i++) {
            animals[turn.seat] += setup->animal_mean[turn.animals[i].depth];
        }
    }
    int64_t lead = 0;
    for (int seat = 0; seat < setup->players; seat++) {
        int64_t standing = (int64_t)position->players[seat].score * ONE;
        standing += (state.ending ? final_points : prospects)(position, seat, animals[seat]);
        bool helps = are_partners(setup, seat, guess->view->position->seat);
        lead += helps ? standing * max(1, setup->sides - 1) : -standing;
    }
    return lead;
}

static void drop_worse_half(Race *race) {
    for (int i = 1; i < race->count; i++) {
        Move move = race->moves[i];
        int64_t lead = race->leads[i];
        int place = i;
        for (; place > 0 && race->leads[place - 1] < lead; place--) {
            race->moves[place] = race->moves[place - 1];
            race->leads[place] = race->leads[place - 1];
        }
        race->moves[place] = move;
        race->leads[place] = lead;
    }
    race->count = max(1, race->count / 2);
}

void race_round(Race *race, const View *view, int guesses, int turns, Rng *rng) {
    static Guess guess;
    guess_start(&guess, view);
    for (int tried = 0; tried < guesses && race->count > 1; tried++) {
        guess_again(&guess, turns + 1, rng);
        Rng luck = {rng_next(rng)};
        for (int i = 0; i < race->count && !stop_asked; i++) {
            race->leads[i] += lead_after(&guess, race->moves[i], turns, luck);
        }
    }
    drop_worse_half(race);
}
