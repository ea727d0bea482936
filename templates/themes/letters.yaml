# Plain black letters, for a printer without colour. Each crop's squares have a texture.
extends: colour
style: pattern
ink: "#000000"
muted: "#666666"
symbol: "#000000"
accent: "#000000"
roof: "#000000"
players: ["#5E5E5E", "#D2D2D2", "#979797", "#FFFFFF", "#000000", "#B4B4B4", "#7A7A7A", "#383838"]
