# White paper, line drawings, and a stripe of each crop's colour.
extends: colour
style: band
muted: "#857B6C"
