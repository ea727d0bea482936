# A river winds between two hills, down to a lake. Grapes grow on the slopes: rare, but rich.
format: 1
name: Heartland valley

crops:
  A: {name: Wheat, color: "#F0C060"}
  B: {name: Rapeseed, color: "#FFF7B0"}
  C: {name: Corn, color: "#5FB894"}
  D: {name: Potatoes, color: "#6B4630"}
  G: {name: Grapes, color: "#9A5BB5", points: 2, barn: false}

large_tiles:
  - {pairs: mixed, crops: ABCD, barns: [2, 1], count: 2}
  - {pairs: mixed, crops: ABCD, barns: [1, 2], count: 2}
  - {pairs: mixed, crops: ABCD, barns: [1, 1], count: 2}
  - {pairs: doubles, crops: ABCD, barns: [1, 1]}
  - {pairs: [A-G, B-G, C-G, D-G], barns: [1, 0], count: 3}

small_tiles: [A, B, C, D]

# ~ is water, B^2 is a hill of height 2, and B+5 is a bonus of 5 points.
field: |
  A^3+8 G^1 C^1 D   A   ~   B^1+3
  G^1   B^1 A^1 B   C   ~   D
  C^1   D^1 B   D   ~   ~   A
  B     A   C   A   B+3 C   B
  D     C   D   ~   ~   D   C
  A     B   ~   ~   A   B   A
  C     D   ~   B   C   D   C^1
  ~     ~   ~   D   A   B^1 G^1
  ~     ~   C   A   D^1 G^1 C^3+8

livestock:
  cow: [9, 10, 11, 12]
  pig: [5, 6, 7, 8]
  chicken: [2, 3, 3, 4]

goals:
  - {name: Landowner, most: farmland, points: 8}
  - {name: Vintner, each: farms, crop: G, points: 5}
  - {name: Herder, most: animals, points: 6}
  - {name: Seed keeper, each: small_tiles, points: 3}

players:
  2: {remove: 16, farm_rows: [2, 4], livestock_row: 7}
  3: {remove: 7, farm_rows: [2, 4], livestock_row: 6}
  4: {remove: 0, farm_rows: [2, 4], livestock_row: 5}
