// The kernel's one door. The caller writes a request into the mailbox as whole numbers, calls
// `answer`, and reads the reply from the same place. pnp/kernel/mailbox.py is the other side.
#pragma once

#include "position.h"

#ifdef __wasm__
#define EXPORTED(name) __attribute__((export_name(name)))
#else
#define EXPORTED(name)
#endif

EXPORTED("mailbox") int32_t *mailbox_address(void);
EXPORTED("stop_flag") volatile int32_t *stop_flag_address(void);

// Gives the length of the reply. A request outside the limits traps.
EXPORTED("answer") int answer(void);

// A request must be read to its end before the reply is begun.
void mail_rewind(void);
int mail_written(void);

int get(int least, int most);
uint64_t get_wide(void);
int get_crop(const Setup *setup, int least, int wild); // `wild` is what to call that
Tile get_tile(const Setup *setup);
void get_animals(const Setup *setup, Animals animals);
Move get_move(const Setup *setup);

void put(int number);
void put_wide(int64_t number);
void put_tiles(const Tile *tiles, int count);
void put_move(const Move *move);
void put_earnings(const Turn *turn);

// Outside the kernel, squares have no margin.
static inline void put_square(int square) {
    put(square - MARGIN);
}

static inline void put_named(const Move *move) {
    put(has_wild(move->tile) ? move->named : NO_CROP);
}
