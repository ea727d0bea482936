// The choice between the market and the pile.
#pragma once

#include "bot.h"
#include "outlook.h"

// The tile on offer that would serve best after the move, unless an average tile would do better.
Tile tile_to_take(const View *view, const Move *move, const Tastes *tastes);
