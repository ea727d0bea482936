# White paper, line drawings, and a stripe of each crop's colour.
extends: colour
style: band
ink: "#4F463C"
marks: "#949494"
muted: "#857B6C"
