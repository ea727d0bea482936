// Plays a series of games with one set, or with two from the same seeds.
#include "memory.h"
#include "quality.h"
#include "self_play.h"

enum { FIRST_LOOKS = 5 };
enum { FIGURES_STREAM = 1 + MAX_PLAYERS }; // after those of the deal and the seats

typedef struct {
    Rng seed;
    int first, count; // game numbers
    int sets;
    int look_every;  // costly figures come from one game in this many and the first few; 0: none
    int skill_every; // the same for skill; 0: nor `decided` and the choice gap
    int playing;     // a bit for each bot
    int32_t bots[MAX_SERIES + MAX_PLAYERS]; // one for each side: they move on with each game
} Series;

static Cross crosses[MEASURES];

static void get_series(Series *series) {
    series->seed = (Rng){get_wide()};
    series->first = get(0, INT32_MAX - MAX_SERIES);
    series->count = get(0, MAX_SERIES);
    series->sets = get(1, 2);
    series->look_every = get(0, INT32_MAX);
    series->skill_every = get(0, INT32_MAX);
    series->playing = get(0, (1 << BOT_COUNT) - 1);
    int players = slots[0].setup.players;
    require(players && slots[series->sets - 1].setup.players == players);
    for (int i = 0; i < series->count + players - 1; i++) {
        series->bots[i] = get(0, BOT_COUNT - 1);
    }
}

static bool is_one_in(int every, int number) {
    return every && (number % every == 0 || number < FIRST_LOOKS);
}

// Leaves the game in `game`.
static Outcome play_and_measure(const Series *series, int index, Slot *slot, Measure *measures) {
    const Setup *setup = &slot->setup;
    const int32_t *seating = &series->bots[index];
    int number = series->first + index;
    Rng seed = rng_branch(series->seed, number);
    Rng for_figures = rng_branch(seed, FIGURES_STREAM);
    Measure skill = {0};
    if (is_one_in(series->skill_every, number)) {
        skill = skill_of(&game, setup, seed);
    }
    bool is_race = series->skill_every && setup->sides > 1;
    play_game(&game, setup, seed, seating, is_race);
    Outcome outcome = game_outcome(&game);
    measure_game(&game, &outcome, seating, series->playing, measures);
    measures[FIGURE_SKILL] = skill;
    if (is_scored(&game)) {
        measures[FIGURE_LUCK] = luck_of(&game, &outcome, &for_figures);
        measures[FIGURE_DECIDED] = is_race ? decided_of(&game, &outcome) : (Measure){0};
    }
    if (is_one_in(series->look_every, number)) {
        look_closely(&game, measures, slot->sums);
        if (series->skill_every) {
            measures[FIGURE_CHOICE_GAP] = choice_gap_of(&game, &for_figures);
        }
    }
    return outcome;
}

// Gives false, and adds nothing, if it was told to stop. Replies with the first set's outcome.
static bool play_number(const Series *series, int index) {
    Measure measures[2][MEASURES];
    Outcome outcome = {0};
    Ending ending = UNFINISHED;
    for (int set = 0; set < series->sets; set++) {
        Outcome result = play_and_measure(series, index, &slots[set], measures[set]);
        if (set == 0) {
            outcome = result;
            ending = game.state.ending;
        }
        if (stop_asked) {
            return false;
        }
    }
    for (int figure = 0; figure < MEASURES; figure++) {
        add_measure(&slots[0].sums[figure], measures[0][figure]);
        if (series->sets == 2) {
            add_measure(&slots[1].sums[figure], measures[1][figure]);
            add_cross(&crosses[figure], measures[0][figure], measures[1][figure]);
        }
    }
    put((int)ending);
    for (int seat = 0; seat < slots[0].setup.players; seat++) {
        put(outcome.scores[seat]);
    }
    return true;
}

static int figures_of(const Slot *slot) {
    return MEASURES + 2 * earners_of(&slot->setup);
}

void play_series(void) {
    static Series series;
    get_series(&series);
    for (Slot *slot = slots; slot < slots + series.sets; slot++) {
        __builtin_memset(slot->sums, 0, (uintptr_t)figures_of(slot) * sizeof(Sums));
    }
    __builtin_memset(crosses, 0, sizeof crosses);
    for (int index = 0; index < series.count && play_number(&series, index);) {
        index++;
    }
}

// Makes a series of the one game that was played step by step. If a bot is named, that first plays
// the same deal anew. Replies with each seat's score, its farms, and its points from the barn.
void measure_deal(void) {
    const Setup *setup = started()->setup;
    int bot = get(-1, BOT_COUNT - 1);
    Rng seed = {get_wide()};
    int32_t seating[MAX_PLAYERS];
    for (int side = 0; side < MAX_PLAYERS; side++) {
        seating[side] = max(0, bot);
    }
    if (bot >= 0) {
        play_deal(&game, setup, seed, seating, false);
    }
    Measure measures[MEASURES];
    Outcome outcome = game_outcome(&game);
    __builtin_memset(slots[0].sums, 0, (uintptr_t)figures_of(slots) * sizeof(Sums));
    measure_game(&game, &outcome, seating, 0, measures);
    if (is_scored(&game)) {
        measures[FIGURE_LUCK] = luck_of(&game, &outcome, &seed);
    }
    look_closely(&game, measures, slots[0].sums);
    for (int figure = 0; figure < MEASURES; figure++) {
        add_measure(&slots[0].sums[figure], measures[figure]);
    }
    for (int seat = 0; seat < setup->players; seat++) {
        put(outcome.scores[seat]);
        put(game.state.position.players[seat].built);
        put(outcome.points[seat][SOURCE_FARMS] + outcome.points[seat][SOURCE_LIVESTOCK]);
    }
}

void tell_sums(void) {
    const Slot *slot = &slots[get(0, 1)];
    for (int figure = 0; figure < figures_of(slot); figure++) {
        Sums sums = slot->sums[figure];
        const int64_t row[] = {figure, sums.games, sums.x, sums.y, sums.xx, sums.xy, sums.yy};
        for (int i = 0; i < 7 && sums.games; i++) {
            put_wide(row[i]);
        }
    }
}

void tell_crosses(void) {
    for (int figure = 0; figure < MEASURES; figure++) {
        Cross cross = crosses[figure];
        const int64_t row[] = {figure, cross.xx, cross.xy, cross.yx, cross.yy};
        for (int i = 0; i < 5 && cross.yy; i++) {
            put_wide(row[i]);
        }
    }
}
