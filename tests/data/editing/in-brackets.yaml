{"name": "From a script", "crops": "ABCD",
 "large_tiles": [{"pairs": "mixed", "barns": [2, 1], "count": 6},  # most
                 "A1-A1"  # last
 ],
 "field": [["A", "B", "C", "D", "A", "B"], ["C", "D", "A", "B", "C", "D"], ["A", "B", "C", "D", "A", "B"]],
 "players": [2, 3], "rules": null}
