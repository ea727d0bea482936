"""What to say of a word that we do not know."""

import difflib
import re
from collections.abc import Iterable

from pnp.base.messages import Message, msg

# Keys and choices are English in any language, but messages call them by these words.
_IN_CHINESE = {
    "名称": "name", "名字": "name", "继承": "extends", "作物": "crops crop", "颜色": "color",
    "板块": "large_tiles large tile", "大板块": "large_tiles large", "小板块": "small_tiles small",
    "数量": "count", "田地": "field", "牲畜": "livestock", "农场": "farm", "谷仓": "barn",
    "人数": "players", "玩家": "players player", "规则": "rules", "市场": "market", "手牌": "hand",
    "图片": "pictures", "称呼": "words", "打印": "print", "纸张": "paper", "主题": "theme",
    "语言": "language", "字体": "font", "背面": "backs back", "计分轨": "track", "中文": "zh",
}  # fmt: skip

_NEAR = 0.75  # at difflib's own 0.6, "teams" is near "notes"


def suggest(word: str, choices: Iterable[str]) -> Message:
    """The nearest choice, or else all of them."""
    known = list(choices)
    return nearest(word, known) or msg("Use {choices:or}.", choices=known)


def nearest(word: str, choices: Iterable[str]) -> Message | None:
    known = list(choices)
    found = [it for it in _IN_CHINESE.get(word, "").split() if it in known]
    found = found or [it for it in known if is_near(word, it)]
    best = max(found, key=lambda it: _likeness(word.lower(), it.lower()), default=None)
    return None if best is None else msg("Did you mean '{word}'?", word=best)


def is_near(typed: str, meant: str) -> bool:
    """Whether one is a slip of the keys for the other, or a part of it."""
    # All options start alike, and many files end alike.
    stems = (re.sub(r"^-+|(?<=.)\.[a-z]+$", "", it.lower()) for it in (typed, meant))
    short, long = sorted(stems, key=len)
    is_part = len(short) > 2 and (long.startswith(short) or short in re.split("[ _-]", long))
    # One wrong letter of three is a slip too.
    return is_part or _likeness(short, long) >= (2 / 3 if len(long) == 3 else _NEAR)


def _likeness(one: str, other: str) -> float:
    return difflib.SequenceMatcher(None, one, other).ratio()
