"""The widget. The game and every decision live here; widget.js shows them and reports clicks."""

from __future__ import annotations

from importlib.resources import files
from threading import RLock
from typing import Any, Literal
from weakref import WeakSet

import anywidget
import traitlets
from IPython.core.getipython import get_ipython

from .. import coach
from .._engine import Engine, Opponent, chooser_of
from .._enums import DrawTheme, Player
from .._game import Game
from .._move import Move
from .._palette import palette
from .._remarks import remarks
from .._scripts import direction_of
from .._tree import Tree
from .._view import board_words, joined_with_board, last_move_text, square_facts
from . import _face
from ._lines import Lines
from ._opponents import Menu, name_of

_open_boards: WeakSet[Board] = WeakSet()

# JupyterLab delivers clicks on a thread of their own, and boards may share a game.
_lock = RLock()


def _read(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def _refresh_all(*_: object) -> None:
    with _lock:
        for board in list(_open_boards):
            if board.game != board._seen or board.game.language is not board._seen.language:
                board.refresh()


def _follow_cells() -> None:
    """A `Game` tells nobody when it changes, so look after each cell has run."""
    shell = get_ipython()
    if shell is not None and _refresh_all not in shell.events.callbacks["post_run_cell"]:
        shell.events.register("post_run_cell", _refresh_all)


class Board(anywidget.AnyWidget):
    """A board on which to play a friend or the engine, ask for hints and step through a game.

    Clicks change ``game`` itself, and the board follows whatever a cell does to ``game``. Each
    argument is also a trait of the same name, which can be set and observed. The board speaks the
    game's language.

    Args:
        game: The game to play on; by default a new one.
        opponent: An `Engine`; a function that takes a game and returns a move; or None for two
            people at one screen.
        side: The side that you play against the opponent, "X" or "O".
        theme: "light", "dark", "photocopy", or "auto" to match the notebook.
        width: Of the picture, in pixels. It shrinks to fit a narrow page.
        labels: Name the boards, and the cells that may be played.

    Attributes:
        ply: How many of the game's moves are shown. Looking back does not change the game, and
            the board returns to the end when the game's moves change.
    """

    _esm = joined_with_board(_read("widget.js"))
    _css = _read("widget.css")

    game = traitlets.Instance(Game)
    opponent = traitlets.Union([traitlets.Instance(Engine), traitlets.Callable()], allow_none=True)
    side = traitlets.Enum([str(player) for player in Player], "X")
    theme = traitlets.Enum(["auto", *map(str, DrawTheme)], "auto")
    width = traitlets.Int(400, min=100, max=4000)
    labels = traitlets.Bool(False)
    ply = traitlets.Int(0)

    _view = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        game: Game | None = None,
        opponent: Opponent | None = None,
        *,
        side: str = "X",
        theme: str = "auto",
        width: int = 400,
        labels: bool = False,
    ) -> None:
        game = Game() if game is None else game
        super().__init__(
            game=game, opponent=opponent, side=side, theme=theme, width=width, labels=labels
        )
        self._menu = Menu()
        self._seen = game.copy()
        self._lines = Lines(game)
        self._surprises = 0  # how often the game has moved on, other than by a click here
        self._hint: coach.Hint | None = None
        self._hint_steps = 0
        self._note = ""
        self._is_thinking = False
        self.ply = len(game.moves)

        self.observe(lambda _: self._draw(), ["theme", "width", "labels"])
        self.observe(self._on_game, "game")
        self.observe(self._on_seats, ["game", "opponent", "side"])
        self.observe(self._on_ply, "ply")
        self.on_msg(lambda _, message, __: self._on_message(message))
        _open_boards.add(self)
        _follow_cells()
        self._on_seats()

    @property
    def tree(self) -> Tree:
        """A copy of every line that has been on the board, with those that were taken back."""
        with _lock:
            self.refresh()
            return self._lines.tree.copy()

    def refresh(self) -> None:
        """Show the game as it is now. This happens by itself whenever a cell ends."""
        with _lock:
            if self._catch_up():
                self.ply = len(self._seen.moves)
            self._draw()

    def close(self) -> None:
        """Remove the board from the page, and stop following the game."""
        _open_boards.discard(self)
        super().close()

    def _catch_up(self, *, by_click: bool = False) -> bool:
        """Take note of the game as it is now, and say whether it has moved on."""
        before, self._seen = self._seen, self.game.copy()
        self._lines.follow(self._seen)
        if before.language is not self._seen.language:
            self._forget_advice()
        is_same = before.moves == self._seen.moves and before.result == self._seen.result
        if is_same and before.same_position(self._seen):
            return False
        self._surprises += not by_click
        self._forget_advice()
        return True

    def _forget_advice(self) -> None:
        self._hint, self._hint_steps, self._note = None, 0, ""

    def _shown(self) -> Game:
        return self._seen.at(self.ply) if self._is_looking_back() else self._seen.copy()

    def _is_looking_back(self) -> bool:
        return self.ply < len(self._seen.moves)

    def _is_opponents_turn(self) -> bool:
        game = self._seen
        return not game.is_over and self.opponent is not None and game.turn != self.side

    def _moves_to_undo(self) -> int:
        """Count the moves back to your last one, or the opponent would only play again."""
        if self._is_looking_back():
            return 0
        for count, move in enumerate(reversed(self._seen.moves), 1):
            if self.opponent is None or self._seen.mark(move) == self.side:
                return count
        return 0

    # Traits

    @traitlets.validate("ply")
    def _check_ply(self, proposal: dict[str, int]) -> int:
        played, ply = len(self.game.moves), proposal["value"]
        if not 0 <= ply <= played:
            raise traitlets.TraitError(f"ply is from 0 to {played}, the moves played, not {ply}")
        return ply

    def _on_ply(self, _: object) -> None:
        with _lock:
            self._catch_up()
            self._forget_advice()
            self._draw()

    def _on_game(self, _: object) -> None:
        with _lock:
            self._lines = Lines(self.game)

    def _on_seats(self, _: object = None) -> None:
        with _lock:
            self._menu.remember(self.opponent)
            self.refresh()
            self._reply()

    # Actions

    def _on_message(self, message: dict[str, Any]) -> None:
        with _lock:
            _refresh_all()
            try:
                self._act(message)
            finally:
                self._draw()
                _refresh_all()

    def _act(self, message: dict[str, Any]) -> None:
        played = len(self._seen.moves)
        match message:
            case {"action": "play", "square": int(square), "surprises": surprises}:
                # A click that waited for the kernel may be meant for a position that has gone.
                if surprises == self._surprises:
                    self._play(Move(square))
            case {"action": "undo"} if self._moves_to_undo():
                self._take_back(self._moves_to_undo())
            case {"action": "hint"}:
                self._give_hint()
            case {"action": "show", "ply": int(ply)}:
                self.ply = max(0, min(ply, played))
            case {"action": "step", "by": int(step)}:
                self.ply = max(0, min(self.ply + step, played))
            case {"action": "resume"}:
                self._take_back(played - self.ply)
                self._reply()
            case {"action": "restart"}:
                self._take_back(played)
                self._reply()
            case {"action": "reply"}:
                self._reply()
            case {"action": "oppose", "name": str(name)}:
                self.opponent = self._menu.pick(name, self._seen.language)
            case {"action": "line", "index": int(index)} if 0 <= index < len(self._lines.ends()):
                self._lines.restore(index, self.game)
                self._show_own_change()

    def _play(self, square: Move) -> None:
        if self._is_looking_back():
            self._note = self._seen.language.say("widget.earlier")
        elif self._is_opponents_turn():
            self._reply()
        elif self.game.is_legal(square):
            self.game.play(square)
            self._show_own_change()
            self._reply()
        else:
            self._note = self.game.explain(square)

    def _take_back(self, count: int) -> None:
        for _ in range(count):
            self.game.undo()
        self._show_own_change()

    def _show_own_change(self) -> None:
        self._catch_up(by_click=True)
        self.ply = len(self._seen.moves)

    def _reply(self) -> None:
        """Let the opponent move, if it is its turn."""
        if self.opponent is None or not self._is_opponents_turn() or self._is_looking_back():
            return
        self._is_thinking = True
        self._draw()
        try:
            move = chooser_of(self.opponent)(self._seen.copy())
            if self.game == self._seen:  # or else a cell has changed it meanwhile
                self.game.play(move)
        except Exception as error:
            language, cause = self._seen.language, f"{type(error).__name__}: {error}"
            name = name_of(self.opponent, language)
            self._note = language.say("widget.failed", name=name, error=cause)
            raise
        finally:
            self._is_thinking = False
            self.refresh()

    def _give_hint(self) -> None:
        shown = self._shown()
        if not shown.is_over:
            self._hint = self._hint or coach.hint(shown)
            self._hint_steps = min(self._hint_steps + 1, len(self._hint.steps))
            self._note = ""

    # The view, whose type is State in widget.js

    def _picture(self, shown: Game, theme: str) -> str:
        move = self._hint.move if self._hint else None
        is_free = len(shown.playable_boards) > 1
        return shown.to_svg(
            theme=theme,
            width=self.width,
            labels=self.labels,
            starred_boards=[move.board]
            if move is not None and self._hint_steps == 2 and is_free
            else [],
            stars=[move] if move is not None and self._hint_steps == 3 else [],
        )

    def _name(self, player: str) -> str:
        if player in self._seen.tags:
            return self._seen.tags[player]
        language = self._seen.language
        if self.opponent is None:
            return language.say("widget.player", player=player)
        if player == self.side:
            return language.say("widget.you")
        return name_of(self.opponent, language)

    def _hint_text(self) -> str:
        if self._hint is None or self._note:
            return ""
        number, steps = self._hint_steps, self._hint.steps
        say = self._seen.language.say
        return say("widget.hint", number=number, count=len(steps), hint=steps[number - 1])

    def _offer(self) -> Literal["resume", "restart", "reply"] | None:
        """Choose the button that gets the game going, when a click on the board would not."""
        if self._is_looking_back():
            return "resume"
        if self._seen.is_over and self._seen.moves:
            return "restart"
        return "reply" if self._is_opponents_turn() and not self._is_thinking else None

    def _draw(self) -> None:
        with _lock:
            shown, played = self._shown(), len(self._seen.moves)
            language = shown.language
            themes = ("light", "dark") if self.theme == "auto" else (self.theme,)
            self._view = {
                "pictures": {theme: self._picture(shown, theme) for theme in themes},
                "palettes": {theme: palette(theme) for theme in themes},
                "language": str(language),
                "boardWords": board_words(language),
                "words": _face.control_words(shown, played, has_next_hint=0 < self._hint_steps < 3),
                "squares": square_facts(shown),
                "width": self.width,
                "turn": None if shown.is_over else str(shown.turn),
                "names": {str(player): self._name(player) for player in Player},
                "status": language.say("controls.thinking", name=shown.turn)
                if self._is_thinking
                else shown.status,
                "lastMove": last_move_text(shown) or "",
                "comments": remarks(shown),
                "commentDirections": list(map(direction_of, remarks(shown))),
                "note": self._note,
                "hint": self._hint_text(),
                "ply": len(shown.moves),
                "played": played,
                "canUndo": self._moves_to_undo() > 0,
                "offer": self._offer(),
                "opponents": self._menu.names(language),
                "opponent": name_of(self.opponent, language),
                "lines": self._lines.names(),
                "line": self._lines.chosen(),
                "surprises": self._surprises,
            }

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """Add a still picture, for viewers that cannot run a widget."""
        self.refresh()
        bundle = super()._repr_mimebundle_(**options)
        if bundle is not None:
            bundle[0]["image/svg+xml"] = self._shown().to_svg(width=self.width, caption=True)
        return bundle

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self.game!r}>"
