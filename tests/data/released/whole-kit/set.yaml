name: Moor
crops: {A: Wheat, B: Beets, C: Corn}
large_tiles: [{tile: A2-B1, count: 3}, B1-C0, A1-A0, C1-A2]
field: [A B C, C A B]
livestock: {cow: [4, 5, 6], pig: [1, 2, 3]}
players: {2-3: {remove: 0, farm_rows: [1], livestock_row: 2}}
rules: {hand: 1, reserve: 1}
