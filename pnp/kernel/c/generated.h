// Written by tools/build_kernel.py from the declarations in Python. Do not edit it.
#pragma once
// clang-format off

enum {
    MAX_CROPS = 26,
    MAX_LARGE_TILES = 5000,
    MAX_SMALL_TILES = 100,
    MAX_TILE_SQUARES = 4,
    MAX_BARN_SYMBOLS = 4,
    MAX_FIELD_SIDE = 30,
    MAX_HAND = 20,
    MAX_FARMS = 4,
    MAX_MARKET = 6,
    MAX_LIVESTOCK_KINDS = 8,
    MAX_LIVESTOCK_VALUE = 999,
    MAX_CROP_POINTS = 9,
    MAX_PENALTY = 99,
    MAX_HILL = 3,
    MAX_BONUS = 20,
    MAX_GOALS = 8,
    MAX_GOAL_POINTS = 99,
    MAX_BARN_ROWS = 30,
    MIN_PLAYERS = 1,
    MAX_PLAYERS = 8,
    MAX_SHAPES = 11,
    MAX_SERIES = 4096,
    MAILBOX = 524288,
};

typedef enum {
    RANDOM,
    GREEDY,
    PLANNER,
    POINTS,
    FARMER,
    JAM,
    EXPERT,
    BOT_COUNT,
} Bot;

typedef enum {
    UNFINISHED,
    COMPLETE,
    STALLED,
    BLOCKED,
} Ending;

typedef enum {
    LEGAL,
    GAME_OVER,
    MUST_PLACE,
    NOT_HELD,
    OFF_FIELD,
    COVERS_FARM,
    NOT_LEVEL,
    SAME_CROP,
    JOINS_FARMS,
    NO_SYMBOLS,
    FARM_NOT_EARNED,
    FARM_SITE,
    FARM_OWED,
    NOT_IN_MARKET,
} Fault;

typedef enum {
    SOURCE_TILES,
    SOURCE_FARMS,
    SOURCE_LIVESTOCK,
    SOURCE_BONUSES,
    SOURCE_GOALS,
    SOURCE_COUNT,
} Source;

typedef enum {
    GOAL_EACH,
    GOAL_MOST,
} GoalKind;

enum {
    LAST_GOAL = 1,
};

typedef enum {
    COUNTS_FARMLAND,
    COUNTS_FARMS,
    COUNTS_ANIMALS,
    COUNTS_BARN_STEPS,
    COUNTS_SMALL_TILES,
} Counts;

enum {
    LAST_COUNTS = 4,
};

// A family of figures is named by its first.
enum {
    FIGURE_STALLS = 0,
    FIGURE_BLOCKED = 1,
    FIGURE_TURNS = 2,
    FIGURE_PASSES = 3,
    FIGURE_TALLEST_STACK = 4,
    FIGURE_SMALL_TILES = 5,
    FIGURE_SHIMS = 6,
    FIGURE_ANIMALS = 7,
    FIGURE_NO_ANIMAL = 8,
    FIGURE_SCORE = 9,
    FIGURE_TIES = 10,
    FIGURE_WINNING_SCORE = 11,
    FIGURE_MARGIN = 12,
    FIGURE_LEAD_CHANGES = 13,
    FIGURE_COMEBACKS = 14,
    FIGURE_CHOICES = 15,
    FIGURE_CRAMPED = 16,
    FIGURE_LARGEST_AREA = 17,
    FIGURE_SMALL_AREAS = 18,
    FIGURE_LUCK = 19,
    FIGURE_SKILL = 20,
    FIGURE_DECIDED = 21,
    FIGURE_CHOICE_GAP = 22,
    FIGURE_POINTS = 23,
    FIGURE_FARM_REACHED = 28,
    FIGURE_FARM_BUILT = 32,
    FIGURE_FARM_ROUND = 36,
    FIGURE_SEAT_WINS = 40,
    FIGURE_SEAT_LEAD = 48,
    FIGURE_BOT_WINS = 56,
    FIGURE_CROP_INCOME = 63,
    FIGURE_GOAL_POINTS = 89,
    FIGURE_GOAL_SCORED = 97,
    FIGURE_GOAL_MATTERS = 105,
    MEASURES = 113,
};

#define EACH_REQUEST(REQUEST) \
    REQUEST(load_set) \
    REQUEST(play_series) \
    REQUEST(tell_sums) \
    REQUEST(tell_crosses) \
    REQUEST(start_game) \
    REQUEST(tell_history) \
    REQUEST(tell_state) \
    REQUEST(tell_options) \
    REQUEST(tell_sites) \
    REQUEST(tell_fault) \
    REQUEST(tell_bot_move) \
    REQUEST(play_move) \
    REQUEST(deal_game) \
    REQUEST(tell_places) \
    REQUEST(tell_preview) \
    REQUEST(measure_deal)

enum {
    FARM_SCORING_EXCLUDE,
    FARM_SCORING_NONE,
};

enum {
    STALL_VOID,
    STALL_SCORE,
};

typedef struct {
    int hand;
    int reserve;
    int farm_scoring;
    int market;
    int stall;
    int remove;
    int farm_rows_count, farm_rows[4];
    int livestock_row;
    int head_start_count, head_start[8];
    int teams;
    int target;
} Rules;

#define EACH_RULE(NUMBER, LIST) \
    NUMBER(hand, 1, 20) \
    NUMBER(reserve, 0, 5000) \
    NUMBER(farm_scoring, 0, 1) \
    NUMBER(market, 0, 6) \
    NUMBER(stall, 0, 1) \
    NUMBER(remove, 0, 5000) \
    LIST(farm_rows, 4, 1, 30) \
    NUMBER(livestock_row, 1, 30) \
    LIST(head_start, 8, 0, 99) \
    NUMBER(teams, 0, 8) \
    NUMBER(target, -99999, 99999)
