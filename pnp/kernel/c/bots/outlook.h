// What a bot thinks things are worth at one moment of a game, in thousandths of a victory point.
#pragma once

#include "../position.h"

enum { ONE = 1000 };

// Where the greedy bots differ.
typedef struct {
    int farm_income; // what a new farm is expected to be worth each turn
    bool likes_animals;
    int rush; // added for each barn step, and again for each farm that it brings nearer
} Tastes;

extern const Tastes GREEDY_TASTES, POINTS_TASTES, FARMER_TASTES;

typedef struct {
    const Position *position;
    const Tastes *tastes;
    const Player *player;
    int turns;              // to come after this one, in thousandths
    int farm_square;        // one more square in the area of the player's own farm
    int rival_square;       // one square less in a rival's
    int small_tile;         // keeping one
    int animal_share;       // of an animal's value: taking it also leaves rivals a poorer one
    int missing[MAX_FARMS]; // barn steps to each farm row
    int farms;              // all the farms that the player has yet to build
} Outlook;

// Turns are counted for the player whose turn it is, and the barn is that of `seat`.
void outlook_start(Outlook *outlook, const Position *position, const Tastes *tastes, int seat);

// A farm that is still this many barn steps away.
int farm_worth(const Outlook *outlook, int missing);

// The next animal of a column, for a cube on this row.
int animal_worth(const Outlook *outlook, int crop, int row);

// The barn points that a move takes, wherever it lies.
int barn_worth(const Outlook *outlook, const Move *move);
