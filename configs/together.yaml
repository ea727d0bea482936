# For one to four, who win together if their scores add up to the target.
# Hands are small and three tiles lie open, so talk about who takes which.
format: 1
name: Heartland together

crops: {A: Wheat, B: Beets, C: Rapeseed, D: Corn, E: Potatoes}

large_tiles:
  - {pairs: mixed, barns: [2, 1], count: 2}
  - {pairs: mixed, barns: [1, 2], count: 2}
  - {pairs: doubles, barns: [1, 1]}

# No rival cuts your areas, so two ponds and a small field make the crops compete for room.
field: |
  . A B E A .
  B C D B C D
  E ~ ~ E A B
  D E C A C A
  E D B ~ ~ E
  C B D C D A
  . D A E B .

livestock:
  cow: [13, 14, 15, 16, 17]
  pig: [9, 10, 11, 12, 13]

# Everyone who ties for the most scores it, so partners gain by keeping level.
goals:
  - {name: Fair shares, most: animals, points: 10}
  - {name: Good neighbours, most: farmland, points: 10}
  - {name: Seed keeper, each: small_tiles, points: 3}

rules: {hand: 2, market: 3, reserve: 2}

# The bot greedy reaches each target about half the time.
players:
  1: {remove: 24, farm_rows: [2, 4], livestock_row: 6, target: 305}
  2: {remove: 16, farm_rows: [1, 3], livestock_row: 5, teams: 1, target: 435}
  3: {remove: 8, farm_rows: [1, 3], livestock_row: 4, teams: 1, target: 540}
  4: {remove: 0, farm_rows: [1, 2], livestock_row: 4, teams: 1, target: 620}
