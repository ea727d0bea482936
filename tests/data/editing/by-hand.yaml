# My set.   Do not tidy this!
Name: NO   # not a boolean
Crops:
    A: {name: Wheat, colour: #ffcc00}   # bare colour
    B: Beets
    # the third
    C:
        name: 'Rape seed'
        points: 01
    D:
wild: J

Large Tiles:
- {pairs: mixed, barns: [2, 1], count: 03}  # most of them
- pairs: doubles   # and doubles
  barns: [1, 1]
# single ones
- b1 a2
- {tile: A1-J0, count: 016}
- {shape: L, crops: ABC, barns: [1, 1, 0]}
- {tile: A4-B4, count: 0}  # for later
small_tiles: [D, B1, A]

field: |   # the valley
  A B C D A B C   # north
  C D A B C D A
  A B ~ D A B C
  C D A B^2 C D A
  A B C D A B C
  C D A B C D .

livestock:
  cow: &high [11, 12, 13, 14]   # shared
  Sea horse: *high
  pig: 1, 2, 3, 4
goals:
  - most: farmland   # first
    points: 8
  - {each: small_tiles, crop: A, points: -1}
players:
  2: &two {remove: 10, farm_rows: [2, 4], livestock_row: 6}  # duel
  3-4: {farm_rows: [1, 3]}  # the usual table
  5: {<<: *two, remove: 0}
rules:
  notes: |
    Youngest begins.
    No hints: ever.
extras:
  - {name: Later, count: 0}
  - name: Frost
    text: Lay no tile.   # harsh
pictures: {A: pumpkin, cow: sheep}
words:
  farm: colony, colonies
print: {tile_size: 22,5mm, paper: Letter}  # my printer
# the end
