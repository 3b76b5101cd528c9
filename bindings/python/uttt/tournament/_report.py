"""The HTML report. Its tables are plain markup; report.js lists the games and replays them."""

from __future__ import annotations

import base64
import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from pathlib import Path
from typing import TextIO

from .._checks import MEBIBYTE
from .._enums import BoardState, Player
from .._game import Game
from .._move import Move
from .._palette import palette
from ._folder import Folder
from ._records import forfeits_of
from ._standings import HEADINGS, Standing, Table, cells, points
from ._tables import as_html, count_of, unmarked_lines

# So that a bot that fails differently in every game cannot swell the report.
_OUTPUTS_FOR_EACH_BOT = 10
_ZERO = ord("(")  # a small number n is packed as the character _ZERO + n


def asset(name: str) -> str:
    """Read a file that comes with the package."""
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def style() -> list[str]:
    """Write a page's style sheet, with the library's colours."""
    light, dark = (
        "".join(f"--{name}:{colour};" for name, colour in palette(theme).items())
        for theme in ("light", "dark")
    )
    in_the_dark = "@media screen and (prefers-color-scheme: dark)"
    return [f":root {{{light}}}\n{in_the_dark} {{ :root {{{dark}}} }}\n", asset("report.css")]


def fill(template: str, fillings: Mapping[str, Iterable[str]], file: TextIO) -> None:
    """Write a page, with each {{name}} filled in."""
    for index, part in enumerate(re.split(r"\{\{(\w+)\}\}", asset(template))):
        file.writelines(fillings[part] if index % 2 else [part])


def path_label(path: str) -> str:
    """Write a bot's path, to go under its name."""
    return f'<small class="path"><bdi>{escape(path)}</bdi></small>' if path else ""


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _packed(numbers: Iterable[int]) -> str:
    return "".join(chr(_ZERO + number) for number in numbers)


def _faults(table: Table) -> str:
    return "".join(
        f"<details><summary><b><bdi>{escape(name)}</bdi></b> "
        f"{table.forfeited(name, reason)} {escape(message)}</summary>"
        f"<pre>{escape(output or 'It printed nothing.')}</pre></details>"
        for (name, reason), (message, output) in sorted(table.first_faults.items())
    ) + "".join(f"<p>{escape(note)}</p>" for note in table.other_notes())


def _unmarked(table: Table) -> str:
    return "".join(f"<p>{escape(line)}</p>" for line in unmarked_lines(table.unmarked))


def summary(table: Table) -> str:
    """Write the standings and the forfeits for a notebook, which has its own style."""
    rows, notes = as_html(*table.rows()), _faults(table) + _unmarked(table)
    return f'<div class="tex2jax_ignore mathjax_ignore">{rows}{notes}</div>'


def _description(folder: Folder, table: Table) -> str:
    settings, total = folder.settings, count_of(len(folder.schedule), "game")
    is_complete = table.played == len(folder.schedule)
    facts = [
        total if is_complete else f"<strong>Unfinished: {table.played:,} of {total}</strong>",
        f"{len(folder.entrants)} bots",
        f"{count_of(settings.games, 'game')} a pair",
        f"{settings.rules} rules",
        f"{settings.time:g} s a move",
        f"{settings.memory / MEBIBYTE:g} MiB",
        f"openings of {count_of(settings.opening, 'move')}",
        *["no engine"] * settings.no_engine,
        f"seed {settings.seed}",
    ]
    return " · ".join(facts)


def _interval_picture(standing: Standing, lowest: int, highest: int) -> str:
    low, elo, high, zero = (
        f"{2 + 96 * (value - lowest) / max(highest - lowest, 1):.1f}%"
        for value in (standing.elo_low, standing.elo, standing.elo_high, 0)
    )
    return (
        f'<svg aria-hidden="true"><line class="zero" x1="{zero}" x2="{zero}" y2="100%"/>'
        f'<line x1="{low}" x2="{high}" y1="50%" y2="50%"/><circle cx="{elo}" cy="50%" r="4"/></svg>'
    )


def _name_cell(place: int, name: str, folder: Folder, path: str = "") -> str:
    label = " <small>baseline</small>" if folder.entrants[name].baseline else ""
    return (
        f'<th scope="row"><span class="rank">{place + 1}</span>'
        f'<a href="#games" data-bot="{place}"><bdi>{escape(name)}</bdi></a>{label}'
        f"{path_label(path)}</th>"
    )


