// Counts placements many at a time.
#pragma once

#include "position.h"

// As many as `next_placement` gives, less the twins. It may stop once there are over `enough`.
int count_placements(const Position *position, const Hand *hand, int enough);
