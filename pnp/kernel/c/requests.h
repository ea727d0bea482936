// What the kernel can be asked, and what it remembers between requests.
#pragma once

#include "figures.h"
#include "legal.h"
#include "mailbox.h"

// A set at one player count, and the sums of its last series of games.
typedef struct {
    Setup setup;
    Earners earners;
    Sums sums[MAX_FIGURES];
} Slot;

extern Slot slots[2]; // the second is for comparing
extern Game game;     // the last one of a series, or the one that is played step by step

// loading.c
void load_set(void);

// series.c
void play_series(void);
void tell_sums(void);
void tell_crosses(void);

// steps.c: all are about `game`, with the set of the first slot
const Position *started(void);
Rule fault(const Move *move);
void start_game(void);
void deal_game(void);
void tell_history(void);
void tell_options(void);
void tell_sites(void);
void tell_fault(void);
void tell_bot_move(void);
void play_move(void);

// showing.c: the same game, as a page shows it
void put_earnings(const Turn *turn);
void tell_state(void);
void tell_places(void);
void tell_preview(void);
