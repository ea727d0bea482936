# The boards' colours. templates/themes/colour.yaml explains the keys.
extends: colour
ink: "#16242F"
muted: "#55697A"
accent: "#17668C"
roof: "#12507A"
border: "#F7F1E1"
field: "#2B8FB8"
barn: "#E8D3A0"
track: "#A9DCEB"
back: "#D3ECF4"
