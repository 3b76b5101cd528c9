"""Compute the opening book.

    ./dev exec python tools/book/make.py lib/engine/book.inc

The book grows by drop-out expansion (Lincke, 2000). Each of its positions gets one search, which
scores every move. Those scores are backed up by minimax, and the position added next is the one
that a game is most likely to reach. The searches are by nodes, so a run repeats exactly.
"""

from __future__ import annotations

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import uttt

RULES = ("standard", "most-boards")
WIN = 1000  # as in lib/engine/book.c

# What makes a line unlikely: its length, and the score that each player gives up along it. The book
# plays for the one who gives up less, and only has to answer the other.
COST_OF_MOVE, COST_OF_OWN_LOSS, COST_OF_OPPONENTS_LOSS = 20, 4, 1

Line = tuple[uttt.Move, ...]
Key = int


def game_after(rules: str, line: Line) -> uttt.Game:
    """Play a line so that X is to move at its end, and turn it to its canonical form."""
    game = uttt.Game(rules, first="XO"[len(line) % 2])
    for move in line:
        game.play(move)
    return game.canonical()


@dataclass
class Entry:
    """A position of the book. Moves that are images of each other lead to the same key."""

    line: Line
    leads_to: dict[uttt.Move, Key]
    searched: dict[Key, int]  # the scores of its own search


class Book:
    """The book of one rule set."""

    def __init__(self, rules: str, nodes: int) -> None:
        self.rules, self.nodes = rules, nodes
        self.entries: dict[Key, Entry] = {}
        self._backed_up: dict[Key, dict[Key, int]] = {}
        self._engine = uttt.Engine(memory=256 << 20)
        self.root = self.key_of(())

    def key_of(self, line: Line) -> Key:
        """Give the number by which the library looks a position up."""
        return game_after(self.rules, line).position_hash()

    def add(self, line: Line) -> None:
        """Search the position after a line, unless the book has it."""
        game = game_after(self.rules, line)
        if game.position_hash() in self.entries:
            return
        line = tuple(game.moves)
        leads_to = {move: self.key_of((*line, move)) for move in game.legal_moves()}
        images = defaultdict(list)
        analysis = self._engine.analyse(game, nodes=self.nodes, every_move=True)
        for move, key in leads_to.items():
            images[key].append(round(WIN * analysis.scores[move]))
        searched = {key: sum(scores) // len(scores) for key, scores in images.items()}
        self.entries[game.position_hash()] = Entry(line, leads_to, searched)
        self._backed_up.clear()

    def scores(self, key: Key) -> dict[Key, int]:
        """Back up the scores of a position's moves, for the player who makes them.

        Looking deeper shifts all scores alike as often as not. So a move that leaves the book keeps
        its distance from the search's favourite, and cannot pass it by being less well known.
        """
        if key not in self._backed_up:
            searched = self.entries[key].searched
            deeper = {
                after: WIN - max(self.scores(after).values())
                for after in searched
                if after in self.entries
            }
            favourite = max(searched, key=searched.__getitem__)
            shift = deeper.get(favourite, searched[favourite]) - searched[favourite]
            shifted = {after: max(score + shift, 0) for after, score in searched.items()}
            self._backed_up[key] = shifted | deeper
        return self._backed_up[key]

    def exits(self, key: Key, losses: tuple[int, int] = (0, 0)) -> Iterator[tuple[int, Line]]:
        """List the lines that leave the book, with their costs. The mover's losses come first."""
        entry, scores = self.entries[key], self.scores(key)
        best = max(scores.values())
        for after, move in {after: move for move, after in entry.leads_to.items()}.items():
            lost = losses[1], losses[0] + best - scores[after]
            if after in self.entries:
                yield from self.exits(after, lost)
            else:
                cost = COST_OF_OWN_LOSS * min(lost) + COST_OF_OPPONENTS_LOSS * max(lost)
                yield cost + COST_OF_MOVE * len(entry.line), (*entry.line, move)

    def grow(self, positions: int) -> None:
        """Add the empty board, each first move, and then the likeliest lines."""
        self.add(())
        for move in self.entries[self.root].leads_to:
            self.add((move,))
        while len(self.entries) < positions:
            self.add(min(self.exits(self.root))[1])

    def rows(self) -> Iterator[str]:
        """Write each position as lib/engine/book.c reads it."""
        yield f"/* {self.rules}: {len(self.entries)} positions, of {self.nodes} nodes each */\n"
        for key, entry in sorted(self.entries.items(), key=lambda item: item[1].line):
            scores = ",".join(str(self.scores(key)[after]) for after in entry.leads_to.values())
            name = " ".join(map(str, entry.line)) or "the empty board"
            yield f"ENTRY({key:#018x}, {scores}) /* {name} */\n"


def main() -> None:
    """Write the book of each rule set to one file."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("out", type=Path, help="the file to write")
    parser.add_argument(
        "--positions",
        type=int,
        default=120,
        help="for each rule set; the first 16 are always there (default: %(default)s)",
    )
    parser.add_argument(
        "--nodes",
        type=int,
        default=400_000,
        help="for each position; at least twice what level 8 takes (default: %(default)s)",
    )
    arguments = parser.parse_args()
    rows = ["/* The opening book. tools/book/make.py writes this file. */\n"]
    for rules in RULES:
        book = Book(rules, arguments.nodes)
        book.grow(arguments.positions)
        rows += book.rows()
        longest = max(len(entry.line) for entry in book.entries.values())
        print(f"{rules}: {len(book.entries)} positions, up to {longest} moves in", file=sys.stderr)
    arguments.out.write_text("".join(rows), "ascii", newline="\n")


if __name__ == "__main__":
    main()
