"""The kit's art, colours and words, for the page on which it is played."""

import json
from dataclasses import replace
from itertools import product
from typing import Any

from pnp.base import limits
from pnp.base.errors import Problem
from pnp.base.vocabulary import Words
from pnp.kit.art import symbols
from pnp.kit.art.album import Album, Motif, built_in
from pnp.kit.art.box import KitArt
from pnp.kit.art.counters import DISC, CounterArt
from pnp.kit.art.crops import SQUARE, CropArt
from pnp.kit.art.diagrams import WIDTH
from pnp.kit.art.forms import Block, Diagram, Heading
from pnp.kit.art.goals import GoalArt, goal_sentence, goal_title
from pnp.kit.art.look import Look
from pnp.kit.art.rules import rules_blocks
from pnp.kit.art.sections import SCREEN
from pnp.kit.art.teams import rung_names
from pnp.kit.art.terrain import TerrainArt
from pnp.kit.art.water import WaterArt, pond
from pnp.kit.colors import BLACK, READABLE, WHITE, contrast, mix
from pnp.kit.drawing import Box, Drawing, Group, Paint, rounded, size_pictures
from pnp.kit.features import Features, features_of, targets_of, teams_of
from pnp.kit.language import Language
from pnp.kit.legibility import alike_crops
from pnp.kit.render.svg import write_sprites
from pnp.model import Crop, Face, PrintOptions, TileSet
from pnp.model.field import Ground
from pnp.model.pictures import BUILT_IN, Pictures

_SIZE = 100  # of every sprite
_DENSITY = 2.6  # pixels to a unit of a sprite: a large square on a sharp screen
_TABLE = "#D8CDB4"
_PLAY = "play_"
_SHARED_PHRASES = (
    *("comma", "field", "barn", "end", "rules_credit"),
    *("house_market", "house_head_start_column"),
)


