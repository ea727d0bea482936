#include "requests.h"

Slot slots[2];
Game game;

// In the order of Request in pnp/kernel/messages.py.
static void (*const requests[])(void) = {
    load_set,   play_series,  tell_sums,  tell_crosses, start_game,    tell_history,
    tell_state, tell_options, tell_sites, tell_fault,   tell_bot_move, play_move,
};

volatile int32_t *stop_flag_address(void) {
    return &stop_asked;
}

int answer(void) {
    mail_rewind();
    requests[get(0, sizeof requests / sizeof requests[0] - 1)]();
    return mail_written();
}
