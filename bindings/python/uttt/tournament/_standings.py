"""Counting games, and the standings as text and as a spreadsheet."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import astuple, dataclass, fields

from .._enums import Result
from .._game import Game
from ._elo import ratings
from ._folder import Folder
from ._records import Reason, forfeits_of
from ._tables import count_of, marks_as_csv, unmarked_lines


@dataclass(frozen=True, kw_only=True)
class Standing:
    """How one bot did: a row of standings.csv.

    Attributes:
        name: The bot's name.
        games: The games that it has played.
        wins: Those that it won.
        draws: Those that it drew.
        losses: Those that it lost.
        forfeits: The losses that were by a fault.
        score: Points: 1 for a win and 0.5 for a draw.
        elo: The rating. The baselines average 0; if there are none, all bots do.
        elo_low: The lower end of its 95 % interval.
        elo_high: The upper end.
        path: The bot's file, if it has one.
    """

    name: str
    games: int
    wins: int
    draws: int
    losses: int
    forfeits: int
    score: float
    elo: int
    elo_low: int
    elo_high: int
    path: str = ""


@dataclass
class Tally:
    """Games from one bot's side."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    lost_by_both: int = 0  # of the losses; these say nothing of who is stronger
    repeats: int = 0  # of the others; these say nothing new

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float:
        return self.wins + self.draws / 2

    @property
    def evidence(self) -> tuple[float, int]:
        """The points and games to rate by: the same share of points, of the different games."""
        decided = self.games - self.lost_by_both
        different = decided - self.repeats
        return self.score * different / max(decided, 1), different


class Table:
    """All that is counted in a folder's games. Of a game itself, it keeps only a hash."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.played = 0
        self.pairs: dict[tuple[str, str], Tally] = defaultdict(Tally)
        self.totals = {name: Tally() for name in sorted(folder.entrants)}
        self.forfeits: dict[str, Counter[Reason]] = {name: Counter() for name in self.totals}
        self.first_faults: dict[tuple[str, Reason], tuple[str, str]] = {}
        self.openings_left: Counter[str] = Counter()
        self.unmarked = {name: row.note for name, row in folder.unmarked.items()}
        seen: set[int] = set()
        for _, game in folder.games():
            self.played += 1
            x, o, result = game.tags["X"], game.tags["O"], game.result
            course = self._course(game)
            is_repeat = course in seen and result is not Result.ONGOING
            seen.add(course)
            self._count(x, o, result, Result.X_WINS, is_repeat)
            self._count(o, x, result, Result.O_WINS, is_repeat)
            for forfeit in forfeits_of(game):
                self.forfeits[forfeit.bot][forfeit.reason] += 1
                account = forfeit.message, forfeit.output
                self.first_faults.setdefault((forfeit.bot, forfeit.reason), account)
            if side := game.tags.get("OpeningLeftBy"):
                self.openings_left[game.tags[side]] += 1
        self.pairs = dict(self.pairs)
        self.standings = self._rank()

    def _course(self, game: Game) -> int:
        """Hash what makes two games the same. A forfeit may come before their openings part."""
        tags, moves, settings = game.tags, bytes(game.moves), self._folder.settings
        opening = (
            settings.opening_moves(int(tags["Round"])) if len(moves) < settings.opening else ()
        )
        return hash((tags["X"], tags["O"], game.result, moves, opening))

    def _count(
        self, name: str, opponent: str, result: Result, win: Result, is_repeat: bool
    ) -> None:
        for tally in self.totals[name], self.pairs[name, opponent]:
            tally.wins += result is win
            tally.draws += result is Result.DRAW
            tally.losses += result not in (win, Result.DRAW)
            tally.lost_by_both += result is Result.ONGOING
            tally.repeats += is_repeat

    def _rank(self) -> list[Standing]:
        entrants = self._folder.entrants
        baselines = [name for name in self.totals if entrants[name].baseline]
        index = {name: place for place, name in enumerate(self.totals)}
        scores = {
            (index[a], index[b]): tally.evidence for (a, b), tally in sorted(self.pairs.items())
        }
        rated = ratings(len(index), scores, [index[name] for name in baselines or index])
        standings = [
            Standing(
                name=name,
                games=tally.games,
                wins=tally.wins,
                draws=tally.draws,
                losses=tally.losses,
                forfeits=self.forfeits[name].total(),
                score=tally.score,
                elo=round(elo),
                elo_low=round(elo - margin),
                elo_high=round(elo + margin),
                path=entrants[name].path,
            )
            for (name, tally), (elo, margin) in zip(self.totals.items(), rated, strict=True)
        ]
        return sorted(standings, key=lambda standing: (-standing.elo, -standing.score))

    def rows(self) -> tuple[list[list[str]], list[str]]:
        """Write the standings for people, under their headings, and list the bots' paths."""
        return [list(HEADINGS), *map(cells, self.standings)], [row.path for row in self.standings]

    def forfeited(self, name: str, reason: Reason) -> str:
        """Say how often a bot forfeited for one reason, in words that follow its name."""
        count = self.forfeits[name][reason]
        example = " The first:" if count > 1 else ""
        return f"forfeited {count_of(count, 'game')} ({reason}).{example}"

    def notes(self) -> list[str]:
        """Say what a reader of the standings should know, in a line for each bot and cause."""
        faults = [
            f"{name} {self.forfeited(name, reason)} {message}"
            for (name, reason), (message, _) in sorted(self.first_faults.items())
        ]
        return faults + self.other_notes() + unmarked_lines(self.unmarked)

    def other_notes(self) -> list[str]:
        """Tell of openings that were left, of repeated games, and of what bots were not given."""
        notes = [
            f"{name} left the set opening in {count_of(count, 'game')}, by ignoring the move list."
            for name, count in sorted(self.openings_left.items())
        ]
        if repeats := sum(tally.repeats for tally in self.totals.values()) // 2:
            notes.append(
                f"{count_of(repeats, 'game')} repeated an earlier one move for move. A repeated "
                "game counts once in the ratings' intervals, and a longer --opening varies them."
            )
        return notes + self._folder.remarks()

    def as_csv(self) -> str:
        """Write the spreadsheet."""
        headings = [field.name for field in fields(Standing)][1:-1]
        marks = {standing.name: astuple(standing)[1:-1] for standing in self.standings}
        return marks_as_csv(headings, marks, self._folder.entrants, self._folder.unmarked)


def points(score: float) -> str:
    """Write a score with no needless decimal."""
    return f"{score:.1f}".removesuffix(".0")


HEADINGS = ("Bot", "Games", "Wins", "Draws", "Losses", "Forfeits", "Score", "Elo", "95 % interval")


def cells(standing: Standing) -> list[str]:
    """Write a standing for people, under `HEADINGS`."""
    interval = f"{standing.elo_low:+} to {standing.elo_high:+}"
    return [*map(str, astuple(standing)[:6]), points(standing.score), f"{standing.elo:+}", interval]
