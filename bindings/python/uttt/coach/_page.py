"""A review as HTML, with no scripts and no ids, so that a notebook can show several."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from importlib.resources import files

from .._enums import Player
from .._escape import escape_controls
from .._game import Game
from .._language import fill_in
from .._move import Move
from .._palette import palette
from .._remarks import remarks
from .._scripts import direction_of, isolated
from ._graph import graph
from ._verdict import ERROR_GRADES, Verdict

KEY_MOMENTS = 3
BOARD_WIDTH = 340

_TALLY_HEADINGS = ("review.inaccuracies", "review.mistakes", "review.blunders")


def _text(text: str) -> str:
    return escape(escape_controls(" ".join(text.split())))


def _quoted(element: str, text: str) -> str:
    """Give a name or a comment an element of its own, so that it runs in its own direction."""
    direction = ' dir="rtl"' if direction_of(text) == "rtl" else ""
    return f"<{element}{direction}>{_text(text)}</{element}>"


def _style() -> str:
    colours = "".join(f"--{name}:{colour};" for name, colour in palette().items())
    rules = files(__package__).joinpath("review.css").read_text("utf-8")
    return f"<style>\n.uttt-review {{{colours}}}\n{rules}</style>"


@dataclass(frozen=True)
class ReviewPage:
    """What a review holds, and the ways to lay it out."""

    game: Game
    verdicts: Sequence[Verdict]
    turning_point: Verdict | None
    summary: str

    def fragment(self) -> str:
        """Write the review for a notebook, which is kept small: only key moments have boards."""
        moves = "".join(self._move(verdict, self._in_words(verdict)) for verdict in self.verdicts)
        return (
            f'<div class="uttt-review" lang="{self.game.language}">{_style()}{self._overview()}'
            f'<details class="all"><summary>{self._say("review.every-move")}</summary>{moves}'
            "</details></div>"
        )

    def document(self) -> str:
        """Write the review as a whole page."""
        moves = "".join(self._move(verdict, self._figures(verdict)) for verdict in self.verdicts)
        x, o = (
            isolated(_text(self.game.tags.get(player, "").strip() or player)) for player in Player
        )
        about = self._say(
            "review.about" if len(self.verdicts) > 1 else "review.about.one",
            rules=self._say(f"rules.{self.game.rules}.title"),
            count=len(self.verdicts),
        )
        return f"""<!DOCTYPE html>
<html lang="{self.game.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{self._say("review.title", x=x, o=o)}</title>
<link rel="icon" href="data:,">
{_style()}
</head>
<body>
<main class="uttt-review page">
<h1>{self._say("review.heading", x=self._name(Player.X), o=self._name(Player.O))}</h1>
<p class="aside">{about}</p>
{self._overview()}<h2>{self._say("review.every-move")}</h2>
<p class="aside">{self._say("review.pick")}</p>
{moves}</main>
</body>
</html>
"""

    def _say(self, id: str, /, **markup: object) -> str:
        return fill_in(escape(self.game.language.text(id), quote=False), markup)

    def _name(self, player: Player) -> str:
        name = self.game.tags.get(player, "").strip()
        if not name:
            return str(player)
        return self._say("review.player", name=_quoted("bdi", name), player=player)

    def _badge(self, verdict: Verdict) -> str:
        return f'<span class="grade {verdict.grade}">{self._say(f"grade.{verdict.grade}")}</span>'

    def _standing(self, verdict: Verdict) -> str:
        before, after = round(100 * verdict.best_x_score), round(100 * verdict.x_score)
        if not verdict.proven:
            id = "review.score" if before == after else "review.score-change"
            return self._say(id, before=before, after=after)
        if verdict.x_score == 0.5:
            return self._say("review.proven-draw")
        return self._say("review.proven-win", player=Player.X if verdict.x_score else Player.O)

    def _in_words(self, verdict: Verdict) -> str:
        """Spell out a move that has no board to show it."""
        board, cell = str(verdict.move).lower().split("/")
        places = {"board": self._say(f"board.{board}"), "cell": self._say(f"cell.{cell}")}
        return (
            f'<p class="aside">{self._say("status.last-move", player=verdict.player, **places)}</p>'
        )

    def _figure(self, ply: int, move: Move, caption: str) -> str:
        game = self.game.at(ply)
        game.play(move)
        picture = game.to_svg(width=BOARD_WIDTH, arrow=True)
        words = self._say(caption, move=f"<b>{move}</b>")
        return f"<figure>{picture}<figcaption>{words}</figcaption></figure>"

    def _figures(self, verdict: Verdict) -> str:
        figures = self._figure(verdict.number - 1, verdict.move, "review.played")
        if verdict.grade in ERROR_GRADES:
            figures += self._figure(verdict.number - 1, verdict.best, "review.better")
        return f'<div class="figures">{figures}</div>'

    def _tally(self) -> str:
        counts = Counter((verdict.player, verdict.grade) for verdict in self.verdicts)
        heads = "".join(
            f'<th scope="col"><span class="key {grade}"></span>{self._say(heading)}</th>'
            for grade, heading in zip(ERROR_GRADES, _TALLY_HEADINGS, strict=True)
        )
        rows = "".join(
            f'<tr><th scope="row">{self._name(player)}</th>'
            + "".join(f"<td>{counts[player, grade]}</td>" for grade in ERROR_GRADES)
            + "</tr>"
            for player in Player
        )
        corner = f'<th scope="col">{self._say("review.players")}</th>'
        return f"<table><tr>{corner}{heads}</tr>{rows}</table>"

    def _moment(self, verdict: Verdict) -> str:
        id = "review.turning-point" if verdict == self.turning_point else "review.moment"
        heading = self._say(id, number=verdict.number, name=self._name(verdict.player))
        return (
            f'<section class="moment"><h3>{heading} {self._badge(verdict)}</h3>'
            f"<p>{escape(verdict.text)}</p>{self._figures(verdict)}</section>"
        )

    def _key_moments(self) -> str:
        """Show the turning point first, and then the costliest other errors in order of play."""
        turn = self.turning_point
        errors = [each for each in self.verdicts if each.grade in ERROR_GRADES and each != turn]
        errors.sort(key=lambda error: -abs(error.best_x_score - error.x_score))
        moments = [turn] if turn else []
        moments += sorted(errors[: KEY_MOMENTS - len(moments)], key=lambda error: error.number)
        cards = "".join(map(self._moment, moments))
        return f"<h2>{self._say('review.key-moments')}</h2>{cards}" if cards else ""

    def _move(self, verdict: Verdict, details: str) -> str:
        comments = "".join(
            _quoted("blockquote", comment) for comment in remarks(self.game, verdict.number)
        )
        return (
            f'<details class="move"><summary><span class="played">{verdict.number}. '
            f"<b>{verdict.player}</b> {verdict.move}</span>"
            f'{self._badge(verdict)}<span class="words">{escape(verdict.text)}</span></summary>'
            f'{comments}<p class="aside">{self._standing(verdict)}</p>{details}</details>\n'
        )

    def _overview(self) -> str:
        turn = self.turning_point.number if self.turning_point else None
        return (
            f'<p class="summary">{escape(self.summary)}</p>\n'
            f'<div class="graph">{graph(self.game, self.verdicts, turning_point=turn)}</div>\n'
            f"{self._tally()}\n{self._key_moments()}\n"
        )
