# Tiles of three squares among the dominoes, and scarecrows that stand in for any crop.
# The large shapes score more but seldom lie level, so keep a small tile to put under them.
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
  - {shape: L, pattern: ABC, barns: [1, 1, 1]}
  - {shape: L, pattern: AAC, barns: [1, 0, 2]}
  - {shape: I, pattern: ACE, barns: [1, 1, 1]}
  - {shape: I, pattern: AJB, barns: [1, 0, 1]}

small_tiles: [A, B, C, D, E]

field: {rows: 9, columns: 7}

players:
  2: {remove: 24, farm_rows: [2, 4], livestock_row: 6}
  3: {remove: 12, farm_rows: [2, 4], livestock_row: 5}
  4: {remove: 0, farm_rows: [2, 4], livestock_row: 5}