class Screen:
    """Collects sprites as sets are shown. All of them share one theme and one language."""

    def __init__(self, options: PrintOptions, pictures: Pictures = (), words: Words = ()) -> None:
        """The signs and the words follow the set whose `pictures` and `words` these are."""
        options, density = (
            replace(options, bleed=0, tile_size=SQUARE, stock="board"),
            _DENSITY * _SIZE / SQUARE,
        )
        self._look = look = Look.of(options, pictures, words, density=density, on_screen=True)
        # The page's panels are light, also in a dark theme, whose own ink would be lost on them.
        self._look = replace(look, theme=replace(look.theme, ink=look.dark_ink))
        # Line drawings save ink, but are lost at the size of an icon.
        self._solid = replace(self._look, theme=replace(self._look.theme, style="fill"))
        self._crop_arts: dict[object, tuple[CropArt, str]] = {}
        self._features: set[Features] = set()
        self._sprites = self._signs()
        self.language = self._look.language.code
        self.player_colors = self._look.theme.players

    def title(self, tile_set: TileSet) -> str:
        return self._look.language.title(tile_set)

    def art(self, tile_set: TileSet) -> dict[str, Any]:
        look, crop_art, name = self._look, *self._crop_art(tile_set)
        album = self._album(tile_set)
        for depth, livestock in enumerate(tile_set.livestock):
            face = album.animal_icon(depth, livestock.kind)
            self._sprites[f"{name}-animal-{depth}"] = self._picture(face)
        goals = GoalArt(replace(self._solid, album=album), crop_art, tile_set)
        for team in range(max(teams_of(tile_set).values(), default=0)):
            sign = CounterArt(self._solid).team_sign(team)
            self._sprites[f"team-{team}"] = (Group(sign, _SIZE / 2, _SIZE / 2, _SIZE / 5.7),)
        return {
            "id": name,
            "name": look.language.name(tile_set.name),
            "byline": look.language.byline(tile_set.edition),
            "about": tile_set.edition.about.splitlines(),
            "crops": [self._crop(crop) for crop in crop_art.crops],
            "wild": self._crop(crop_art.shown[-1]) if tile_set.wild else None,
            "livestock": [
                {"name": look.language.animal(it.kind), "values": look.language.span(it.values)}
                for it in tile_set.livestock
            ],
            **self._terrain(tile_set, crop_art, name),
            "goals": [
                {
                    "title": goal_title(look.language, tile_set, it),
                    "text": goal_sentence(look.language, tile_set, it),
                    "sprite": self._added(f"{name}-goal-{number}", goals.icon(it, _SIZE)),
                }
                for number, it in enumerate(tile_set.goals)
            ],
            "rungs": rung_names(look.language) if targets_of(tile_set) else [],
            "columns": tile_set.columns,
            "hasBarn": features_of(tile_set).barn,
            "hasRoof": look.album.has_roof,
            "hasBarnPicture": bool(look.album.sign("barn")),
        }

    def crops_and_animals(self, tile_set: TileSet) -> list[tuple[str, str]]:
        """The name of each one's sprite, and its own."""
        art = self.art(tile_set)
        shown = filter(None, (*art["crops"], art["wild"]))
        return [
            *((f"{art['id']}-half-{at}-0", it["name"]) for at, it in enumerate(shown)),
            *((f"{art['id']}-animal-{at}", it["name"]) for at, it in enumerate(art["livestock"])),
        ]

    def built_in_pictures(self) -> list[tuple[str, str]]:
        """As `crops_and_animals` gives them."""
        self._sprites = {f"built-in-{name}": self._picture(built_in(name)) for name in BUILT_IN}
        return list(zip(self._sprites, BUILT_IN, strict=True))

    def rules(self, tile_set: TileSet, knows_reserve: bool) -> list[dict[str, Any]]:
        crop_art, name = self._crop_art(tile_set)
        self._features.add(features_of(tile_set))
        art = KitArt(self._look, tile_set)
        blocks = rules_blocks(SCREEN, self._look, crop_art, tile_set, art, knows_reserve)
        language = self._look.language.about(features_of(tile_set))
        return [self._block(block, name, language) for block in blocks]

    def words(self) -> dict[str, str]:
        """They speak of whatever any of the sets has whose rules were asked for."""
        has = Features(*map(any, zip(*self._features, strict=True)))
        language = self._look.language.about(has)
        keys = [*_SHARED_PHRASES, *(key for key in language.phrases if key.startswith(_PLAY))]
        return {key.removeprefix(_PLAY): language.phrase(key) for key in keys}

    def colors(self) -> dict[str, str]:
        """A theme that saves ink has no grounds, but a screen needs some."""
        theme = self._look.theme
        plain = mix(theme.muted, WHITE, 0.75)
        border = theme.border if theme.filled else WHITE
        grounds = {
            "ground": mix(border, _TABLE, 0.3),
            "accent": theme.accent,
            "roof": theme.roof,
            "field": theme.field if theme.filled else plain,
            "barn": theme.barn if theme.filled else plain,
        }
        return {
            "ink": theme.ink,
            "border": border,
            **grounds,
            **{f"on-{name}": self._ink_on(ground) for name, ground in grounds.items()},
        }

    def sprites(self) -> str:
        """Ask last."""
        size_pictures(tuple(map(Group, self._sprites.values())), _DENSITY)
        return write_sprites(self._sprites)

    def fonts(self, data: object) -> dict[bool, bytes]:
        """The chosen font, by whether it is bold, for a page's `data` and for typed names."""
        if not self._look.options.font:
            return {}
        text = json.dumps(data, ensure_ascii=False)
        return self._look.type.web_fonts({*text, *map(chr, range(0x20, 0x180))})

    def warnings(self) -> tuple[Problem, ...]:
        arts = (art for art, _ in self._crop_arts.values())
        alike = (it for art in arts for it in alike_crops(self._look.theme, art.shown))
        return *self._look.warnings(), *dict.fromkeys(alike)

    def _ink_on(self, ground: str) -> str:
        ink = self._look.theme.ink
        if contrast(ground, ink) >= READABLE:
            return ink
        return max(WHITE, BLACK, key=lambda it: contrast(ground, it))

    def _crop(self, crop: Crop) -> dict[str, Any]:
        color = WHITE if self._look.theme.style == "pattern" else crop.color
        return {
            "letter": crop.letter,
            "name": crop.name,
            "points": crop.points,
            "color": color,
            "ground": mix(color, WHITE, 0.62),
            "ink": self._ink_on(color),
        }

    def _album(self, tile_set: TileSet) -> Album:
        return Album(tile_set.pictures, tile_set.words, self._look.album.files)

    def _crop_art(self, tile_set: TileSet) -> tuple[CropArt, str]:
        key = tile_set.shown, tuple(it.kind for it in tile_set.livestock), tile_set.pictures
        if key not in self._crop_arts:
            look = replace(self._look, album=self._album(tile_set))
            art, name = CropArt(look, tile_set), f"set-{len(self._crop_arts)}"
            self._crop_arts[key] = art, name
            box = Box(0, 0, SQUARE, SQUARE)
            paper = () if self._look.theme.filled else (rounded(box, SQUARE / 16, Paint(WHITE)),)
            for crop in range(len(tile_set.shown)):
                for dots in range(limits.BARN_SYMBOLS + 1):
                    panel = (*paper, *art.panel(Face(crop, dots), box))
                    self._sprites[f"{name}-half-{crop}-{dots}"] = _scaled(panel, SQUARE)
            if tile_set.wild:
                bare = TerrainArt(look, art).panel(Ground(len(tile_set.crops)), box)
                self._sprites[f"{name}-bare"] = _scaled((*paper, *bare), SQUARE)
        return self._crop_arts[key]

    def _terrain(self, tile_set: TileSet, crop_art: CropArt, name: str) -> dict[str, str]:
        """Adds the marks of its field, and names the sprite that holds all its water."""
        field, marks, middle = tile_set.field, TerrainArt(self._solid, crop_art), _SIZE / 2
        for _, height in field.hills:
            self._sprites[f"hill-{height}"] = (Group(marks.hill(height), middle, middle),)
        for _, points in field.bonuses:
            self._sprites[f"bonus-{points}"] = (Group(marks.bonus(points), middle, middle),)
        if not field.water:
            return {}
        water, places = (
            WaterArt(self._look, field),
            product(range(field.height), range(field.width)),
        )
        drawing = tuple(
            Group(shapes, column * _SIZE, row * _SIZE)
            for row, column in places
            if (shapes := water.place((row, column), _SIZE))
        )
        self._sprites["sign-water"] = pond(self._look, Box(0, 0, _SIZE, _SIZE))
        return {"water": self._added(f"{name}-water", drawing)}

    def _added(self, name: str, drawing: Drawing) -> str:
        while self._sprites.setdefault(name, drawing) != drawing:
            name += "-other"  # sets that look alike can have different rules and fields
        return name

    def _block(self, block: Block, art: str, language: Language) -> dict[str, Any]:
        if isinstance(block, Heading):
            return {"heading": block.text}
        if not isinstance(block, Diagram):
            return {"text": block}
        name = self._added(f"{art}-{block.name}", _scaled(block.drawing, WIDTH))
        text = block.text or language.say(f"play_diagram_{block.name}")
        return {"diagram": name, "height": block.height * _SIZE / WIDTH, "text": text}

    def _picture(self, picture: Motif | None) -> Drawing:
        return (self._solid.picture(picture, _SIZE / 2, _SIZE / 2, _SIZE),)

    def _signs(self) -> dict[str, Drawing]:
        counters, album, middle = CounterArt(self._solid), self._look.album, _SIZE / 2
        farm = counters.farm_icon(Paint(self._look.theme.roof, WHITE, 6), middle, middle, _SIZE)
        sprites = {
            **{key: self._picture(album.sign(key)) for key in ("field", "end", "barn")},
            "pile": self._picture(album.own_sign("back") or Motif(symbols.pile())),
            "farm": (farm,),
        }
        sprites = {f"sign-{key}": drawing for key, drawing in sprites.items()}
        for seat in range(limits.MAX_PLAYERS):
            sprites[f"player-{seat}"] = _scaled(counters.disc(seat, DISC), 2 * DISC)
            sprites[f"farm-{seat}"] = _scaled(counters.farm_on_screen(seat), 2 * DISC)
        return sprites


def _scaled(drawing: Drawing, width: float) -> Drawing:
    return (Group(drawing, scale=_SIZE / width),)
