#include "table.h"

// The top tile; or none, if the pile is empty or it is the end tile.
static Tile draw(Table *table) {
    if (!table->position.pile_size) {
        return NO_TILE;
    }
    Tile tile = *table->pile++;
    table->position.pile_size--;
    table->position.last_round |= tile == END_TILE;
    return tile;
}

// The pile's top tile goes to the hand, or to the place of the tile that was taken.
static void refill(Table *table, Hand *hand, Tile take) {
    Position *position = &table->position;
    Tile drawn = draw(table);
    if (take) {
        int place = index_of(take, position->market, position->market_count);
        require(place >= 0);
        position->market[place] = drawn;
        if (!drawn) {
            remove_at(place, position->market, &position->market_count);
        }
    }
    if (take || drawn) {
        hand->tiles[hand->count++] = take ? take : drawn;
    }
}

void table_play(Table *table, const Move *move, Turn *turn) {
    Position *position = &table->position;
    Hand *hand = &table->hands[position->seat];
    position_apply(position, move, turn);
    if (is_large(move->tile)) {
        remove_at(index_of(move->tile, hand->tiles, hand->count), hand->tiles, &hand->count);
        refill(table, hand, move->take);
    }
    table->passes = move->tile ? 0 : table->passes + 1;
    if (position->last_round) {
        table->ending = position->seat == 0 ? COMPLETE : UNFINISHED;
    } else if (table->passes == position->setup->players) {
        table->ending = position->setup->stalls_score ? BLOCKED : STALLED;
    }
}
