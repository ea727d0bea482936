"""Reads free text, such as `rules.notes`, in which YAML makes a slip easy to miss."""

import re
from collections.abc import Callable

from pnp.base.errors import PnpError
from pnp.base.messages import Wording
from pnp.base.typed import NotationError
from pnp.config.keys import RULES_KEYS
from pnp.text.nodes import Node, ProblemLog
from pnp.text.syntax import WIDE_PUNCTUATION, wide_punctuation

_RULE_IN_NOTES = Wording(
    "{text:quoted} is part of the notes, so it is only printed",
    "To make it a rule, give it a line of its own, lined up with 'notes'.",
)
_NOT_TEXT = Wording(
    "this text holds ': ' or brackets, so YAML does not take it for text",
    "Put it in quotes, or on the lines after '{key}: |'.",
)
_COMMENT_IN_TEXT = Wording(
    "'#' starts a comment, so the rest of this line is not in the {key}",
    "Put the text in quotes, or on the lines after '{key}: |'.",
)

_A_RULE = re.compile(rf"(?<!\S)({'|'.join(RULES_KEYS)}) ?[:：] ?\w+$", re.MULTILINE)
_NEW_POINT = re.compile(r"\d\d?[.)、）]|[-•]")


def notes_of(node: Node, log: ProblemLog) -> str:
    """Nothing takes a parent's notes away."""
    notes = paragraphs_of(node, "notes", RULES_KEYS["notes"].parse, log)
    if rule := _A_RULE.search(notes):
        log.warn(node.problem(_RULE_IN_NOTES(text=rule[0])))
    return notes


def paragraphs_of(node: Node, key: str, parse: Callable[[str], str], log: ProblemLog) -> str:
    """From a text, or from a list of them."""
    parts = [it for it in (node.items() if node.is_list else [node]) if not it.is_empty]
    try:
        return parse("\n".join(_text(part, key, log) for part in parts))
    except NotationError as error:
        # Not `node.error`, which would blame the punctuation of a Chinese text.
        raise PnpError(node.problem(error.message)) from None


def _text(part: Node, key: str, log: ProblemLog) -> str:
    if not part.is_text:
        raise PnpError(part.problem(_NOT_TEXT(key=key)))
    text = part.text()
    if part.style:
        return text
    typed = part.source.lines[part.line - 1]
    if text.startswith("｜") and (bar := WIDE_PUNCTUATION.search(typed, part.column - 1)):
        raise PnpError(wide_punctuation(part.source, part.line, bar))
    if part.is_cut_by_comment:
        log.warn(part.problem(_COMMENT_IN_TEXT(key=key)))
    # YAML joins the lines of bare text, but a numbered point is a paragraph.
    for line in part.source.lines[part.line : part.end[0]]:
        if _NEW_POINT.match(start := line.strip()):
            text = text.replace(f" {start}", f"\n{start}", 1)
    return text
