"""Play against the engine, from the start or from the game in a file."""

from __future__ import annotations

import argparse
import os
import re
import sys
import unicodedata
import warnings
from contextlib import suppress
from pathlib import Path

from .._engine import Engine
from .._enums import Player
from .._errors import ParseError, ParseWarning
from .._escape import escape_controls
from .._files import replace_file
from .._game import Game
from .._language import ENGLISH
from .._move import PLACE_NAMES, Move, MoveLike
from .._reading import loads
from .._tree import Tree
from ._input import add_input, read_tree
from ._opponent import add_opponent, make_opponent
from ._options import add_language
from ._terminal import board_text

_PLACES = """\
    NW N NE     1 2 3
    W  C  E     4 5 6
    SW S SE     7 8 9"""
_QUOTES = "\"'\u2018\u2019\u201c\u201d"
_COMMANDS = ("hint", "undo", "save", "help", "quit")


def _plain(word: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", word.casefold()))


def _is_prose(line: str) -> bool:
    """Ask the reader whether a line is a heading or a note."""
    try:
        loads(line)
    except ParseError as error:
        is_skipped = error.cause in ("reading.only-title", "reading.empty")
        return is_skipped and any(map(str.isalnum, line))
    return False


def _below_old_notes(game: Game, path: Path) -> str | None:
    """Write a record below a file's headings and notes; None if they would not stay true."""
    try:
        old = path.read_text("utf-8-sig")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ParseWarning)
            kept = "".join(f"{line}\n" for line in old.splitlines() if _is_prose(line))
        text = kept + "\n" * bool(kept) + game.dumps()
        return text if loads(text) == game else None
    except (UnicodeDecodeError, ParseError):
        return None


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
    add_language(parser)


class Sitting:
    """A game between a person and an engine."""

    def __init__(self, game: Game, engine: Engine, person: Player) -> None:
        self.game = game
        self.engine = engine
        self.person = person
        self.saved_to: set[Path] = set()
        self.say = game.language.say
        self.help = self.say("command.play.help", places=_PLACES)
        self.commands = {"exit": "quit", "q": "quit", "?": "help"} | {
            _plain(language.say(f"typed.{command}")): command
            for language in (ENGLISH, game.language)
            for command in _COMMANDS
        }

    def play(self) -> None:
        """Take turns until the game ends or the person leaves."""
        while not self.game.is_over:
            if self.game.turn != self.person:
                move = self.engine.best_move(self.game)
                print(self.say("command.play.move", player=self.game.turn, move=move))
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
            if not typed or self.commands.get(_plain(line)) == "quit":
                return False
            try:
                self.obey(line)
            except ValueError as error:
                print(escape_controls(str(error)))
            except OSError as error:
                print(self.say("command.play.not-saved", reason=error.strerror))
        return True

    def obey(self, line: str) -> None:
        """Carry out a command or a move."""
        word, *rest = line.split(maxsplit=1) or [""]
        command = self.commands.get(_plain(line))
        if self.commands.get(_plain(word)) == "save":
            self.save("".join(rest))
        elif command == "undo":
            self.undo()
        elif command == "hint":
            print(self.say("command.play.hint", move=Engine().best_move(self.game)))
        elif command == "help":
            print(self.help)
        elif line:
            self.game.play(self.with_board(line))

    def with_board(self, text: str) -> MoveLike:
        """Make a move of a cell of the target board. Leave any other text to the game."""
        if self.game.target is not None:
            with suppress(ParseError):
                return Move(f"{PLACE_NAMES[self.game.target]}/{text}")
        return text

    def undo(self) -> None:
        """Take back the engine's move and the person's."""
        if len(self.game.moves) < 2:
            raise ValueError(self.say("command.play.no-undo"))
        self.game.undo()
        self.game.undo()

    def save(self, name: str) -> None:
        """Save the game, but over no file other than its own."""
        if len(name) > 1 and name[0] in _QUOTES and name[-1] in _QUOTES:
            name = name[1:-1]
        if not name:
            raise ValueError(self.say("command.play.save-where"))
        path = Path(os.path.expanduser(name)).resolve()
        text: str | None = self.game.dumps()
        if path.exists():
            text = _below_old_notes(self.game, path) if path in self.saved_to else None
        if text is None:
            raise ValueError(self.say("command.play.save-exists", file=name))
        replace_file(path, text.encode())
        self.saved_to.add(path)
        print(self.say("command.play.saved", file=escape_controls(name)))


def run(arguments: argparse.Namespace) -> int:
    """Play one game. However it ends, print it, so that it is not lost."""
    new = Game(arguments.rules or "standard", language=arguments.language)
    tree = read_tree(arguments) if arguments.file else Tree(new)
    game = tree.game()
    sitting = Sitting(game, make_opponent(arguments), Player(arguments.side or game.turn))
    # Any other file would lose its other games, its format, its encoding or its variations.
    is_plain = not arguments.record and arguments.format == "auto" and not arguments.encoding
    if arguments.file and is_plain and tree == Tree(game):
        sitting.saved_to.add(Path(arguments.file).resolve())
    if not game.is_over:
        print(sitting.say("command.play.you-are", player=sitting.person, help=sitting.help))
    try:
        sitting.play()
    finally:
        if game.moves:
            print("\n" + sitting.say("command.play.code", code=game.dumps("code")))
    return 0
