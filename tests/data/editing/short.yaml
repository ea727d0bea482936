crops: [麦, 豆, 瓜]
large_tiles: [{pairs: mixed, barns: [2, 1], count: 12}]
field: {rows: 6, columns: 6}  # 田
players: 2-4