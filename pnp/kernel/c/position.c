#include "position.h"

void position_start(Position *position, const Setup *setup) {
    __builtin_memset(position, 0, __builtin_offsetof(Position, board));
    position->setup = setup;
    for (int seat = 0; seat < setup->players; seat++) {
        Player *player = &position->players[seat];
        player->score = setup->rules.head_start[seat];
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

// How many squares of a surveyed area count for the player.
static int counted(const Position *position, const Move *move, const Survey *survey, int index) {
    Area area = survey->areas[index];
    if (area.farm && farms_are_closed(position->setup)) {
        return 0;
    }
    if (!area.farm || is_own(position, area.farm)) {
        return area.size;
    }
    if (area.first == UNLISTED) {
        return area.unfarmed;
    }
    int squares = 0;
    SHORT_LOOP
    for (int i = area.first; i < area.first + area.size; i++) {
        squares += position->board.farm[survey->squares[i]] != area.farm;
    }
    // The squares just laid always count.
    for (int part = 0; part < move->tile->size; part++) {
        squares +=
            survey->area_of[part] == index && position->board.farm[move->at[part]] == area.farm;
    }
    return squares;
}

RARELY static int counted_for_wild(const Position *position, const Move *move,
                                   const Survey *survey) {
    int squares = 1;
    for (int i = 0; i < survey->touched; i++) {
        squares += survey->areas[i].crop == move->named ? counted(position, move, survey, i) : 0;
    }
    return squares;
}

int victory_points(const Position *position, const Move *move, const Survey *survey, int part) {
    int squares = is_wild(move->tile, part)
                      ? counted_for_wild(position, move, survey)
                      : counted(position, move, survey, survey->area_of[part]);
    return squares * position->setup->points[scored_as(move, part)];
}

void name_for_points(const Position *position, Move *move, const Survey *survey) {
    const Setup *setup = position->setup;
    int squares[MAX_CROPS] = {0};
    for (int i = 0; i < survey->touched; i++) {
        squares[survey->areas[i].crop] += counted(position, move, survey, i);
    }
    for (int crop = 0, most = 0; crop < setup->crops; crop++) {
        int points = (1 + squares[crop]) * setup->points[crop];
        move->named = points > most ? (uint8_t)crop : move->named;
        most = max(most, points);
    }
}

static int farms_earned(const Position *position, const Move *move) {
    const Setup *setup = position->setup;
    const Player *player = mover(position);
    if (!move->barn || player->earned == setup->rules.farm_rows_count) {
        return player->earned;
    }
    static int climbed[MAX_CROPS]; // zero between calls
    for (int part = 0; part < MAX_TILE_SQUARES; part++) {
        climbed[scored_as(move, part)] += steps_taken(move, part);
    }
    int lowest = setup->rules.livestock_row;
    for (int column = 0; column < setup->column_count; column++) {
        int crop = setup->columns[column];
        lowest = min(lowest, player->cubes[crop] + climbed[crop]);
        climbed[crop] = 0;
    }
    int earned = player->earned;
    while (earned < setup->rules.farm_rows_count && setup->rules.farm_rows[earned] <= lowest) {
        earned++;
    }
    return earned;
}

int farms_due(const Position *position, const Move *move) {
    return farms_earned(position, move) - mover(position)->built;
}

int draws_due(const Position *position, int seat) {
    (void)position, (void)seat;
    return 1;
}

void board_after(const Position *position, const Move *move, Board *after) {
    board_copy(after, &position->board);
    if (move->tile) {
        Survey survey;
        board_survey(after, move, FOR_LAYING, &survey);
        board_lay(after, move, &survey);
    }
}

static void move_cube(Position *position, const Move *move, int part, Turn *turn) {
    const Setup *setup = position->setup;
    int crop = scored_as(move, part);
    uint8_t *cube = &position->players[position->seat].cubes[crop];
    uint8_t *gone = &position->animals_gone[crop];
    turn->climbed[part] = (uint8_t)min(steps_taken(move, part), setup->rules.livestock_row - *cube);
    *cube += turn->climbed[part];
    if (turn->climbed[part] && *cube == setup->rules.livestock_row && *gone < setup->animal_kinds) {
        position->players[position->seat].animals |= 1U << crop;
        turn->animals[turn->animal_count].crop = (uint8_t)crop;
        turn->animals[turn->animal_count++].depth = (*gone)++;
    }
}

static void earn(Player *player, Turn *turn, Source source, int points) {
    player->points[source] += points;
    player->score += points;
    turn->total += points;
}

static void place_and_score(Position *position, const Move *move, Turn *turn) {
    Player *player = &position->players[position->seat];
    Survey survey;
    board_survey(&position->board, move, FOR_LAYING, &survey);
    player->earned = farms_earned(position, move);
    for (int part = 0; part < move->tile->size; part++) {
        if (steps_taken(move, part)) {
            move_cube(position, move, part, turn);
        } else {
            turn->points[part] = (int16_t)victory_points(position, move, &survey, part);
            earn(player, turn, SOURCE_TILES, turn->points[part]);
        }
    }
    turn->bonus = (int16_t)bonuses_under(position, move);
    earn(player, turn, SOURCE_BONUSES, turn->bonus);
    board_lay(&position->board, move, &survey);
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
    turn->income = (int16_t)income_of(position, seat);
    earn(player, turn, SOURCE_FARMS, turn->income);
    position->seat = seat + 1 == position->setup->players ? 0 : seat + 1;
}
