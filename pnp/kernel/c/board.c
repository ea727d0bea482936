#include "flood.h"

static void mark_area(Board *board, const int16_t *squares, int size, int farm) {
    board->largest = max(board->largest, size);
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
