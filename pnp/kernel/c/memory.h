// What the kernel remembers between requests. Each request is a function, declared here.
#pragma once

#include "figures.h"
#include "legal.h"
#include "mailbox.h"

// A set at one player count, and the sums of its last series of games.
typedef struct {
    Setup setup;
    Sums sums[MAX_FIGURES];
} Slot;

extern Slot slots[2]; // the second is for comparing
extern Game game;     // the last one of a series, or the one that is played step by step

// These are about `game`, with the set of the first slot.
const Position *started(void);
const Hand *movers_hand(void);
Fault fault(const Move *move);

#define DECLARE_REQUEST(name) void name(void);
EACH_REQUEST(DECLARE_REQUEST)
