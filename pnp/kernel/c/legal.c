#include "legal.h"

static Rule laying_fault(const Board *board, Tile tile, const int16_t at[2], bool shimmed) {
    if (board->standing[at[0]] | board->standing[at[1]]) {
        return COVERS_FARM;
    }
    int rise = board->height[at[1]] - board->height[at[0]];
    if (max(rise, -rise) != shimmed) {
        return NOT_LEVEL;
    }
    // The lower half lies on the shim, which has no crop.
    if ((rise <= 0 && board->crop[at[0]] == crop_of(tile, 0)) ||
        (rise >= 0 && board->crop[at[1]] == last_crop_of(tile))) {
        return SAME_CROP;
    }
    return board_joins_farms(board, tile, at) ? JOINS_FARMS : LEGAL;
}

Rule fitting_fault(const Position *position, Tile tile, const int16_t at[2]) {
    bool shimmed = needs_shim(&position->board, at) && mover(position)->small_count > 0;
    return laying_fault(&position->board, tile, at, shimmed);
}

bool next_placement(Placements *placements) {
    const Setup *setup = placements->position->setup;
    const Player *player = mover(placements->position);
    const Hand *hand = placements->hand;
    Move *move = &placements->move;
    for (; placements->held < hand->count + player->small_count; placements->held++) {
        bool large = placements->held < hand->count;
        const Tile *tiles = large ? hand->tiles : player->small;
        int index = large ? placements->held : placements->held - hand->count;
        move->tile = tiles[index];
        if (!placements->with_copies && index_of(move->tile, tiles, index) >= 0) {
            continue;
        }
        while (placements->place < (large ? setup->pair_count : setup->square_count)) {
            int place = placements->place++;
            move->at[0] = (int16_t)(large ? setup->pairs[place][0] : setup->squares[place]);
            move->at[1] = (int16_t)(large ? setup->pairs[place][1] : setup->squares[place]);
            if (fitting_fault(placements->position, move->tile, move->at) == LEGAL) {
                return true;
            }
        }
        placements->place = 0;
    }
    return false;
}

static bool is_held(const Player *player, const Hand *hand, const Move *move) {
    int index = is_large(move->tile) ? index_of(move->tile, hand->tiles, hand->count)
                                     : index_of(move->tile, player->small, player->small_count);
    int shims = 0;
    for (int i = 0; i < player->small_count; i++) {
        shims += player->small[i] == move->shim;
    }
    return index >= 0 && (!move->shim || shims > (move->shim == move->tile));
}

static Rule placement_fault(const Position *position, const Hand *hand, const Move *move) {
    if (!is_held(mover(position), hand, move)) {
        return NOT_HELD;
    }
    int gap = max(move->at[0] - move->at[1], move->at[1] - move->at[0]);
    bool forms_tile = is_large(move->tile) ? gap == 1 || gap == position->board.stride : gap == 0;
    if (move->at[0] == OFF_FIELD || move->at[1] == OFF_FIELD || !forms_tile) {
        return NOT_ON_FIELD;
    }
    Rule rule = laying_fault(&position->board, move->tile, move->at, move->shim != NO_TILE);
    return !rule && (move->barn & ~halves_with_symbols(move->tile)) ? NO_SYMBOLS : rule;
}

static Rule farm_fault(const Position *position, const Move *move) {
    Board board;
    int due = farms_due(position, move);
    board_after(position, move, &board);
    for (int i = 0; i < move->farm_count; i++) {
        if (i >= due) {
            return FARM_NOT_EARNED;
        }
        if (!is_farm_site(&board, move->farms[i])) {
            return FARM_SITE;
        }
        board_build(&board, farm_of(position->seat, mover(position)->built + i), move->farms[i]);
    }
    return move->farm_count < due && board_has_site(&board) ? FARM_OWED : LEGAL;
}

Rule move_fault(const Position *position, const Hand *hand, const Move *move) {
    Placements placements = {.position = position, .hand = hand};
    if (!move->tile && next_placement(&placements)) {
        return MUST_PLACE;
    }
    Rule rule = move->tile ? placement_fault(position, hand, move) : LEGAL;
    rule = rule ? rule : farm_fault(position, move);
    int on_offer = is_large(move->tile) ? position->market_count : 0;
    bool can_take = !move->take || index_of(move->take, position->market, on_offer) >= 0;
    return rule || can_take ? rule : NOT_IN_MARKET;
}
