#include "memory.h"

Slot slots[2];
Game game;

const Position *started(void) {
    require(game.state.position.setup != 0);
    return &game.state.position;
}

const Hand *movers_hand(void) {
    return &game.state.hands[started()->seat];
}

Fault fault(const Move *move) {
    return game.state.ending ? GAME_OVER : move_fault(started(), movers_hand(), move);
}
