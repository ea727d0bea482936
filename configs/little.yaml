# For children: three crops, big tiles and no barn. Lay a tile, and count. About 15 turns in all.
format: 1
name: Little Heartland

crops:
  C: {name: Carrots, color: "#F0A050", barn: false}
  P: {name: Peas, color: "#5FB894", barn: false}
  S: {name: Sunflowers, color: "#FFF7B0", barn: false}

large_tiles:
  - {pairs: mixed, count: 6}
  - {pairs: doubles}

field: {rows: 5, columns: 4}

rules: {hand: 2, reserve: 2}

players:
  2: {remove: 3}
  3: {remove: 0}

print: {tile_size: 40mm}
