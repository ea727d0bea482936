# The classic set as reviews of the published game describe it: a half that joins an area
# with a farm scores no victory points, even for the farm's owner.
extends: classic
name: Heartland, closed farms

rules: {farm_scoring: none}
