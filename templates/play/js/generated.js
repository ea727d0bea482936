// Written by tools/build_kernel.py from the declarations in Python. Do not edit it.
// biome-ignore-all format: it is generated

export const REQUESTS = {
  "LOAD_SET": 0,
  "PLAY_SERIES": 1,
  "TELL_SUMS": 2,
  "TELL_CROSSES": 3,
  "START_GAME": 4,
  "TELL_HISTORY": 5,
  "TELL_STATE": 6,
  "TELL_OPTIONS": 7,
  "TELL_SITES": 8,
  "TELL_FAULT": 9,
  "TELL_BOT_MOVE": 10,
  "PLAY_MOVE": 11,
  "DEAL_GAME": 12,
  "TELL_PLACES": 13,
  "TELL_PREVIEW": 14,
  "MEASURE_DEAL": 15
};

export const BOTS = [
  "random",
  "greedy",
  "planner",
  "points",
  "farmer",
  "jam",
  "expert"
];

export const ENDINGS = [
  "unfinished",
  "complete",
  "stalled",
  "blocked"
];

export const FAULTS = [
  "",
  "game-over",
  "must-place",
  "not-held",
  "off-field",
  "covers-farm",
  "not-level",
  "same-crop",
  "joins-farms",
  "no-symbols",
  "farm-not-earned",
  "farm-site",
  "farm-owed",
  "not-in-market"
];

export const SOURCES = [
  "tiles",
  "farms",
  "livestock",
  "bonuses",
  "goals"
];

export const STATED_RULES = {
  "farm_scoring": "exclude",
  "stall": "void",
  "head_start": [],
  "teams": null,
  "target": null
};

export const LIMITS = {
  "TILE_SQUARES": 4,
  "FARMS": 4,
  "COMMENT_LENGTH": 2000
};
