"""An exam's folder. The settings and the answers are the truth; the rest is made from them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..._game import Game
from .. import _log
from .._folder import ANSWERS_FILE, EXAM_FILES, Register
from .questions import Question


class ExamFolder(Register):
    """A folder that holds an exam, finished or not."""

    HOLDS = "an exam"
    FILES = EXAM_FILES

    def _read(self, saved: dict[str, Any]) -> None:
        self.is_from_1_1 = saved["format"] == 1
        super()._read({"bots": {}, **saved} if self.is_from_1_1 else saved)

    def answers(self, questions: list[Question]) -> Iterator[tuple[str, Question, Game]]:
        """Read each answer, with its bot's name and its question."""
        file = self.path / ANSWERS_FILE
        numbered = {str(question.number): question for question in questions}
        seen = set()
        for line, game in _log.read(file):
            question = numbered.get(game.tags.get("Round", ""))
            name = game.tags.get(question.game.turn, "") if question else ""
            is_ours = question and name in self.entrants and _is_answer(game, question)
            if not question or not is_ours or (name, question.number) in seen:
                raise ValueError(
                    f"{file}: the answer at line {line} is there twice, or is to none of this "
                    "exam's questions, as when another release set them"
                )
            seen.add((name, question.number))
            yield name, question, game


def _is_answer(game: Game, question: Question) -> bool:
    """A forfeit may come on the way to the position."""
    moves = question.game.moves
    if "Forfeit" in game.tags:
        return game.moves == moves[: len(game.moves)]
    return game.moves[:-1] == moves
