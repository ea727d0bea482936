#include "requests.h"

Slot slots[2];
Game game;

#ifdef __wasm__
extern char __stack_high[]; // from the linker
#endif

// In the order of Request in pnp/kernel/mailbox.py.
static void (*const requests[])(void) = {
    load_set,      play_series, tell_sums,    tell_crosses, start_game,
    tell_history,  tell_state,  tell_options, tell_sites,   tell_fault,
    tell_bot_move, play_move,   deal_game,    tell_places,  tell_preview,
};

volatile int32_t *stop_flag_address(void) {
    return &stop_asked;
}

// Never inlined, so that `answer` needs no stack of its own.
__attribute__((noinline)) static int answer_request(void) {
    mail_rewind();
    requests[get(0, sizeof requests / sizeof requests[0] - 1)]();
    return mail_written();
}

int answer(void) {
#ifdef __wasm__
    // A trap leaves its frames on the stack, and enough traps would fill it.
    __asm__ volatile(".globaltype __stack_pointer, i32\n"
                     "local.get %0\n"
                     "global.set __stack_pointer" ::"r"(__stack_high));
#endif
    return answer_request();
}
