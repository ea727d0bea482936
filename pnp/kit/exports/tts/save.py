"""The save itself. Its y is up, its z runs away from the near side, and a unit is about an inch."""

import hashlib
import json
import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from pnp.base.resources import TEMPLATES
from pnp.kit.art.box import KitArt
from pnp.kit.art.cards import PARCHMENT
from pnp.kit.art.forms import Diagram, Heading
from pnp.kit.art.goals import goal_title
from pnp.kit.colors import channels
from pnp.kit.components import BOARD_KINDS, Component, Order
from pnp.kit.drawing import Box, Point
from pnp.kit.exports.export import Files, Printout
from pnp.kit.exports.ready_made import cards, made_for, pngs, ready_made
from pnp.kit.exports.tts.models import mesh, texture
from pnp.kit.exports.tts.seats import SEAT_COLORS, seat_colors
from pnp.kit.exports.tts.set_up import Bag, Lying, Seat, SetUp, thickness
from pnp.kit.features import features_of

Json = dict[str, Any]

_TABLE_TOP = 1
_HANDS, _HAND_DEPTH, _HAND_HEIGHT = 20, 5, 6  # how far out their middles lie, and their size
_RULES_PAGE = Box(0, 0, 186, 262)
_ROOMIER = 1.25  # the market's places, since a shaped tile's origin may lie off its middle
_CARDBOARD, _BOARD, _AT_RANDOM = 3, 4, 2
_SECRET = ("large", "small", "end", "livestock", "extra")  # when they lie face down
_IN_BAGS = ("large", "end", "extra")
_OWN = ("farm", "cube", "marker", "player")
_BAG_COLORS = {"shown_pile": "#4E7A3E", "cover": "#C9A06A", "tts_removed": "#555555"}


def write_save(printout: Printout) -> Files:
    save = _Save(printout)
    yield from save.files.items()
    yield "tts/save.json", (json.dumps(save.whole(), indent=1) + "\n").encode()


