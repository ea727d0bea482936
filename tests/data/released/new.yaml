# Constructed so that the crops are even in tile halves and in barn symbols.
# Edit it, then check it with 'pnp validate'.
format: 1
name: new

# One letter for each crop. The long form is A: {name: Wheat, color: "#F5C26B"}.
crops: ABCD

# A2-B1 is crop A with two barn symbols and crop B with one.
# 'mixed' is every pair of different crops; 'doubles' is every crop with itself.
large_tiles:
  - {pairs: mixed, barns: [2, 1], count: 3}
  - {pairs: mixed, barns: [1, 2], count: 3}
  - {pairs: doubles, barns: [1, 1]}
  - {pairs: doubles, barns: [1, 0]}
  - {pairs: [A-B, B-D, C-A, D-C], barns: [2, 1]}

# What each player gets, such as [A, B1]. auto is one plain tile for each crop.
small_tiles: auto

# Rows of letters with . for no square, {rows: 8, columns: 7}, or auto.
field: auto

# One value for each crop, as in cow: [4, 5, 6]. auto is cows, pigs and chickens.
livestock: auto

# Tiles put away unseen, and the barn rows that earn farms and an animal.
players:
  2: {remove: 16, farm_rows: [2, 4], livestock_row: 6}
  3: {remove: 8, farm_rows: [2, 3], livestock_row: 5}

# rules: {hand: 3, reserve: 6, farm_scoring: exclude}

# print: {paper: A4, tile_size: 25mm, backs: none}
