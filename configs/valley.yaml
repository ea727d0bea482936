# A river winds between two hills, past a ford and down to a lake. Each summit holds a bonus,
# but whoever builds up the slope opens the way for the next player.
format: 1
name: Heartland valley

# Grapes are rare and count double, but bring nobody nearer to a farm.
crops:
  A: {name: Wheat, color: "#F0C060"}
  B: {name: Flowers, color: "#F4D0F4"}
  C: {name: Corn, color: "#5FB894"}
  D: {name: Potatoes, color: "#6B4630"}
  G: {name: Grapes, color: "#9A5BB5", points: 2, barn: false}

large_tiles:
  - {pairs: mixed, crops: ABCD, barns: [2, 1], count: 2}
  - {pairs: mixed, crops: ABCD, barns: [1, 2], count: 2}
  - {pairs: mixed, crops: ABCD, barns: [1, 1], count: 2}
  - {pairs: doubles, crops: ABCD, barns: [1, 1]}
  - {pairs: doubles, crops: ABCD, barns: [1, 0]}
  - {pairs: [A-G, B-G, C-G, D-G], barns: [1, 0], count: 2}

small_tiles: [A, B, C, D]

# ~ is water, B^2 is a hill of height 2, and B+5 is a bonus of 5 points.
field: |
  C^3+7 G^1 A^1 B ~   B   C+2
  G^1   A^1 D   A ~   D   B
  C^1   D   C   B ~   ~   D
  A     B   D   C D+3 A   C
  B     A   C   ~ ~   C   B
  D     B   ~   ~ A   D   A
  B     A   ~   A C   B   D^1
  ~     ~   ~   D B   C^1 G^1
  ~     ~   D   C A^1 G^1 B^3+7

livestock:
  cow: [9, 10, 10, 11]
  pig: [6, 7, 7, 8]
  chicken: [3, 4, 4, 5]

# A farm may go for size, for wheat or for grapes. A small tile may be kept, or reach a summit.
goals:
  - {name: Landowner, most: farmland, points: 8}
  - {name: Miller, each: farms, crop: A, points: 4}
  - {name: Herder, most: animals, points: 6}
  - {name: Seed keeper, each: small_tiles, points: 2}

# Head starts even out the seats.
players:
  2: {remove: 14, farm_rows: [2, 5], livestock_row: 8, head_start: [3, 0]}
  3: {remove: 6, farm_rows: [2, 4], livestock_row: 7}
  4: {remove: 0, farm_rows: [2, 4], livestock_row: 6, head_start: [0, 1, 2, 0]}
