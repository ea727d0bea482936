#include "board.h"

static Plane unvisited; // the crops, less the squares that a flood has reached

static void start_floods(const Board *board) {
    copy_plane(unvisited, board->crop, 0, board->end + MARGIN);
}

// Lists the area of `start`, nearest squares first, and gives its size.
static int flood(int stride, int start, int16_t *squares) {
    int crop = unvisited[start];
    int size = 1;
    squares[0] = (int16_t)start;
    unvisited[start] = NO_CROP;
    for (int done = 0; done < size; done++) {
        int square = squares[done];
        const int around[] = {square + 1, square + stride, square - 1, square - stride};
        int shown[4];
        for (int side = 0; side < 4; side++) {
            shown[side] = unvisited[around[side]];
        }
        for (int side = 0; side < 4; side++) {
            // No branch here: the processor could not guess it.
            int joins = shown[side] == crop;
            squares[size] = (int16_t)around[side];
            unvisited[around[side]] = (int16_t)(shown[side] | -joins);
            size += joins;
        }
    }
    return size;
}

static void mark_area(Board *board, const int16_t *squares, int size, int farm) {
    for (int i = 0; i < size; i++) {
        board->area[squares[i]] = squares[0];
        board->size[squares[i]] = (int16_t)size;
        board->farm[squares[i]] = (int16_t)farm;
        board->hanging[squares[i]] = (int16_t)(farm != NO_FARM);
    }
}

// Each square hangs from one neighbour that is nearer to the farm. Covering a square can cut off
// no more than what hangs from it.
static void hang_from(Board *board, int site) {
    int16_t squares[MAX_SQUARES];
    int16_t hangs_from[MAX_SQUARES];
    int size = 1;
    squares[0] = (int16_t)site;
    board->hanging[site] = 0; // marks the squares that are listed
    for (int done = 0; done < size; done++) {
        for (int side = 0; side < 4; side++) {
            int square = neighbour(board, squares[done], side);
            if ((board->crop[square] == board->crop[site]) & (board->hanging[square] != 0)) {
                board->hanging[square] = 0;
                hangs_from[size] = squares[done];
                squares[size++] = (int16_t)square;
            }
        }
    }
    for (int i = size - 1; i > 0; i--) {
        int16_t *parent = &board->hanging[hangs_from[i]];
        *parent = (int16_t)(*parent + ++board->hanging[squares[i]]);
    }
}

static void lay_bare(Board *board, int square) {
    board->crop[square] = BARE;
    board->area[square] = (int16_t)square;
    board->size[square] = board->farm[square] = board->hanging[square] = 0;
}

void board_start(Board *board) {
    int16_t squares[MAX_SQUARES + 1];
    start_floods(board);
    for (int square = MARGIN; square < board->end; square++) {
        if (unvisited[square] == BARE) {
            lay_bare(board, square);
        } else if (unvisited[square] != NO_CROP) {
            mark_area(board, squares, flood(board->stride, square, squares), NO_FARM);
        }
    }
}

void board_copy(Board *to, const Board *from) {
    __builtin_memcpy(to, from, __builtin_offsetof(Board, crop));
    copy_plane(to->crop, from->crop, 0, from->end + MARGIN);
    for (int square = MARGIN; square < from->end; square += LANES) {
        store(to->height, square, load(from->height, square));
        store(to->standing, square, load(from->standing, square));
        store(to->area, square, load(from->area, square));
        store(to->size, square, load(from->size, square));
        store(to->farm, square, load(from->farm, square));
        store(to->hanging, square, load(from->hanging, square));
    }
}

static int add_area(const Board *board, int start, int first, Survey *survey) {
    int16_t *squares = &survey->squares[first];
    int crop = unvisited[start];
    bool may_be_farmed = (board->farmed >> crop) & 1;
    int size = flood(board->stride, start, squares);
    int farm = NO_FARM;
    int farms = 0;
    for (int i = 0; i < size && may_be_farmed; i++) {
        farm |= board->standing[squares[i]];
        farms += board->standing[squares[i]] != NO_FARM;
    }
    survey->joins_farms |= farms > 1;
    survey->areas[survey->count++] = (Area){first, size, crop, farm};
    return first + size;
}

static int wild_square(const Move *move) {
    return move->at[wild_part(move->tile)];
}

// Gives the next area each square of the tile that it may reach. A later one takes over the rest.
UNROLLED void claim_squares(const Move *move, int first, int size, Survey *survey) {
    for (int part = first; part < size; part++) {
        if (unvisited[move->at[part]] != NO_CROP) {
            survey->area_of[part] = survey->count;
        }
    }
}

static int survey_wild(const Board *board, const Move *move, Survey *survey) {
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

UNROLLED void survey_tile(const Board *board, const Move *move, int size, Extent extent,
                          Survey *survey) {
    Tile tile = move->tile;
    const int16_t *at = move->at;
    start_floods(board);
    for (int part = 0; part < size; part++) {
        unvisited[at[part]] = (int16_t)tile->crop[part];
    }
    survey->count = 0;
    survey->joins_farms = false;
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

void board_survey(const Board *board, const Move *move, Extent extent, Survey *survey) {
    if (move->tile->size == 2) {
        survey_tile(board, move, 2, extent, survey);
    } else {
        survey_tile(board, move, move->tile->size, extent, survey);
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

void board_lay(Board *board, const Move *move, const Survey *survey) {
    int height = height_under(board, move) + 1;
    for (int part = 0; part < move->tile->size; part++) {
        board->height[move->at[part]] = (int16_t)height;
        board->crop[move->at[part]] = (int16_t)move->tile->crop[part];
    }
    if (move->tile->wild) {
        lay_bare(board, wild_square(move));
    }
    for (int i = 0; i < survey->count; i++) {
        Area area = survey->areas[i];
        if (area.farm) {
            board->land[owner_of(area.farm)] += area.size - board->size[board->site[area.farm]];
        }
        mark_area(board, &survey->squares[area.first], area.size, area.farm);
        if (area.farm && area.size > 2) {
            hang_from(board, board->site[area.farm]);
        }
    }
}

void board_build(Board *board, int farm, int square) {
    int16_t squares[MAX_SQUARES + 1];
    start_floods(board);
    int size = flood(board->stride, square, squares);
    uint32_t crop = 1U << board->crop[square];
    board->shared |= board->farmed & crop;
    board->farmed |= crop;
    board->standing[square] = (int16_t)farm;
    board->site[farm] = (int16_t)square;
    board->land[owner_of(farm)] += size;
    mark_area(board, squares, size, farm);
    hang_from(board, square);
}

bool board_has_site(const Board *board) {
    for (int square = MARGIN; square < board->end; square++) {
        if (is_farm_site(board, square)) {
            return true;
        }
    }
    return false;
}
