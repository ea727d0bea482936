#include "legal.h"

// The rules of placement. fitting.h is a quick way to the same answers, and is tested against this.
UNROLLED Fault laying_fault(const Board *board, const Move *move, int size, int fewest_shims,
                            int most_shims) {
    int top = 0;
    int heights = 0;
    int farms = NO_FARM;
    for (int part = 0; part < size; part++) {
        top = max(top, board->height[move->at[part]]);
        heights += board->height[move->at[part]];
        farms |= board->standing[move->at[part]];
    }
    if (farms != NO_FARM) {
        return COVERS_FARM;
    }
    int shims = top * size - heights;
    if ((shims < fewest_shims) | (shims > most_shims)) {
        return NOT_LEVEL;
    }
    bool same_crop = false;
    for (int part = 0; part < size; part++) {
        // Over a lower square, the tile lies on the shim, which has no crop.
        int square = move->at[part];
        same_crop |=
            (board->height[square] == top) & (board->crop[square] == move->tile->crop[part]);
    }
    if (same_crop) {
        return SAME_CROP;
    }
    return board_joins_farms(board, move) ? JOINS_FARMS : LEGAL;
}

Fault fitting_fault(const Position *position, const Move *move) {
    int shims = mover(position)->small_count > 0;
    int size = move->tile->size;
    return size == 2 ? laying_fault(&position->board, move, 2, 0, shims)
                     : laying_fault(&position->board, move, size, 0, shims);
}

bool next_placement(Placements *placements) {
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
        while (placements->place < move->tile->shape->place_count) {
            const Place *place = &move->tile->shape->places[placements->place++];
            set_place(move, place);
            if (fitting_fault(placements->position, move) == LEGAL) {
                placements->is_twin = place->rotation >= move->tile->rotations;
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

static bool forms_the_tile(const Move *move) {
    const Shape *shape = move->tile->shape;
    for (const Place *place = shape->places; place < shape->places + shape->place_count; place++) {
        int same = 0;
        while (same < shape->size && place->at[same] == move->at[same]) {
            same++;
        }
        if (same == shape->size) {
            return true;
        }
    }
    return false;
}

static Fault placement_fault(const Position *position, const Hand *hand, const Move *move) {
    if (!is_held(mover(position), hand, move)) {
        return NOT_HELD;
    }
    if (!forms_the_tile(move)) {
        return OFF_FIELD;
    }
    int shims = move->shim != NO_TILE;
    Fault rule = laying_fault(&position->board, move, move->tile->size, shims, shims);
    return !rule && (move->barn & ~barn_choices(position->setup, move)) ? NO_SYMBOLS : rule;
}

static Fault farm_fault(const Position *position, const Move *move) {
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

Fault move_fault(const Position *position, const Hand *hand, const Move *move) {
    Placements placements = {.position = position, .hand = hand};
    if (!move->tile && next_placement(&placements)) {
        return MUST_PLACE;
    }
    Fault rule = move->tile ? placement_fault(position, hand, move) : LEGAL;
    rule = rule ? rule : farm_fault(position, move);
    int on_offer = tiles_on_offer(position, move->tile);
    bool can_take = !move->take || index_of(move->take, position->market, on_offer) >= 0;
    return rule || can_take ? rule : NOT_IN_MARKET;
}
