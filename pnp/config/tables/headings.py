"""What a column's heading says that it holds."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from pnp.base.typed import tidy
from pnp.text.log import key_name
from pnp.text.tables.delimited import DELIMITERS

COLUMNS = ("tile", "count", "crop1", "barns1", "crop2", "barns2")

Kind = Literal["tile", "count", "crop", "barns", "note"]
# How surely a heading names its kind. From LIKELY on, the cells below must bear it out.
EXACT, USUAL, LIKELY, VAGUE = range(4)


class Heading(NamedTuple):
    kind: Kind
    doubt: int
    side: int = 0  # 1 or 2, for a half


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_USUAL = {
    "tiles": Heading("tile", USUAL),
    "barn1": Heading("barns", USUAL, 1),
    "barn2": Heading("barns", USUAL, 2),
} | dict.fromkeys(_words("counts quantity qty copies amount 数量"), Heading("count", USUAL))
_TILE = _words("""
    tile card piece pair domino combination combo plättchen karte tuile carte ficha loseta tessera
    tegel płytka плитка тайл карта 板块 板塊 图块 卡牌 牌 组合 組合 タイル 타일""")
_TILES = _words("tiles cards pieces pairs dominoes karten tuiles cartes fichas плитки тайлы")
_COUNT = _words("""
    count counts cnt quantity quantities qty qnty qt copies amount amt pcs many times frequency freq
    anzahl anz menge stück stückzahl stk quantité quantite qté exemplaires cantidad copias quantità
    quantidade qtd aantal antal ilość liczba počet kpl darab adet количество кол шт кількість
    数量 數量 数目 數目 张数 張數 个数 個數 块数 份数 枚数 개수 수량""")
_NUMBER = _words("number num no nr n # x nb nombre numero número")
_CROP = _words("crop half side feld frucht feldfrucht hälfte culture cultivo культура 作物")
_BARNS = _words("""
    barns barn symbols symbol dots pips scheunen scheune symbole granges амбары
    谷仓 穀倉 符号 红点""")
_NOTE = _words("""
    note notes comment comments remark remarks notiz notizen bemerkung kommentar remarque nota notas
    примечание 备注 備註 说明 注释""")
_SHAPE = _words("shape type form forme forma форма 形状 形狀")
_FILLERS = _words("of in the per my how box set game large total each der de von во 张 个 块 大 的")
_SIDES = dict.fromkeys(_words("a left first links 左"), 1) | dict.fromkeys(
    _words("b right second rechts 右"), 2
)
_TOTAL = _words("""
    total totals sum grandtotal subtotal summe gesamt insgesamt totale totaal somme итого всего
    合计 总计 合計 總計 小计 总数 共计""")

_ALL = _TILE | _TILES | _COUNT | _NUMBER | _CROP | _BARNS | _NOTE | _FILLERS | _TOTAL | {*_SIDES}
# Chinese has no spaces between words.
_UNSPACED = sorted((word for word in _ALL if word >= "\u3000"), key=lambda word: -len(word))
_WORD = re.compile("|".join([*_UNSPACED, r"[^\W\d_]+|[0-9]{1,2}|#|\d"]))
_STATED = re.compile(r"(\D+?) ?[:：=] ?([0-9]{1,6}) ?\D*")
_LONGEST = 40


def is_heading_word(word: str) -> bool:
    return word.lower() in _ALL


@lru_cache(maxsize=4096)
def read_heading(text: str) -> Heading | None:
    name = key_name(text[:_LONGEST])
    if name in COLUMNS:
        kind: Kind = name.rstrip("12")  # type: ignore[assignment]
        return Heading(kind, EXACT, int(name.removeprefix(kind) or 0))
    if name in _USUAL or len(text) > _LONGEST or any(sign in text for sign in DELIMITERS):
        return _USUAL.get(name)
    return _by_words(_split(text))


def _split(text: str) -> list[str]:
    return _WORD.findall(re.sub("(?<=[a-z])(?=[A-Z])", " ", tidy(text)).lower())


def _by_words(words: list[str]) -> Heading | None:
    if not words or words[0].isdecimal():  # `4 copies` is a count, not a heading
        return None
    if _NOTE.intersection(words):
        return Heading("note", LIKELY)
    # A second block may number its halves 3 and 4.
    sides = {_SIDES.get(it) or 2 - int(it) % 2 for it in words if it in _SIDES or it.isdecimal()}
    side = min(sides, default=0)
    rest = {it for it in words if it not in _SIDES and it not in _FILLERS and not it.isdecimal()}
    things = _TILE | _TILES
    if rest & _BARNS and rest <= _BARNS | _CROP | _COUNT | _NUMBER:
        return Heading("barns", LIKELY, side)
    if rest <= _CROP and (rest or set(words) & {*_SIDES} - {"a", "b"}):
        return Heading("crop", LIKELY, side)
    if not rest or not rest <= things | _COUNT | _NUMBER or set(words) & {*_SIDES}:
        return None
    if rest & _COUNT or (rest & _NUMBER and rest & _TILES):
        return Heading("count", LIKELY)
    if rest <= _NUMBER:
        return Heading("count", VAGUE)
    return Heading("tile", LIKELY, side) if rest <= things else None  # "Tile no." is neither


def is_shape_heading(text: str) -> bool:
    return key_name(text[:_LONGEST]) in _SHAPE


def counts_things(text: str) -> bool:
    """`Tiles` or `Pieces`, which may stand over numbers."""
    return bool(_TILES.intersection(_split(text)))


@lru_cache(maxsize=4096)
def is_total(text: str) -> bool:
    if not 1 < len(text) <= _LONGEST:
        return False
    words = set(_split(stated[1] if (stated := _STATED.fullmatch(text)) else text))
    is_phrase = words & _TOTAL and words <= _TOTAL | _TILES | _COUNT | _FILLERS
    return bool(is_phrase) or key_name(text).rstrip(":") in _TOTAL


def stated_total(label: str) -> int | None:
    """The number in a total's own label, as in `Total: 60 tiles`."""
    return int(stated[2]) if (stated := _STATED.fullmatch(label)) else None
