# Heartland under water, for two to six. docs/designing.md shows how it was made.
extends: six-crops
name: Coral Reef

crops:
  A: {name: Coral, color: "#F58F7C"}
  B: {name: Kelp, color: "#1E6B52"}
  C: {name: Anemones, color: "#7A4BA8"}
  D: {name: Sponges, color: "#FBE9A6"}
  E: {name: Starfish, color: "#1B3A73"}
  F: {name: Clams, color: "#7FD3E0"}

livestock:
  Whale: [13, 14, 15, 16, 17, 18]
  Turtle: [7, 8, 9, 10, 11, 12]
  Fish: [1, 2, 3, 4, 5, 6]

words:
  crop: species
  farm: [colony, colonies]
  barn: lighthouse
  field: reef
  livestock: visitor

pictures:
  A: art/coral.svg
  B: art/kelp.svg
  C: art/anemone.svg
  D: art/sponge.svg
  E: art/starfish.svg
  F: art/clam.svg
  whale: art/whale.svg
  turtle: art/turtle.svg
  fish: art/fish.svg
  farm: art/shell.svg
  barn: art/lighthouse.svg
  start: art/anchor.svg
  field: art/island.svg

print:
  theme: sea.yaml
