"""Reads rules that are given as options, such as `--rule hand=4`."""

from collections.abc import Iterable
from dataclasses import replace

from pnp.base.errors import refusal
from pnp.base.typed import NotationError
from pnp.base.wording import sets as msg
from pnp.config.keys import RULES_KEYS
from pnp.model import Ruleset
from pnp.text.values import read_choice


def with_rule_options(rules: Ruleset, options: Iterable[tuple[str, str]]) -> Ruleset:
    """Keys and values are spelt as in a set file."""
    try:
        for typed, text in options:
            key = read_choice(typed, list(RULES_KEYS), msg.RULE())
            rules = replace(rules, **{key: RULES_KEYS[key].parse(text)})
    except NotationError as error:
        message = error.message
        raise refusal(msg.WRONG_OPTION(option="rule", message=message, fix=message.fix)) from None
    return rules
