"""The kit's art, colours and words, for the page on which it is played."""

from dataclasses import replace
from typing import Any

from pnp.base import limits
from pnp.base.errors import Problem
from pnp.base.resources import bundled_templates
from pnp.kit.art import symbols
from pnp.kit.art.animals import animal
from pnp.kit.art.counters import DISC, CounterArt, value_range
from pnp.kit.art.crops import SQUARE, CropArt
from pnp.kit.art.diagrams import WIDTH
from pnp.kit.art.forms import Block, Diagram, Heading
from pnp.kit.art.look import Look
from pnp.kit.art.rules import rules_on_screen
from pnp.kit.colors import BLACK, WHITE, contrast, mix
from pnp.kit.drawing import Box, Drawing, Group, Paint, rounded
from pnp.kit.render.svg import write_sprites
from pnp.model import Crop, Half, PrintOptions, TileSet

_SIZE = 100  # of every sprite
_READABLE = 4.5  # the contrast that small text needs
_PLAY = "play_"
_SHARED_PHRASES = (
    *("comma", "field", "barn", "end", "rules_credit"),
    *("house_market", "house_head_start_column"),
)


class Screen:
    """Collects sprites as sets are shown. All of them share one theme and one language."""

    def __init__(self, options: PrintOptions) -> None:
        self._look = Look.of(replace(options, bleed=0), on_screen=True)
        # Line drawings save ink, but are lost at the size of an icon.
        self._solid = replace(self._look, theme=replace(self._look.theme, style="fill"))
        self._crop_arts: dict[object, tuple[CropArt, str]] = {}
        self._sprites = self._signs()
        # Of a language file we know only the name.
        self.language = (
            options.language if options.language in bundled_templates("language") else ""
        )
        self.player_colors = self._look.theme.players

    def art(self, tile_set: TileSet) -> dict[str, Any]:
        look, crop_art, name = self._look, *self._crop_art(tile_set)
        for depth, livestock in enumerate(tile_set.livestock):
            self._sprites[f"{name}-animal-{depth}"] = self._picture(animal(livestock.kind))
        return {
            "id": name,
            "name": tile_set.name,
            "crops": [self._crop(crop) for crop in crop_art.crops],
            "livestock": [
                {"name": look.language.animal(it.kind), "values": value_range(it)}
                for it in tile_set.livestock
            ],
        }

    def rules(self, tile_set: TileSet, knows_reserve: bool) -> list[dict[str, Any]]:
        crop_art, name = self._crop_art(tile_set)
        blocks = rules_on_screen(self._look, crop_art, tile_set, knows_reserve)
        return [self._block(block, name) for block in blocks]

    def words(self) -> dict[str, str]:
        language = self._look.language
        keys = [*_SHARED_PHRASES, *(key for key in language.phrases if key.startswith(_PLAY))]
        return {key.removeprefix(_PLAY): language.phrase(key) for key in keys}

    def colors(self) -> dict[str, str]:
        """A theme that saves ink has no grounds, but a screen needs some."""
        theme = self._look.theme
        plain = mix(theme.muted, WHITE, 0.75)
        grounds = {
            "accent": theme.accent,
            "roof": theme.roof,
            "field": theme.field if theme.filled else plain,
            "barn": theme.barn if theme.filled else plain,
        }
        return {
            "ink": self._ink_on(WHITE),
            "border": theme.border if theme.filled else WHITE,
            **grounds,
            **{f"on-{name}": self._ink_on(ground) for name, ground in grounds.items()},
        }

    def sprites(self) -> str:
        """Ask last."""
        return write_sprites(self._sprites)

    def warnings(self) -> tuple[Problem, ...]:
        return self._look.warnings()

    def _ink_on(self, ground: str) -> str:
        ink = self._look.theme.ink
        if contrast(ground, ink) >= _READABLE:
            return ink
        return max(WHITE, BLACK, key=lambda it: contrast(ground, it))

    def _crop(self, crop: Crop) -> dict[str, str]:
        plain = self._look.theme.style == "pattern"  # then only its letter tells a crop
        color = WHITE if plain else crop.color
        return {
            "letter": crop.letter,
            "name": f"{crop.name} ({crop.letter})" if plain and crop.name else crop.name,
            "color": color,
            "ground": mix(color, WHITE, 0.62),
            "ink": self._ink_on(color),
        }

    def _crop_art(self, tile_set: TileSet) -> tuple[CropArt, str]:
        key = tile_set.crops, tuple(it.kind for it in tile_set.livestock)
        if key not in self._crop_arts:
            art, name = CropArt(self._look, tile_set.crops), f"set-{len(self._crop_arts)}"
            self._crop_arts[key] = art, name
            box = Box(0, 0, SQUARE, SQUARE)
            paper = () if self._look.theme.filled else (rounded(box, SQUARE / 16, Paint(WHITE)),)
            for crop in range(len(tile_set.crops)):
                for dots in range(limits.BARN_SYMBOLS + 1):
                    panel = (*paper, *art.panel(Half(crop, dots), box))
                    self._sprites[f"{name}-half-{crop}-{dots}"] = _scaled(panel, SQUARE)
        return self._crop_arts[key]

    def _block(self, block: Block, art: str) -> dict[str, Any]:
        if isinstance(block, Heading):
            return {"heading": block.text}
        if not isinstance(block, Diagram):
            return {"text": block}
        name = f"{art}-{block.name}"
        self._sprites[name] = _scaled(block.drawing, WIDTH)
        text = self._look.language.say(f"play_diagram_{block.name}")
        return {"diagram": name, "height": block.height * _SIZE / WIDTH, "text": text}

    def _picture(self, picture: Drawing) -> Drawing:
        return (self._solid.picture(picture, _SIZE / 2, _SIZE / 2, _SIZE),)

    def _signs(self) -> dict[str, Drawing]:
        counters, theme = CounterArt(self._solid), self._look.theme
        house = symbols.house(Paint(theme.roof, WHITE, 6))
        sprites = {
            "tree": self._picture(symbols.tree()),
            "pile": self._picture(symbols.pile()),
            "sunset": self._picture(symbols.sunset()),
            "house": (Group((house,), _SIZE / 2, _SIZE / 2),),
        }
        side = 2 * DISC
        for seat in range(limits.MAX_PLAYERS):
            disc = counters.disc(seat, DISC)
            walls = Group((symbols.house(Paint(WHITE, WHITE, 12)),), DISC, DISC, side / 100)
            sprites[f"player-{seat}"] = _scaled(disc, side)
            sprites[f"farm-{seat}"] = _scaled((walls, *counters.house(seat, DISC, side)), side)
        return sprites


def _scaled(drawing: Drawing, width: float) -> Drawing:
    return (Group(drawing, scale=_SIZE / width),)
