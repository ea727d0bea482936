# The classic tiles and field, with a barn that is worth thinking about and seats that are fair.
# The livestock lies further up, so rushing the barn no longer pays. Head starts even out the seats.
extends: classic
name: Heartland, balanced

players:
  2: {remove: 20, farm_rows: [2, 4], livestock_row: 8, head_start: [3, 0]}
  3: {remove: 10, farm_rows: [2, 4], livestock_row: 6, head_start: [2, 1, 0]}
  4: {remove: 0, farm_rows: [2, 4], livestock_row: 5, head_start: [1, 1, 1, 0]}
  5: {remove: 0, farm_rows: [2, 3], livestock_row: 4, head_start: [0, 1, 1, 1, 1]}
