// The shapes that pass between modules. pnp/report/play_page.py writes those of the page's data.

/**
 * @typedef {object} Tile An entry in a set's table. Equal tiles are the same object.
 * @property {number} number by which the kernel knows it
 * @property {string} name as records spell it
 * @property {string} shape "single", "domino", or a letter such as "L"
 * @property {{crop: number, dots: number}[]} faces
 * @property {number[][][]} rotations after each quarter turn, the row and column of each face
 */

/**
 * @typedef {object} Move One whole turn. `at` and `barn` follow the tile's faces.
 * @property {Tile | null} tile
 * @property {number[]} at
 * @property {boolean[]} barn
 * @property {number} named the crop named for a wild, or -1
 * @property {Tile | null} shim
 * @property {number[]} farms
 * @property {Tile | null} take
 */

/**
 * @typedef {object} Turn A move, and what it earned.
 * @property {Move} move
 * @property {number} seat
 * @property {number[]} points
 * @property {number[]} climbed the rows that each square moved its cube
 * @property {number} bonus from the squares that it covered
 * @property {number} income
 * @property {{crop: number, depth: number}[]} animals
 * @property {number | null} [seconds] that it took, if that is known
 * @property {boolean} [lastRound] whether that had begun once it was played
 */

/**
 * @typedef {object} Square
 * @property {number} id
 * @property {number} crop
 * @property {number} height
 * @property {number} area the same for all squares of one
 * @property {number} size of its area
 * @property {number} pays what that area is worth
 * @property {number} farm the seat whose farm stands here, or -1
 * @property {number} farmed the seat whose farm is in its area, or -1
 * @property {number} bonus the points that covering it would still gain
 */

/**
 * @typedef {object} Player
 * @property {number} score without livestock
 * @property {number} earned farms
 * @property {number} built farms
 * @property {number} land the squares in their areas
 * @property {number} income what those are worth
 * @property {number[]} cubes
 * @property {Tile[]} small
 */

/**
 * @typedef {object} Position All that lies open.
 * @property {number} seat
 * @property {number} pile with the reserve and the end tile
 * @property {boolean} lastRound
 * @property {Tile[]} market
 * @property {number[]} animalsGone
 * @property {Player[]} players
 * @property {Map<number, Square>} squares
 */

/**
 * @typedef {object} State
 * @property {string} ending
 * @property {number[]} winners
 * @property {number[]} scores with livestock and goals, once the game is scored
 * @property {number[][]} points for each seat, by source
 * @property {Tile[][]} hands
 * @property {Position} position
 * @property {boolean} mayEnd whether this round is the last, or could turn out to be
 * @property {{count: number, points: number}[][]} goals by seat and goal, as if it ended now
 */

/** @typedef {{rotation: number, at: number[], fault: string, shim: boolean, points: number}} Place */
/** @typedef {{turn: Turn, position: Position}} Preview */
/** @typedef {{name: string, bot?: string}} Seat */

/**
 * @typedef {object} Deal
 * @property {Tile[][]} hands
 * @property {Tile[]} market
 * @property {(Tile | null)[]} pile null is the end tile
 * @property {number[][]} livestock for each crop; none without a column
 */

/** @typedef {{letter: string, name: string, color: string, ground: string, ink: string}} Crop */

/**
 * @typedef {object} Art How one set looks. Its drawings are sprites whose ids start with `id`.
 * @property {string} id
 * @property {string} name
 * @property {string} byline its version and author
 * @property {string[]} about
 * @property {Crop[]} crops
 * @property {Crop | null} wild its number comes after those of the crops
 * @property {number[]} columns the crops that have one in the barn
 * @property {string} [water] the sprite of all the field's water
 * @property {{name: string, values: string}[]} livestock
 * @property {{title: string, text: string}[]} goals
 * @property {string[]} rungs the names of a ladder's
 * @property {boolean} hasBarn
 * @property {boolean} hasRoof
 * @property {boolean} hasBarnPicture
 */

/** @typedef {{heading?: string, text?: string, diagram?: string, height?: number}} RulesBlock */

/**
 * @typedef {object} Setting A set at one player count.
 * @property {Art} art
 * @property {RulesBlock[]} rules
 * @property {number} players
 * @property {number[]} load the request that gives it to the kernel
 * @property {Tile[]} tiles
 * @property {number} rows
 * @property {number} columns
 * @property {number[]} water
 * @property {number[][]} sides the seats of each team, or of each player alone
 * @property {number[] | null} ladder for one side: sums to aim for, with the target in the middle
 * @property {number[]} farmRows
 * @property {number} livestockRow
 * @property {number[]} headStart
 * @property {number} market
 * @property {Record<string, unknown>} start what a record says of it, apart from the deal
 * @property {object} label a record's `set`
 */

/**
 * @typedef {object} Recorded A game to watch, as the referee found it.
 * @property {number} number
 * @property {number} setting
 * @property {unknown} record with its legal moves
 * @property {string} note
 * @property {{ending?: string}} result
 * @property {{rule: string, tile: Tile | null, at: number[], farms: number[]} | null} illegal
 * @property {boolean} misstated
 */

/**
 * @typedef {object} Offer The set to play, and what its first screen holds.
 * @property {string} key differs from set to set
 * @property {string} name as records have it
 * @property {Art} art
 * @property {RulesBlock[]} rules
 * @property {Record<string, number | null>} counts a setting for each that can be dealt
 * @property {Record<string, number>} large how many there are of each tile
 * @property {number} reserve
 * @property {number} players
 * @property {string[]} bots for each seat, or "" for a person
 * @property {string} seed
 * @property {Record<string, string>} levels
 * @property {{message: string, fix: string, error: boolean, game: number | null}[]} findings
 */

/**
 * @typedef {object} Page
 * @property {string} kernel in base 64
 * @property {string} worker its source
 * @property {Record<string, string>} words
 * @property {string[]} playerColors
 * @property {Setting[]} settings
 * @property {Recorded[]} games
 * @property {Offer | null} offer
 */

export {};
