# For one to four who play as one team. Everyone wins if the scores add up to the target.
format: 1
name: Heartland together

crops: {A: Wheat, B: Beets, C: Rapeseed, D: Corn}

large_tiles:
  - {pairs: mixed, barns: [2, 1], count: 3}
  - {pairs: mixed, barns: [1, 2], count: 3}
  - {pairs: doubles, barns: [1, 1]}

field: {rows: 7, columns: 6}

livestock:
  cow: [9, 10, 11, 12]
  pig: [5, 6, 7, 8]

rules: {market: 3, reserve: 2, hand: 2}

players:
  1: {remove: 18, farm_rows: [2, 4], livestock_row: 6, target: 200}
  2: {remove: 10, farm_rows: [2, 4], livestock_row: 5, teams: 1, target: 300}
  3: {remove: 4, farm_rows: [2, 3], livestock_row: 4, teams: 1, target: 350}
  4: {remove: 0, farm_rows: [1, 3], livestock_row: 4, teams: 1, target: 400}
