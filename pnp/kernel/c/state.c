#include "state.h"

// The top tile; or none, if the pile is empty or it is the end tile.
static Tile draw(State *state) {
    if (!state->position.pile_size) {
        return NO_TILE;
    }
    Tile tile = *state->pile++;
    state->position.pile_size--;
    state->position.last_round |= tile == END_TILE;
    return tile;
}

// The pile's top tile goes to the hand, or to the place of the tile that was taken.
static void refill(State *state, Hand *hand, Tile take) {
    Position *position = &state->position;
    Tile drawn = draw(state);
    if (take) {
        int place = index_of(take, position->market, position->market_count);
        require(place >= 0);
        position->market[place] = drawn;
        if (!drawn) {
            remove_at(place, position->market, &position->market_count);
        }
    }
    if (take || drawn) {
        require(hand->count < MAX_HAND);
        hand->tiles[hand->count++] = take ? take : drawn;
    }
}

void state_play(State *state, const Move *move, Turn *turn) {
    Position *position = &state->position;
    Hand *hand = &state->hands[position->seat];
    position_apply(position, move, turn);
    if (is_large(move->tile)) {
        int draws = draws_due(position, turn->seat);
        remove_at(index_of(move->tile, hand->tiles, hand->count), hand->tiles, &hand->count);
        for (int i = 0; i < draws; i++) {
            refill(state, hand, i ? NO_TILE : move->take);
        }
        position->players[turn->seat].hand_size = hand->count;
    }
    state->passes = move->tile ? 0 : state->passes + 1;
    if (position->last_round) {
        state->ending = position->seat == 0 ? COMPLETE : UNFINISHED;
    } else if (state->passes == position->setup->players) {
        state->ending = position->setup->rules.stall == STALL_SCORE ? BLOCKED : STALLED;
    }
}
