# For children: three crops, big tiles, no barn, and about 15 turns in all. Lay a tile, and count.
format: 1
name: Little Heartland

crops:
  C: {name: Carrots, color: "#F0A050", barn: false}
  P: {name: Peas, color: "#5FB894", barn: false}
  S: {name: Sunflowers, color: "#FFF7B0", barn: false}

large_tiles:
  - {pairs: mixed, count: 6}
  - {pairs: doubles}

# The pond keeps areas small enough to count. The bonuses make up for going early,
# so that nobody needs a head start.
field: |
  C+4 S P S
  P   C S C
  S+6 ~ ~ P+5
  C   P C S
  P   S P C

rules: {hand: 2, reserve: 0}

players:
  2: {remove: 3}
  3: {remove: 3}
  4: {remove: 0}

print: {tile_size: 40mm}
