# A third of the tiles are Ls or three in a row, and scarecrows stand in for any crop.
# Large shapes score more, but seldom lie level: keep a small tile to put under them.
format: 1
name: Heartland patchwork

crops: {A: Wheat, B: Beets, C: Rapeseed, D: Corn, E: Potatoes}
wild: {letter: J, name: Scarecrow}

large_tiles:
  - {pairs: mixed, barns: [2, 1]}
  - {pairs: mixed, barns: [1, 2]}
  - {pairs: mixed, barns: [1, 1]}
  - {pairs: doubles, barns: [1, 1]}
  - {pairs: wild, barns: [1, 1]}
  # Three different crops are good for the barn. A pair, or a scarecrow, is good for points.
  - {shape: L, pattern: ABC, barns: [2, 1, 1]}
  - {shape: I, pattern: ACE, barns: [1, 2, 1]}
  - {shape: L, pattern: AAC, barns: [0, 0, 2]}
  - {shape: I, pattern: AJB, barns: [1, 0, 1]}

# Everyone has one scarecrow of their own, to save for the best moment.
small_tiles: [A, B, C, D, E, J]

field: {rows: 9, columns: 7}

livestock:
  cow: [10, 11, 11, 12, 13]
  pig: [6, 7, 7, 8, 9]
  chicken: [3, 3, 4, 4, 5]

# Head starts even out the seats.
players:
  2: {remove: 24, farm_rows: [2, 4], livestock_row: 7, head_start: [2, 0]}
  3: {remove: 12, farm_rows: [2, 4], livestock_row: 6, head_start: [4, 2, 0]}
  4: {remove: 4, farm_rows: [2, 3], livestock_row: 5, head_start: [1, 1, 1, 0]}
  5: {remove: 0, farm_rows: [1, 3], livestock_row: 4, head_start: [2, 2, 1, 1, 0]}
