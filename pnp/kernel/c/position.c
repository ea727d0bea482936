#include "position.h"

void position_start(Position *position, const Setup *setup) {
    __builtin_memset(position, 0, __builtin_offsetof(Position, board));
    position->setup = setup;
    for (int seat = 0; seat < setup->players; seat++) {
        Player *player = &position->players[seat];
        player->score = setup->head_start[seat];
        player->small_count = setup->small_count;
        for (int i = 0; i < setup->small_count; i++) {
            player->small[i] = setup->small[i];
        }
    }
    board_copy(&position->board, &setup->field);
}

void position_copy(Position *to, const Position *from) {
    uintptr_t players = (uintptr_t)from->setup->players * sizeof(Player);
    __builtin_memcpy(to, from, __builtin_offsetof(Position, players) + players);
    board_copy(&to->board, &from->board);
}

int victory_points(const Position *position, const Move *move, const Survey *survey, int half) {
    Area area = survey->areas[survey->area_of_half[half]];
    if (area.farm && position->setup->closed_farms) {
        return 0;
    }
    if (!area.farm || owner_of(area.farm) == position->seat) {
        return area.size;
    }
    int points = 0;
    for (int i = area.first; i < area.first + area.size; i++) {
        int square = survey->squares[i];
        bool just_laid = (square == move->at[0]) | (square == move->at[1]);
        points += just_laid | (position->board.farm[square] != area.farm);
    }
    return points;
}

static int farms_earned(const Position *position, const Move *move) {
    const Setup *setup = position->setup;
    const Player *player = mover(position);
    if (!move->barn || player->earned == setup->farm_count) {
        return player->earned;
    }
    int lowest = setup->livestock_row;
    for (int crop = 0; crop < setup->crops; crop++) {
        int row = player->cubes[crop];
        row += (crop == crop_of(move->tile, 0)) * steps_taken(move, 0);
        row += (crop == crop_of(move->tile, 1)) * steps_taken(move, 1);
        lowest = min(lowest, row);
    }
    int earned = player->earned;
    while (earned < setup->farm_count && setup->farm_rows[earned] <= lowest) {
        earned++;
    }
    return earned;
}

int farms_due(const Position *position, const Move *move) {
    return farms_earned(position, move) - mover(position)->built;
}

void board_after(const Position *position, const Move *move, Board *after) {
    board_copy(after, &position->board);
    if (move->tile) {
        Survey survey;
        board_survey(after, move->tile, move->at, FOR_LAYING, &survey);
        board_lay(after, move->tile, move->at, &survey);
    }
}

static void move_cube(Position *position, const Move *move, int half, Turn *turn) {
    const Setup *setup = position->setup;
    int crop = crop_of(move->tile, half);
    uint8_t *cube = &position->players[position->seat].cubes[crop];
    uint8_t *gone = &position->animals_gone[crop];
    turn->climbed[half] = (uint8_t)min(steps_taken(move, half), setup->livestock_row - *cube);
    *cube += turn->climbed[half];
    if (turn->climbed[half] && *cube == setup->livestock_row && *gone < setup->animal_kinds) {
        turn->animals[turn->animal_count].crop = (uint8_t)crop;
        turn->animals[turn->animal_count++].depth = (*gone)++;
    }
}

static void place_and_score(Position *position, const Move *move, Turn *turn) {
    Player *player = &position->players[position->seat];
    Survey survey;
    board_survey(&position->board, move->tile, move->at, FOR_LAYING, &survey);
    player->earned = farms_earned(position, move);
    for (int half = 0; half < halves_of(move->tile); half++) {
        if (steps_taken(move, half)) {
            move_cube(position, move, half, turn);
        } else {
            turn->points[half] = (int16_t)victory_points(position, move, &survey, half);
        }
    }
    board_lay(&position->board, move->tile, move->at, &survey);
    Tile spent = is_large(move->tile) ? move->shim : move->tile;
    if (spent) {
        int index = index_of(spent, player->small, player->small_count);
        remove_at(index, player->small, &player->small_count);
    }
}

void position_apply(Position *position, const Move *move, Turn *turn) {
    int seat = position->seat;
    Player *player = &position->players[seat];
    *turn = (Turn){.move = *move, .seat = (uint8_t)seat};
    if (move->tile) {
        place_and_score(position, move, turn);
    }
    for (int i = 0; i < move->farm_count; i++) {
        board_build(&position->board, farm_of(seat, player->built++), move->farms[i]);
    }
    turn->income = (int16_t)position->board.land[seat];
    player->score += turn->points[0] + turn->points[1] + turn->income;
    position->seat = seat + 1 == position->setup->players ? 0 : seat + 1;
}
