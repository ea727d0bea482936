"""The art of each component."""

from collections.abc import Callable, Sequence
from statistics import mode

from pnp.kit.art.aid import player_aid
from pnp.kit.art.barn import BarnArt
from pnp.kit.art.boards import field_board, market_board, track_board, whole_board
from pnp.kit.art.counters import CounterArt
from pnp.kit.art.crops import CropArt
from pnp.kit.art.extras import ExtraArt
from pnp.kit.art.forms import Art, BoardArt, BoxArt, CardArt, LeafletArt
from pnp.kit.art.goals import GoalArt
from pnp.kit.art.leaflet import rules_leaflet
from pnp.kit.art.look import Look
from pnp.kit.art.packaging import packaging
from pnp.kit.art.terrain import TerrainArt
from pnp.kit.art.tiles import TileArt
from pnp.kit.components import Component
from pnp.kit.features import features_of, teams_of
from pnp.model import TileSet, shape_of
from pnp.model.shapes import TileShape


class KitArt:
    """Only what is asked for is drawn, so that a reprint needs no font for the rest."""

    def __init__(
        self, look: Look, tile_set: TileSet, market_scale: float = 1, minutes: Sequence[int] = ()
    ) -> None:
        look = look.about(features_of(tile_set))
        crops, counters = CropArt(look, tile_set), CounterArt(look)
        tiles, animals = TileArt(look, crops), tile_set.livestock
        self._look = look
        self._drawn: dict[Component, Art] = {}
        self._painters: dict[str, Callable[[Component], Art]] = {
            "large": lambda it: tiles.tile(it.tile) if it.tile else tiles.blank(),
            "small": lambda it: tiles.tile(it.tile),
            "end": lambda it: tiles.end(_end_shape(tile_set)),
            "cover": lambda it: tiles.cover(it.face),
            "hill": lambda it: TerrainArt(look, crops).hill_piece(it.ground),
            "livestock": lambda it: counters.livestock(animals[it.animal[0]], *it.animal),
            "player": lambda it: (
                counters.second_player_tile(it.seat)
                if it.number
                else counters.player_tile(it.seat, teams_of(tile_set))
            ),
            "start": lambda it: counters.start(),
            "farm": lambda it: counters.farm(it.seat),
            "marker": lambda it: counters.marker(it.seat),
            "cube": lambda it: counters.cube(it.seat),
            "height": lambda it: counters.height(it.number),
            "aid": lambda it: player_aid(look, tile_set, it.seat),
            "box": lambda it: packaging(look, tile_set, self._for_diagrams(tile_set), minutes),
            "goal": lambda it: GoalArt(look, crops, tile_set).card(tile_set.goals[it.number]),
            "extra": lambda it: ExtraArt(look, tile_set.extras[it.number]).card(),
            "field": lambda it: field_board(look, crops, tile_set.field),
            "barn": lambda it: BarnArt(look, crops, tile_set).board(),
            "track": lambda it: track_board(look, max(tile_set.players)),
            "market": lambda it: market_board(look, tile_set, market_scale),
            "rules": lambda it: rules_leaflet(look, crops, tile_set, self._for_diagrams(tile_set)),
        }

    def draw(self, component: Component) -> Art:
        if component not in self._drawn:
            self._drawn[component] = self._painters[component.kind](component)
        return self._drawn[component]

    def board(self, kind: str) -> BoardArt:
        art = self.draw(Component(kind, kind))
        assert isinstance(art, BoardArt)
        return art

    def card(self, component: Component) -> CardArt:
        """Of anything but the rules and the box. A board is in one piece."""
        art = self.draw(component)
        assert not isinstance(art, LeafletArt | BoxArt)
        return art if isinstance(art, CardArt) else whole_board(self._look, art)

    def rules(self) -> LeafletArt:
        art = self.draw(Component("rules", "rules"))
        assert isinstance(art, LeafletArt)
        return art

    def _for_diagrams(self, tile_set: TileSet) -> "KitArt":
        """Their pieces are shown as they are once they have been cut out."""
        look = self._look
        return KitArt(look.without_bleed(), tile_set) if look.options.bleed else self


def _end_shape(tile_set: TileSet) -> TileShape:
    """The commonest, so that a hand in the bag cannot tell the end tile from the others."""
    return mode(map(shape_of, tile_set.large_tiles))
