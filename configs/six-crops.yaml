# Six crops for two to six players. docs/designing.md shows how such a set is made.
format: 1
name: Heartland, six crops

crops: {A: Wheat, B: Beets, C: Rapeseed, D: Corn, E: Potatoes, F: Grapes}

large_tiles:
  - {pairs: mixed, barns: [2, 1], count: 2}
  - {pairs: mixed, barns: [1, 2], count: 2}
  - {pairs: doubles, barns: [1, 1]}
  - {pairs: doubles, barns: [1, 0]}

# The largest field that fits on one page.
field: {rows: 9, columns: 7}

players:
  2: {remove: 24, farm_rows: [2, 4], livestock_row: 7}
  3: {remove: 12, farm_rows: [2, 4], livestock_row: 5}
  4: {remove: 0, farm_rows: [2, 3], livestock_row: 5}
  5: {remove: 0, farm_rows: [1, 2], livestock_row: 3}
  6: {remove: 0, farm_rows: [1, 2], livestock_row: 4}
