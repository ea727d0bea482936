# The default. A theme of your own needs only the keys that it changes.
style: fill          # how a crop shows: fill, band (a stripe of its colour) or pattern
ink: "#2B2118"       # letters and text
muted: "#6E6252"     # small print and outlines
marks: "#777777"     # cut and fold marks
symbol: "#D7191C"    # barn symbols, and nothing else
accent: "#3F6B35"    # headings, and every tenth space of the track
roof: "#A8442F"

# Grounds. Only the fill style prints them.
border: "#F5EEDC"    # the plain edge of every piece
field: "#4E7A3E"
barn: "#C9A06A"
track: "#B9D29B"
back: "#DCE8C4"
water: "#62B0E0"     # the band style prints it pale
soil: "#CDB48C"      # bare ground, and the inside of a hill

# Each player also has a shape. Listed so that the first few differ most.
players: ["#1F5FA8", "#F5CE3E", "#E2711D", "#FDFDFD", "#3D1A47", "#74BDE8", "#2E8B57", "#6A3B22"]
