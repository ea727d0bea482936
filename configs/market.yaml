# The classic set with a market: three large tiles lie face up, to take instead of drawing.
# The idea comes from the game's later edition, Gunkimono.
extends: classic
name: Heartland with a market

rules:
  market: 3
  reserve: 5
