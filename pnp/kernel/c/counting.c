#include "counting.h"

#include "legal.h"

// With the first half on each square, and the last half `step` further on. Farms may be joined.
static int count_turned(const Position *position, Tile tile, int step) {
    const Board *board = &position->board;
    Lanes first_crop = all(crop_of(tile, 0));
    Lanes last_crop = all(last_crop_of(tile));
    Lanes bridged = all(mover(position)->small_count > 0);
    Lanes counts = all(0);
    for (int at = MARGIN; at < board->end; at += LANES) {
        int first = at - min(step, 0);
        int last = first + step;
        Lanes open = open_lanes(board, first) & open_lanes(board, last);
        Lanes rise = open & (load(board->height, last) - load(board->height, first));
        counts -= open & (rise <= bridged) & (rise >= -bridged) &
                  ((rise > 0) | (load(board->crop, first) != first_crop)) &
                  ((rise < 0) | (load(board->crop, last) != last_crop));
    }
    int count = 0;
    for (int lane = 0; lane < LANES; lane++) {
        count += counts[lane];
    }
    return count;
}

// The squares beside the farm areas of the crops that have several farms.
typedef struct {
    int count;
    int16_t squares[MAX_SQUARES];
    uint32_t farms[PLANE];        // a bit for each farm beside the square
    uint32_t farms_on[MAX_CROPS]; // and for each farm of the crop
} Borders;

static bool several(uint32_t bits) {
    return bits & (bits - 1);
}

static void find_borders(const Position *position, Borders *borders) {
    const Board *board = &position->board;
    __builtin_memset(borders->farms, 0, (uintptr_t)(board->end + MARGIN) * sizeof(uint32_t));
    __builtin_memset(borders->farms_on, 0, sizeof borders->farms_on);
    borders->count = 0;
    for (int seat = 0; seat < position->setup->players; seat++) {
        for (int farm = farm_of(seat, 0); farm < farm_of(seat, position->players[seat].built);
             farm++) {
            borders->farms_on[board->crop[board->site[farm]]] |= 1U << (farm - 1);
        }
    }
    for (int square = MARGIN; square < board->end; square++) {
        if (!board->farm[square] || !several(borders->farms_on[board->crop[square]])) {
            continue;
        }
        for (int side = 0; side < 4; side++) {
            int other = neighbour(board, square, side);
            if (is_open(board, other) && !borders->farms[other]) {
                borders->squares[borders->count++] = (int16_t)other;
            }
            borders->farms[other] |= 1U << (board->farm[square] - 1);
        }
    }
}

static bool joins(const Position *position, Tile tile, int first, int last) {
    const int16_t at[] = {(int16_t)first, (int16_t)last};
    return is_open(&position->board, first) && is_open(&position->board, last) &&
           fitting_fault(position, tile, at) == JOINS_FARMS;
}

// The placements that `count_turned` should not have counted.
static int count_joining(const Position *position, Tile tile, const Borders *borders) {
    uint32_t for_first = borders->farms_on[crop_of(tile, 0)];
    uint32_t for_last = borders->farms_on[last_crop_of(tile)];
    int count = 0;
    for (int i = 0; i < borders->count && (several(for_first) || several(for_last)); i++) {
        int square = borders->squares[i];
        uint32_t here = borders->farms[square];
        if (!is_large(tile)) {
            count += several(here & for_first) && joins(position, tile, square, square);
            continue;
        }
        // A pair with both squares on a border is counted from its first half.
        for (int side = 0; side < 4 && (is_double(tile) ? here : several(here)); side++) {
            int other = neighbour(&position->board, square, side);
            uint32_t there = borders->farms[other];
            bool from_here = several((here | (is_double(tile) ? there : 0)) & for_first);
            bool from_there = is_double(tile) ? there != 0 : several(there & for_first);
            count += from_here && joins(position, tile, square, other);
            count +=
                !from_there && several(here & for_last) && joins(position, tile, other, square);
        }
    }
    return count;
}

int count_placements(const Position *position, const Hand *hand) {
    static Borders borders;
    const Player *player = mover(position);
    int count = 0;
    find_borders(position, &borders);
    for (int i = 0; i < hand->count; i++) {
        Tile tile = hand->tiles[i];
        if (index_of(tile, hand->tiles, i) < 0) {
            int ways = -count_joining(position, tile, &borders);
            for (int side = 0; side < 4; side++) {
                ways += count_turned(position, tile, neighbour(&position->board, 0, side));
            }
            count += has_equal_halves(tile) ? ways / 2 : ways;
        }
    }
    for (int i = 0; i < player->small_count; i++) {
        Tile tile = player->small[i];
        if (index_of(tile, player->small, i) < 0) {
            count += count_turned(position, tile, 0) - count_joining(position, tile, &borders);
        }
    }
    return count;
}
