"""The review of a game."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from typing import Any

from .. import _uttt
from .._checks import node_limit
from .._files import replace_file
from .._following import Progress, follower
from .._game import Game
from .._handle import snapshot_of
from .._scripts import wrapped
from ._page import ReviewPage
from ._verdict import ERROR_GRADES, Verdict, plain_verdict, read_verdict

_TEXT_WIDTH = 80


@dataclass(frozen=True, kw_only=True)
class Review:
    """A reviewed game. It shows itself in a notebook, and ``str()`` gives it as text.

    `uttt.loads` reads that text back as the game.

    Attributes:
        game: A copy of the game.
        verdicts: One for each move, in order.
        turning_point: The verdict on the move on which the game turned, if there is one.
        summary: How the game ended or who is ahead, and where it turned.
    """

    game: Game
    verdicts: tuple[Verdict, ...] = field(repr=False)
    turning_point: Verdict | None = field(repr=False)
    summary: str

    def to_dict(self) -> dict[str, Any]:
        """Give the review as plain data for JSON. The turning point is its move's number."""
        return {
            "game": self.game.to_dict(),
            "verdicts": [plain_verdict(verdict) for verdict in self.verdicts],
            "turning_point": self.turning_point and self.turning_point.number,
            "summary": self.summary,
        }

    def to_html(self) -> str:
        """Write the review as one page that needs no other file, no network and no script."""
        return self._page().document()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the page of `to_html` to a file."""
        replace_file(path, self.to_html().encode())

    def _page(self) -> ReviewPage:
        return ReviewPage(self.game, self.verdicts, self.turning_point, self.summary)

    def _repr_html_(self) -> str:
        return self._page().fragment()

    def __str__(self) -> str:
        lines = _start_tags(self.game)
        for verdict in self.verdicts:
            grade = self.game.language.say(f"grade.{verdict.grade}")
            lines.append(f"{verdict.number:2}. {verdict.player} {verdict.move:5} {grade}")
            if verdict.grade in ERROR_GRADES:
                lines.append(wrapped(verdict.text, _TEXT_WIDTH, indent="    # "))
        return "\n".join([*lines, "", wrapped(self.summary, _TEXT_WIDTH, indent="# ")])


def _start_tags(game: Game) -> list[str]:
    """Pick the tags that the moves need above them, to read back as this game."""
    usual = ('[Rules "standard"]', '[Result "*"]')
    is_declared = game.ending == "declared"
    names = ("[Rules ", "[First ", "[Position ", *["[Result ", "[Termination "] * is_declared)
    return [it for it in game.dumps().split("\n") if it.startswith(names) and it not in usual]


def review(
    game: Game,
    *,
    nodes: int | None = None,
    progress: Progress = True,
) -> Review:
    """Grade each move of a game, and find where it turned. It need not be finished.

    ``nodes`` bounds the engine's work on a position; by default a game takes under a second.
    ``progress`` is True for a bar in a terminal or a notebook, False for none, or a function that
    is called with the share that is done, from 0 to 1. Raises `ValueError` if there are no moves.
    """
    copy = snapshot_of(game)
    limit = node_limit(nodes)
    with follower(progress, game.language.say("review.progress")) as follow:
        handle = _uttt.coach_review(copy, {"nodes": limit}, follow)
    verdicts = tuple(read_verdict(handle, index) for index in range(_uttt.review_count(handle)))
    turn = _uttt.review_turning_point(handle)
    return Review(
        game=Game._from_handle(copy),
        verdicts=verdicts,
        turning_point=None if turn is None else verdicts[turn],
        summary=_uttt.review_summary(handle),
    )
