// Finds areas, square by square.
#pragma once

#include "board.h"

static Plane unvisited; // the crops, less the squares that a flood has reached

static inline void start_floods(const Board *board) {
    copy_plane(unvisited, board->crop, 0, board->end + MARGIN);
}

// Lists the area of `start`, nearest squares first, and gives its size.
static inline int flood(int stride, int start, int16_t *squares) {
    int crop = unvisited[start];
    int size = 1;
    squares[0] = (int16_t)start;
    unvisited[start] = NO_CROP;
    for (int done = 0; done < size; done++) {
        int square = squares[done];
        const int around[] = {square + 1, square + stride, square - 1, square - stride};
        for (int side = 0; side < 4; side++) {
            if (unvisited[around[side]] == crop) {
                unvisited[around[side]] = NO_CROP;
                squares[size++] = (int16_t)around[side];
            }
        }
    }
    return size;
}
