"""A review as HTML, with no scripts and no ids, so that a notebook can show several."""

from __future__ import annotations

from collections import Counter
from html import escape
from importlib.resources import files
from typing import TYPE_CHECKING

from .._enums import Player
from .._escape import escape_controls
from .._game import Game
from .._move import Move
from ._graph import graph
from ._verdict import ERROR_GRADES, Verdict

if TYPE_CHECKING:
    from ._review import Review

KEY_MOMENTS = 3
BOARD_WIDTH = 340


def _text(text: str) -> str:
    return escape(escape_controls(" ".join(text.split())))


def _name(game: Game, player: Player) -> str:
    name = game.tags.get(player, "").strip()
    return f"<bdi>{_text(name)}</bdi>&nbsp;({player})" if name else str(player)


def _title(game: Game) -> str:
    names = [game.tags.get(player, "").strip() or player for player in Player]
    return _text(f"Review: {names[0]} against {names[1]}")


def _badge(verdict: Verdict) -> str:
    return f'<span class="grade {verdict.grade}">{verdict.grade}</span>'


def _standing(verdict: Verdict) -> str:
    if not verdict.proven:
        before, after = round(100 * verdict.best_x_score), round(100 * verdict.x_score)
        change = f"{after}" if before == after else f"{before} before this move, {after} after it"
        return f"X's expected score out of 100: {change}."
    outcome = {0.0: "O wins", 0.5: "it is a draw", 1.0: "X wins"}[verdict.x_score]
    return f"Proven: with best play after this move, {outcome}."


def _positions(game: Game) -> list[Game]:
    """List the game as it stood before each move."""
    game = game.copy()
    positions = []
    for _ in game.moves:
        game.undo()
        positions.append(game.copy())
    return positions[::-1]


def _figure(before: Game, move: Move, caption: str) -> str:
    game = before.copy()
    game.play(move)
    picture = game.to_svg(width=BOARD_WIDTH, arrow=True)
    return f"<figure>{picture}<figcaption>{caption} <b>{move}</b></figcaption></figure>"


def _figures(before: Game, verdict: Verdict) -> str:
    figures = _figure(before, verdict.move, "Played:")
    if verdict.grade in ERROR_GRADES:
        figures += _figure(before, verdict.best, "Better:")
    return f'<div class="figures">{figures}</div>'


def _tally(review: Review) -> str:
    counts = Counter((verdict.player, verdict.grade) for verdict in review.verdicts)
    heads = "".join(
        f'<th scope="col"><span class="key {grade}"></span>{heading}</th>'
        for grade, heading in zip(
            ERROR_GRADES, ("Inaccuracies", "Mistakes", "Blunders"), strict=True
        )
    )
    rows = "".join(
        f'<tr><th scope="row">{_name(review.game, player)}</th>'
        + "".join(f"<td>{counts[player, grade]}</td>" for grade in ERROR_GRADES)
        + "</tr>"
        for player in Player
    )
    return f'<table><tr><th scope="col">Player</th>{heads}</tr>{rows}</table>'


def _key_moments(review: Review, positions: list[Game]) -> str:
    """Show the turning point first, and then the costliest other errors in the order of play."""
    turn = review.turning_point
    errors = [each for each in review.verdicts if each.grade in ERROR_GRADES and each != turn]
    errors.sort(key=lambda error: -abs(error.best_x_score - error.x_score))
    moments = [turn] if turn else []
    moments += sorted(errors[: KEY_MOMENTS - len(moments)], key=lambda error: error.number)
    cards = "".join(
        f'<section class="moment"><h3>{"Turning point: move" if verdict == turn else "Move"} '
        f"{verdict.number}, by {_name(review.game, verdict.player)} {_badge(verdict)}</h3>"
        f"<p>{escape(verdict.text)}</p>{_figures(positions[verdict.number - 1], verdict)}</section>"
        for verdict in moments
    )
    return f"<h2>Key moments</h2>{cards}" if cards else ""


def _move(game: Game, verdict: Verdict, figures: str) -> str:
    comments = "".join(
        f"<blockquote>{_text(comment)}</blockquote>" for comment in game.comments(verdict.number)
    )
    return (
        f'<details class="move"><summary><span class="played">{verdict.number}. '
        f"<b>{verdict.player}</b> {verdict.move}</span>"
        f'{_badge(verdict)}<span class="words">{escape(verdict.text)}</span></summary>'
        f'{comments}<p class="aside">{_standing(verdict)}</p>{figures}</details>\n'
    )


def _overview(review: Review, positions: list[Game]) -> str:
    return (
        f'<p class="summary">{escape(review.summary)}</p>\n'
        f"{graph(review.verdicts, review.turning_point)}\n"
        f"{_tally(review)}\n{_key_moments(review, positions)}\n"
    )


def _style() -> str:
    return f"<style>\n{files(__package__).joinpath('review.css').read_text('utf-8')}</style>"


def fragment(review: Review) -> str:
    """Write the review for a notebook, which is kept small: only the key moments have boards."""
    moves = "".join(_move(review.game, verdict, "") for verdict in review.verdicts)
    return (
        f'<div class="uttt-review">{_style()}{_overview(review, _positions(review.game))}'
        f'<details class="all"><summary>Every move</summary>{moves}</details></div>'
    )


def document(review: Review) -> str:
    """Write the review as a whole page."""
    game = review.game
    positions = _positions(game)
    moves = "".join(
        _move(game, verdict, _figures(before, verdict))
        for verdict, before in zip(review.verdicts, positions, strict=False)
    )
    count = len(review.verdicts)
    return f"""<!DOCTYPE html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{_title(game)}</title>
<link rel="icon" href="data:,">
{_style()}
</head>
<body>
<main class="uttt-review page">
<h1>{_name(game, Player.X)} against {_name(game, Player.O)}</h1>
<p class="aside">Ultimate Tic-Tac-Toe, {game.rules} rules, {count} move{"s" * (count != 1)}</p>
{_overview(review, positions)}<h2>Every move</h2>
<p class="aside">Pick a move to see the board.</p>
{moves}</main>
</body>
</html>
"""
