"""The job that reports on the games that people have sent back."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from pnp.api.answers import Answer, with_page
from pnp.api.caller import Caller
from pnp.api.record_files import Found, files_in, replay_file
from pnp.base import runs
from pnp.base.errors import PnpError, problem_of
from pnp.base.files import check_outputs
from pnp.base.messages import Wording, msg
from pnp.playtest.people import Review, Sent, by_version, measure
from pnp.report.people.data import review_json
from pnp.report.people.document import review_document
from pnp.report.referee import describe_result

_SEND_AGAIN = msg("If this is a file of games, ask for it again. Its whole games still count.")
_ILLEGAL = Wording("this game is skipped: {result}", "'pnp replay' on this file says why.")
_MISSTATED = Wording("the record states another result; the true one counts: {result}")


def report(paths: Sequence[Path], caller: Caller, html: Path | None) -> Answer:
    """A file that cannot be read is named in a warning."""
    inbox, files = _Inbox(caller), list[Path]()
    for path in paths:
        try:
            files += files_in([path])
        except PnpError as error:
            inbox.refuse(path, error)
    check_outputs([html], files)
    for file in files:
        inbox.read(file)
    return with_page(_answer(inbox, caller), html, "replay", caller, None)


def report_on(files: Iterable[tuple[str, bytes]], caller: Caller) -> Answer:
    """For files that are on no disk, each with its name."""
    inbox = _Inbox(caller)
    for name, content in files:
        inbox.read(Path(name), content)
    return _answer(inbox, caller)


def _answer(inbox: "_Inbox", caller: Caller) -> Answer:
    inbox.left_out["unreadable"] = len(inbox.unreadable)
    games, done = list(inbox.games.values()), count(1)
    review = Review(by_version(games), inbox.left_out, runs.BOT, runs.SEED)

    def game_done() -> None:
        caller.progress(next(done), len(games))
        caller.stop_if_cancelled()

    for version in review.versions:
        measure(version, review.bot, review.seed, game_done)
    return Answer(review_document(review), review_json(review))


class _Inbox:
    def __init__(self, caller: Caller) -> None:
        self.games: dict[Hashable, Sent] = {}
        self.left_out = Counter[str]()
        self.unreadable: set[Path] = set()
        self._caller = caller

    def refuse(self, file: Path, error: PnpError) -> None:
        """Only a file's first fault is told, since one of another kind has a fault in each line."""
        if file not in self.unreadable:
            self._caller.warn(
                replace(it, fix=_SEND_AGAIN) if it.line else it for it in error.problems
            )
        self.unreadable.add(file)

    def read(self, file: Path, content: bytes | None = None) -> None:
        try:
            for found in replay_file(file, partial(self.refuse, file), content):
                if why := self._add(file, found):
                    self.left_out[why] += 1
        except PnpError as error:
            self.refuse(file, error)
        self._caller.stop_if_cancelled()

    def _add(self, file: Path, found: Found) -> str:
        """Gives why it is left out, if it is."""
        replay, record = found.replay, found.replay.record
        if not replay.passed:
            said = _ILLEGAL if replay.broken else _MISSTATED
            self._caller.warn([problem_of(said(result=describe_result(replay)), file, found.line)])
        if replay.broken:
            return "illegal"
        if replay.game.termination == "unfinished":
            return "unfinished"
        game = Sent(str(file), found.number, replay, [])
        if not game.people:
            return "bots_only"
        same = record.setup.grid.field, record.setup.rules, record.deal, record.moves
        first = self.games.setdefault(same, game)
        if record.comment and record.comment not in first.comments:
            first.comments.append(record.comment)
        return "" if first is game else "copies"
