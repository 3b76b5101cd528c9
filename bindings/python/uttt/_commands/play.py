"""Play against the engine, from the start or from the game in a file."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from .._engine import Engine
from .._enums import Player
from .._errors import ParseError
from .._escape import escape_controls
from .._game import Game
from .._move import PLACE_NAMES, Move
from ._input import add_input, read_game
from ._opponent import add_opponent, make_opponent
from ._terminal import board_text

HELP = """\
Type a board and a cell, such as C/NW or 5-1. If you have been sent to a board, the cell is enough.
    NW N NE     1 2 3
    W  C  E     4 5 6
    SW S SE     7 8 9
You can also type hint, undo, save FILE, help or quit."""


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the arguments."""
    add_input(parser, is_optional=True)
    add_opponent(parser)
    parser.add_argument(
        "--side",
        type=str.upper,
        choices=[player.value for player in Player],
        help="your side; by default the one that is to move",
    )


class Sitting:
    """A game between a person and an engine."""

    def __init__(self, game: Game, engine: Engine, person: Player) -> None:
        self.game = game
        self.engine = engine
        self.person = person
        self.saved_to: set[Path] = set()

    def play(self) -> None:
        """Take turns until the game ends or the person leaves."""
        while not self.game.is_over:
            if self.game.turn != self.person:
                move = self.engine.best_move(self.game)
                print(f"{self.game.turn} plays {move}.")
                self.game.play(move)
            elif not self.take_turn():
                return
        self.show()

    def show(self) -> None:
        """Print the board and how the game stands."""
        print(f"\n{board_text(self.game)}\n{self.game.status}")

    def take_turn(self) -> bool:
        """Obey lines until one changes the game. Returns false if the person leaves."""
        self.show()
        before = len(self.game.moves)
        while len(self.game.moves) == before:
            print(f"{self.person}> ", end="", flush=True)
            typed = sys.stdin.buffer.readline()
            line = typed.decode(sys.stdin.encoding, "replace").strip()
            if not typed or not sys.stdin.isatty():
                print(escape_controls(line))
            if not typed or line.lower() in ("quit", "exit", "q"):
                return False
            try:
                self.obey(line)
            except ValueError as error:
                print(escape_controls(str(error)))
            except OSError as error:
                print(f"The game was not saved: {error.strerror}.")
        return True

    def obey(self, line: str) -> None:
        """Carry out a command or a move."""
        word, _, rest = line.partition(" ")
        if word.lower() == "save":
            self.save(rest.strip())
        elif line.lower() == "undo":
            self.undo()
        elif line.lower() == "hint":
            print(f"Try {Engine().best_move(self.game)}.")
        elif line.lower() in ("help", "?"):
            print(HELP)
        elif line:
            self.game.play(self.read_move(line))

    def read_move(self, text: str) -> Move:
        """Read a whole move, or only a cell of the target board."""
        try:
            return Move(text)
        except ParseError as error:
            if self.game.target is None:
                raise
            try:
                return Move(f"{PLACE_NAMES[self.game.target]}/{text}")
            except ParseError:
                raise error from None

    def undo(self) -> None:
        """Take back the engine's move and the person's."""
        if len(self.game.moves) < 2:
            raise ValueError("You have no move to take back.")
        self.game.undo()
        self.game.undo()

    def save(self, name: str) -> None:
        """Save the game, but over no file other than its own."""
        if not name:
            raise ValueError("Say where to save the game, as in: save game.txt")
        path = Path(name).resolve()
        if path.exists() and path not in self.saved_to:
            raise ValueError(f"{name} is there already. Choose another name.")
        self.game.save(path)
        self.saved_to.add(path)
        print(f"Saved to {escape_controls(name)}.")


def run(arguments: argparse.Namespace) -> int:
    """Play one game. However it ends, print it, so that it is not lost."""
    game = read_game(arguments) if arguments.file else Game(arguments.rules or "standard")
    sitting = Sitting(game, make_opponent(arguments), Player(arguments.side or game.turn))
    # A file that needs --record or --from would lose its other games, or its format.
    if arguments.file and not arguments.record and arguments.format == "auto":
        sitting.saved_to.add(Path(arguments.file).resolve())
    print(f"You are {sitting.person}. {HELP}")
    try:
        sitting.play()
    finally:
        if game.moves:
            print(f"\nThe code of this game is {game.dumps('code')}")
    return 0
