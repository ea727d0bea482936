# Every variant at once, in a short game.
name: Mixed variants
crops:
  A: Wheat
  B: Beets
  C: Corn
  G: {name: Grapes, points: 3, barn: false}
wild: {letter: J, name: Scarecrow}
large_tiles:
  - {pairs: mixed, crops: ABC, barns: [2, 1], count: 4}
  - {pairs: mixed, crops: ABC, barns: [1, 2], count: 4}
  - {pairs: [A-G, B-G, C-G], barns: [2, 0], count: 2}
  - {pairs: wild, crops: ABC, barns: [1, 1], count: 2}
small_tiles: [A, B, C, J]
field: |
  G^1   A B ~ C   A B
  B^2+5 C A ~ B   C A
  C     A B J A+3 B C
  A     B C ~ C   A B
  B     C A ~ B   G A
  C     A B ~ A   B C
livestock:
  cow: [7, 8, 9]
  fox: [-3, -1, 2]
goals:
  - {name: Vintner, each: farms, crop: G, points: 5}
  - {most: animals, points: 4}
  - {each: small_tiles, points: -1}
extras:
  - {name: Rain, text: Lay a second tile., count: 2}
players:
  1: {remove: 14, farm_rows: [2, 4], livestock_row: 6, target: 150}
  2: {remove: 8, farm_rows: [2, 4], livestock_row: 6}
  4: {remove: 0, farm_rows: [1, 3], livestock_row: 4, teams: 2}