def _standings(folder: Folder, table: Table) -> Iterator[str]:
    lowest = min(standing.elo_low for standing in table.standings)
    highest = max(standing.elo_high for standing in table.standings)
    yield "<thead><tr>"
    yield from (f'<th scope="col">{heading}</th>' for heading in HEADINGS)
    yield '<td class="interval"></td></tr></thead><tbody>'
    for place, standing in enumerate(table.standings):
        yield "<tr>" + _name_cell(place, standing.name, folder, standing.path)
        yield from (f"<td>{cell}</td>" for cell in cells(standing)[1:])
        yield f'<td class="interval">{_interval_picture(standing, lowest, highest)}</td></tr>\n'
    yield "</tbody>"


def _cross_table(folder: Folder, table: Table) -> Iterator[str]:
    rows = columns = list(enumerate(standing.name for standing in table.standings))
    if baselines := [(place, name) for place, name in rows if folder.entrants[name].baseline]:
        rows, columns = [row for row in rows if not folder.entrants[row[1]].baseline], baselines
    yield "<thead><tr><td></td>"
    for place, name in columns:
        heading = escape(name) if len(columns) <= 8 else place + 1
        yield f'<th scope="col" title="{escape(name)}">{heading}</th>'
    yield "</tr></thead><tbody>"
    for place, name in rows:
        yield "<tr>" + _name_cell(place, name, folder)
        for other_place, other in columns:
            tally = table.pairs.get((name, other))
            if tally is None:
                yield "<td></td>"
                continue
            score = points(tally.score).replace(".5", "½").removeprefix("0") or "0"
            lead = 2 * tally.score / tally.games - 1
            title = f"{name} against {other}: {tally.wins} won, {tally.draws} drawn, "
            yield (
                f'<td class="{"ahead" if lead > 0 else "behind"}" style="--lead:{abs(lead):.2f}">'
                f'<a href="#games" data-bot="{place}" data-opponent="{other_place}" '
                f'title="{escape(title)}{tally.losses} lost">{score}</a></td>'
            )
        yield "</tr>\n"
    yield "</tbody>"


def _replay(game: Game) -> list[object]:
    """Work out all that a replay shows, so that the page need know no rule."""
    board = Game(game.rules)
    playable: list[int] = []
    decided, undecided = [], set(range(9))
    for ply, move in enumerate([None, *game.moves]):
        if move is not None:
            board.play(move)
            state = board.board_state(move.board) if move.board in undecided else None
            if state not in (None, BoardState.UNDECIDED):
                undecided.remove(move.board)
                decided.append([ply, move.board, state])
        playable += divmod(sum(1 << place for place in board.playable_boards), 32)
    line = game.line(game.winner) if game.winner else []
    return [_packed(game.moves), _packed(playable), decided, line]


def _data(folder: Folder, table: Table) -> Iterator[str]:
    """Write the games as JSON, one at a time. They refer to bots and texts by number."""
    places = {standing.name: place for place, standing in enumerate(table.standings)}
    texts: dict[str, int] = {}
    outputs: Counter[str] = Counter()

    def text(words: str) -> int:
        return texts.setdefault(words, len(texts))

    yield '{"games":['
    for count, (_, game) in enumerate(folder.games()):
        tags, forfeits = game.tags, forfeits_of(game)
        output = "\n\n".join(forfeit.output for forfeit in forfeits if forfeit.output)
        if output and output not in texts:
            outputs[forfeits[0].bot] += 1
            if outputs[forfeits[0].bot] > _OUTPUTS_FOR_EACH_BOT:
                output = "Its output is in games.uttt."
        ending = " ".join(f"{forfeit.bot} forfeits. {forfeit.message}" for forfeit in forfeits)
        row = [
            *(places[tags[player]] for player in Player),
            int(tags["Round"]),
            game.result,
            int(tags.get("OpeningMoves", 0)),
            ", ".join(forfeit.reason for forfeit in forfeits),
            text(ending or game.status),
            text(output),
            *_replay(game),
        ]
        yield ("," if count else "") + _json(row) + "\n"
    squares = [str(Move(square)) for square in range(81)]
    yield f'],"bots":{_json(list(places))},"texts":{_json(list(texts))},'
    yield f'"squares":{_json(squares)},"zero":{_ZERO}}}'


def write(folder: Folder, table: Table, file: TextIO) -> None:
    """Write a tournament's report."""
    script = asset("report.js")
    has_baselines = any(entrant.baseline for entrant in folder.entrants.values())
    fillings: dict[str, Iterable[str]] = {
        "style": style(),
        "script": [script],
        "script_hash": [base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()],
        "description": [_description(folder, table)],
        "anchors": ["The baselines" if has_baselines else "The bots"],
        "standings": _standings(folder, table),
        "unmarked": [_unmarked(table)],
        "cross_table": _cross_table(folder, table),
        "faults": [_faults(table) or "<p>No bot forfeited a game.</p>"],
        "data": _data(folder, table),
    }
    fill("report.html", fillings, file)
