// Hands each request to its function.
#include "memory.h"

#ifdef __wasm__
extern char __stack_high[]; // from the linker
#endif

#define NAME_REQUEST(name) name,
static void (*const requests[])(void) = {EACH_REQUEST(NAME_REQUEST)};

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
