// What a tile would do to the areas of a board.
#include "flood.h"

static int add_area(const Board *board, int start, int first, Survey *survey) {
    int16_t *squares = &survey->squares[first];
    int crop = unvisited[start];
    bool may_be_farmed = (board->farmed >> crop) & 1;
    int size = flood(board->stride, start, squares);
    int farm = NO_FARM;
    int farms = 0;
    SHORT_LOOP
    for (int i = 0; i < size && may_be_farmed; i++) {
        farm |= board->standing[squares[i]];
        farms += board->standing[squares[i]] != NO_FARM;
    }
    survey->joins_farms |= farms > 1;
    survey->areas[survey->count++] = (Area){first, size, crop, farm, 0};
    return first + size;
}

// Gives the next area each square of the tile that it may reach. A later one takes over the rest.
UNROLLED void claim_squares(const Move *move, int first, int size, Survey *survey) {
    for (int part = first; part < size; part++) {
        if (unvisited[move->at[part]] != NO_CROP) {
            survey->area_of[part] = survey->count;
        }
    }
}

RARELY static int survey_wild(const Board *board, const Move *move, Survey *survey) {
    int listed = 0;
    unvisited[wild_square(move)] = NO_CROP;
    survey->area_of[wild_part(move->tile)] = -1;
    for (int side = 0; side < 4; side++) {
        int square = neighbour(board, wild_square(move), side);
        if (shows_crop(unvisited[square])) {
            claim_squares(move, 0, move->tile->size, survey);
            listed = add_area(board, square, listed, survey);
        }
    }
    survey->touched = survey->count;
    return listed;
}

// Whether each area that a tile joins stays whole, so that sizes can simply be added up.
static bool only_adds(const Board *board, const Move *move) {
    Tile tile = move->tile;
    uint32_t covered = 1U << board->crop[move->at[0]] | 1U << board->crop[move->at[tile->size - 1]];
    return tile->size <= 2 && !tile->wild && !(covered & tile->crops);
}

// The area of so many squares of a tile that `only_adds`.
UNROLLED void add_up(const Board *board, const Move *move, int first, int count, Survey *survey) {
    Area area = {UNLISTED, count, move->tile->crop[first], NO_FARM, count};
    int16_t joined[8];
    int found = 0;
    for (int part = first; part < first + count; part++) {
        survey->area_of[part] = survey->count;
        for (int side = 0; side < 4; side++) {
            int square = neighbour(board, move->at[part], side);
            joined[found] = (int16_t)square;
            found += board->crop[square] == area.crop;
        }
    }
    SHORT_LOOP
    for (int i = 0; i < found; i++) {
        int size = board->size[joined[i]];
        int farm = board->farm[joined[i]];
        SHORT_LOOP
        for (int earlier = 0; earlier < i; earlier++) {
            size = board->area[joined[earlier]] == board->area[joined[i]] ? 0 : size;
        }
        area.size += size;
        area.unfarmed += farm ? 0 : size;
        survey->joins_farms |= (farm != NO_FARM) & (area.farm != NO_FARM) & (farm != area.farm);
        area.farm |= farm;
    }
    survey->areas[survey->count++] = area;
}

// Surveys a tile that `only_adds`. Gives false if it may cut a farm's area, which takes a flood.
UNROLLED bool add_and_subtract(const Board *board, const Move *move, int size, Survey *survey) {
    int squares = move->tile->crop[0] == move->tile->crop[size - 1] ? size : 1;
    bool cuts = false;
    for (int part = 0; part < size; part += squares) {
        add_up(board, move, part, squares, survey);
    }
    for (int part = 0; part < size; part++) {
        cuts |= board->hanging[move->at[part]] > 1;
    }
    for (int part = 0, earlier = NO_FARM; part < size && !cuts; part++) {
        int square = move->at[part];
        int farm = board->farm[square];
        if (farm && farm != earlier) {
            survey->areas[survey->count++] =
                (Area){UNLISTED, board->size[square], board->crop[square], farm, 0};
        }
        survey->areas[survey->count - 1].size -= farm != NO_FARM;
        earlier = farm;
    }
    return !cuts;
}

// With `adds`, the tile's own areas are known already.
UNROLLED void flood_areas(const Board *board, const Move *move, int size, Extent extent, bool adds,
                          Survey *survey) {
    Tile tile = move->tile;
    const int16_t *at = move->at;
    start_floods(board);
    for (int part = 0; part < size; part++) {
        unvisited[at[part]] = (int16_t)(adds ? NO_CROP : tile->crop[part]);
    }
    int listed = tile->wild ? survey_wild(board, move, survey) : 0;
    for (int part = 0; part < size; part++) {
        if (unvisited[at[part]] != NO_CROP) {
            claim_squares(move, part, size, survey);
            listed = add_area(board, at[part], listed, survey);
        }
    }
    // What is left of the covered areas may have fallen apart.
    for (int part = 0; part < size; part++) {
        if (board->size[at[part]] <= 1 || (extent == FOR_WEIGHING && !board->farm[at[part]])) {
            continue;
        }
        for (int side = 0; side < 4; side++) {
            int square = neighbour(board, at[part], side);
            if (unvisited[square] == board->crop[at[part]]) {
                listed = add_area(board, square, listed, survey);
            }
        }
    }
}

static void survey_by_floods(const Board *board, const Move *move, Extent extent, bool adds,
                             Survey *survey) {
    if (move->tile->size == 2) {
        flood_areas(board, move, 2, extent, adds, survey);
    } else {
        flood_areas(board, move, move->tile->size, extent, adds, survey);
    }
}

static bool survey_by_sums(const Board *board, const Move *move, Survey *survey) {
    return move->tile->size == 2 ? add_and_subtract(board, move, 2, survey)
                                 : add_and_subtract(board, move, 1, survey);
}

void board_survey(const Board *board, const Move *move, Extent extent, Survey *survey) {
    bool adds = extent == FOR_WEIGHING && only_adds(board, move);
    survey->count = 0;
    survey->joins_farms = false;
    if (!adds || !survey_by_sums(board, move, survey)) {
        survey_by_floods(board, move, extent, adds, survey);
    }
}

// A bit for each farm whose area shows this crop and touches the square.
static uint64_t farms_beside(const Board *board, int square, int crop) {
    uint64_t farms = 0;
    for (int side = 0; side < 4; side++) {
        int other = neighbour(board, square, side);
        farms |= (uint64_t)1 << (board->farm[other] & -(board->crop[other] == crop));
    }
    return farms >> 1;
}

bool board_joins_farms(const Board *board, const Move *move) {
    if (!(move->tile->crops & board->shared)) {
        return false;
    }
    uint64_t farms[MAX_TILE_SQUARES];
    bool touches_two = false;
    for (int part = 0; part < move->tile->size; part++) {
        int crop = move->tile->crop[part];
        farms[part] = farms_beside(board, move->at[part], crop);
        for (int earlier = 0; earlier < part; earlier++) {
            farms[part] |= move->tile->crop[earlier] == crop ? farms[earlier] : 0;
        }
        touches_two |= (farms[part] & (farms[part] - 1)) != 0;
    }
    if (!touches_two) {
        return false;
    }
    // Touching two is not yet joining them: another square of the tile may cut one off.
    Survey survey;
    board_survey(board, move, FOR_WEIGHING, &survey);
    return survey.joins_farms;
}