class _Save:
    def __init__(self, printout: Printout) -> None:
        players = max(printout.tile_set.players)
        tile_set = printout.tile_set.with_players({players: printout.tile_set.players[players]})
        self._printout, self._players = printout, players
        self._look = look = ready_made(printout.look, bleed=0)
        self._art = KitArt(look, tile_set, _ROOMIER if tile_set.shapes else 1)
        parts = [cards(look, self._art, it, _RULES_PAGE) for it in made_for(tile_set, Order())]
        self._cards = {part: card for it in parts for part, card in it.items()}
        self._set_up = SetUp(
            tile_set, self._art, [part for it in parts for part in it], self._cards
        )
        self._guids = count(0xA00001)
        self.files: dict[str, bytes] = {}
        textures = [
            texture(look, card, look.theme.players[it.seat] if it.kind in _OWN else None)
            for it, card in self._cards.items()
        ]
        pictures = pngs(*zip(*textures, strict=True))
        self._urls = {
            it: (
                self._model(it),
                self._add(it.kind, "png", picture),
                self._model(it, bool(card.shape)),
            )
            for (it, card), picture in zip(self._cards.items(), pictures, strict=True)
        }

    def _model(self, piece: Component, as_collider: bool = False) -> str:
        model = mesh(self._cards[piece], thickness(piece.kind), self._set_up.scale, as_collider)
        return self._add(piece.kind, "obj", model)

    def _add(self, kind: str, ending: str, content: bytes) -> str:
        """Gives its URL. The program keeps a copy by that, so new art needs a new name."""
        name = f"tts/{kind}-{hashlib.sha256(content).hexdigest()[:10]}.{ending}"
        self.files[name] = content
        return f"{self._printout.folder_url}/{name}"

    def whole(self) -> Json:
        say, set_up = self._look.language.say, self._set_up
        title, rules = _plain(self._printout.title), self._rules()
        colors = seat_colors(self._look.theme.players[: self._players])
        objects = [
            *map(self._lying, set_up.lying),
            *map(self._bag, set_up.bags),
            *(it for seat in zip(set_up.seats, colors, strict=True) for it in self._hand(*seat)),
            *map(self._loader, (it for it in self._cards if it.kind in _IN_BAGS)),
        ]
        subtitle = say("rules_subtitle", counts=self._players)
        script = (TEMPLATES / "tts" / "deal.lua").read_text("utf-8")
        in_bags = sum(len(it.tiles) for it in set_up.bags)
        return {
            "SaveName": f"{title} ({say('for_players', counts=self._players)})",
            "GameMode": title,
            "Date": "",  # so that the same set gives the same file
            "VersionNumber": "",
            "Table": "Table_RPG",
            "Sky": "Sky_Field",
            "Note": _plain(
                self._look.language.about(features_of(self._printout.tile_set)).say("tts_note")
            ),
            "Rules": rules,
            "TabStates": {"0": {"title": subtitle, "body": rules, "color": "Grey", "id": 0}},
            "Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0},
            "LuaScript": f"local TILES_IN_BAGS = {in_bags}\n{script}",
            "LuaScriptState": "",
            "SnapPoints": [
                {"Position": self._position(it.at, thickness("field")), "Tags": it.kinds}
                for it in set_up.spots
            ],
            "ObjectStates": objects,
        }

    def _rules(self) -> str:
        leaflet = self._art.rules()
        texts = (
            f"[b]{_plain(it.text)}[/b]"
            if isinstance(it, Heading)
            else _plain(it.text if isinstance(it, Diagram) else it)
            for it in (*leaflet.blocks, self._look.language.say("rules_credit"))
        )
        return "\n\n".join(filter(None, texts))

    def _position(self, at: Point, level: float) -> dict[str, float]:
        scale = self._set_up.scale
        place = scale * at[0], _TABLE_TOP + scale * level, -scale * at[1]
        return {axis: round(it, 4) + 0.0 for axis, it in zip("xyz", place, strict=True)}

    def _object(
        self,
        name: str,
        position: dict[str, float],
        turn: Sequence[float] = (0, 0, 0),
        size: Sequence[float] = (1, 1, 1),
    ) -> Json:
        vectors = {"pos": position.values(), "rot": turn, "scale": size}
        transform = {
            f"{key}{axis}": it
            for key, vector in vectors.items()
            for axis, it in zip("XYZ", vector, strict=True)
        }
        return {"GUID": f"{next(self._guids):06x}", "Name": name, "Transform": transform}

    def _lying(self, lying: Lying) -> Json:
        piece, at, level, face_down, far = lying
        kind = piece.kind
        position = self._position(at, level + thickness(kind) / 2)
        is_fixed = kind in (*BOARD_KINDS, "hill", "goal", "rules")
        return self._object("Custom_Model", position, (0, 0 if far else 180, 180 * face_down)) | {
            "Nickname": _plain(self._name(piece)),
            "GMNotes": f"{kind}: {piece.face}",  # as the manifest names it
            "ColorDiffuse": _color("#FFFFFF"),
            # Snap points take pieces by these, and the script shuffles those with the same ones.
            "Tags": [f"{kind}{piece.animal[0]}" if kind == "livestock" else kind],
            "Locked": is_fixed,
            "Grid": False,
            "Snap": kind in ("large", "small", "farm", "marker"),
            "Sticky": False,
            "Tooltip": not is_fixed and kind not in _SECRET,
            "Hands": kind in _SECRET,
            # This hides the back too, and an animal's back shows its kind.
            "HideWhenFaceDown": kind in _SECRET and kind != "livestock",
            "CustomMesh": self._mesh(piece),
        }

    def _mesh(self, piece: Component) -> Json:
        model, picture, collider = self._urls[piece]
        return {
            "MeshURL": model,
            "DiffuseURL": picture,
            "NormalURL": "",
            "ColliderURL": collider,
            "Convex": True,
            "MaterialIndex": _CARDBOARD,
            "TypeIndex": _BOARD if piece.kind in BOARD_KINDS else 0,
        }

    def _loader(self, tile: Component) -> Json:
        """A tiny copy inside the table, so that the tile's files are loaded.

        Upload All may miss those of a tile in a bag, and a new deal can put any tile there.
        """
        place = {"x": 0, "y": _TABLE_TOP - 0.2, "z": 0}
        copy = self._object("Custom_Model", place, size=(0.01,) * 3)
        return copy | {"Locked": True, "Tooltip": False, "CustomMesh": self._mesh(tile)}

    def _name(self, piece: Component) -> str:
        language, kind, tile_set = self._look.language, piece.kind, self._printout.tile_set
        if kind == "livestock":
            depth, value = piece.animal
            return f"{language.animal(tile_set.livestock[depth].kind)} {value}"
        if kind in _OWN:
            owner = language.say("play_person_name", seat=piece.seat + 1)
            return language.say("play_named", name=owner, text=language.say(f"tts_{kind}"))
        if kind == "goal":
            return goal_title(language, tile_set, tile_set.goals[piece.number])
        if kind in BOARD_KINDS:
            return self._art.board(kind).title
        phrase = {"end": "end", "cover": "cover", "start": "start", "rules": "play_rules"}.get(kind)
        return language.say(phrase) if phrase else piece.face

    def _bag(self, bag: Bag) -> Json:
        tiles = [self._lying(Lying(it, bag.at, face_down=True)) for it in bag.tiles]
        return self._object("Bag", self._position(bag.at, 0)) | {
            "Nickname": _plain(self._look.language.say(bag.phrase)),
            "ColorDiffuse": _color(_BAG_COLORS.get(bag.phrase, PARCHMENT)),
            "Bag": {"Order": _AT_RANDOM},
            "ContainedObjects": tiles,
        }

    def _hand(self, seat: Seat, color: str) -> Iterator[Json]:
        """Its tiles lie face down, so that they are secret even before the hand has hidden them."""
        scale = self._set_up.scale
        y = (-_HANDS if seat.far else _HANDS) / scale
        position = self._position((seat.x, y), _HAND_HEIGHT / 2 / scale)
        size = round(seat.width * scale, 4), _HAND_HEIGHT, _HAND_DEPTH
        zone = self._object("HandTrigger", position, (0, 180 * seat.far, 0), size)
        yield zone | {
            "FogColor": color,
            "ColorDiffuse": _color(SEAT_COLORS[color]) | {"a": 0},
            "Locked": True,
        }
        # A new deal may put any tile there, and its origin may lie half a square off its middle.
        tiles = (card for it, card in self._cards.items() if it.kind == "large")
        step = 1.1 * max(it.width + self._look.options.tile_size * bool(it.shape) for it in tiles)
        abreast = max(1, min(len(seat.hand), math.floor(seat.width / step)))
        for index, tile in enumerate(seat.hand):
            layer, column = divmod(index, abreast)
            at = seat.x + (column - (abreast - 1) / 2) * step, y
            level = 1 / scale + layer * thickness("large")
            yield self._lying(Lying(tile, at, level, face_down=True, far=seat.far))


def _color(color: str) -> dict[str, float]:
    return {name: round(it / 255, 3) for name, it in zip("rgb", channels(color), strict=True)}


def _plain(text: str) -> str:
    """The program takes square brackets for markup."""
    return text.translate(str.maketrans("[]", "()"))
