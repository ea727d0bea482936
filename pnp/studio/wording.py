"""Messages speak of flags and keys. Here they name the page's controls instead."""

import re
from collections.abc import Iterator

from pnp.api.editing.results import NEW_VERSION, OLD_VERSION
from pnp.base.messages import msg, translated
from pnp.model.ruleset import RULES
from pnp.report.document import Answers, Block, Document, Heading, Table, Text
from pnp.studio import labels

_NAMES = {
    **{key: labels.PARTS[part] for key, part in labels.PART_OF.items()},
    **{it.key: it.title for it in RULES},
    **labels.PRINT,
    "extras": labels.PARTS["extras"],
    "notes": msg("House rules"),
    "color": msg("Colour"),
    "keep": msg("Leave these alone"),
    "tune": labels.STEPS["improve"],
}
_VALUES = {
    **{pair[0]: pair[1] for it in RULES for pair in zip(it.choices, it.meanings, strict=True)},
    **labels.THEMES,
    **labels.BACKS,
    **labels.STOCKS,
}
_VERSIONS: dict[str, str] = {msg("First set"): OLD_VERSION, msg("Second set"): NEW_VERSION}
_MENTION = re.compile(
    r"'(?:--|pnp )(?P<a>keep|tune)[^']*'"
    r"|['`](?P<b>[a-z_]+)(?:: \[?(?P<value>[^'\]]*)\]?)?['`]"
    rf"|--(?P<c>[a-z-]+)(?: (?P<given>[\dA-Z][\w.]*\w|(?:{'|'.join(_VALUES)})(?![\w-])))?"
)
_FOR_A_TERMINAL = re.compile(
    r"(?:^|(?<=[.。]))(?:[^.。]|\.\S)*?(?:--[a-z]|'pnp )(?:[^.。]|\.\S)*[.。]?"
)
_CODED = re.compile(r"\[[a-z-]+\]$")


def plainly(text: str) -> str:
    """A sentence about an option that the page lacks is left out."""

    def named(match: re.Match[str]) -> str:
        key = (match["a"] or match["b"] or match["c"]).replace("-", "_")
        if key not in _NAMES:
            return match[0]
        if value := match["value"] or match["given"]:
            return translated(
                msg("'{name}: {value}'", name=_NAMES[key], value=_VALUES.get(value, value))
            )
        return translated(msg("'{label}'", label=_NAMES[key]))

    return _FOR_A_TERMINAL.sub("", _MENTION.sub(named, translated(text))).strip()


def sentence(text: str, stop: bool = True) -> str:
    """Of a message that begins in lower case, since a terminal puts a place before it."""
    text = translated(text)
    ends = not stop or "\n" in text or text.endswith((".", "。", "?", "？"))
    return text[:1].upper() + text[1:] + ("" if ends else translated(msg(".")))


def report(document: Document) -> list[Block]:
    """Without its findings and the lines to paste: the verdict beside it has those."""
    return list(_reworded(document))


def _reworded(document: Document) -> Iterator[Block]:
    for block in document.blocks:
        if isinstance(block, Answers):
            *answers, _ = block.answers
            yield Answers([it._replace(text=plainly(it.text)) for it in answers])
        elif isinstance(block, Text) and (text := plainly(block.text)) and not _CODED.search(text):
            yield Text(text, block.tone)
        elif isinstance(block, Table):
            yield Table([_VERSIONS.get(it, it) for it in block.head], block.rows)
        elif isinstance(block, Heading):
            yield block
