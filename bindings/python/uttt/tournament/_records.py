"""How a tournament's games are tagged. `Round`, `X` and `O` identify one."""

from __future__ import annotations

from dataclasses import dataclass

from .._enums import Named, Player, Result
from .._escape import escape_controls
from .._game import Game

_FORFEIT = "forfeit: "


class Reason(Named):
    """Why a bot forfeited a game."""

    CRASH = "crash"
    EXIT = "exit"
    TIMEOUT = "timeout"
    ILLEGAL_MOVE = "illegal-move"
    BAD_OUTPUT = "bad-output"
    FLOOD = "flood"
    MEMORY = "memory"


@dataclass(frozen=True, kw_only=True)
class Forfeit:
    """A game that a bot lost by a fault.

    Attributes:
        bot: The name of the bot at fault.
        reason: The kind of fault.
        message: What happened, as a sentence.
        output: The end of what the bot printed, and of its traceback.
        game: The game, up to the fault.
    """

    bot: str
    reason: Reason
    message: str
    output: str
    game: Game

    def __str__(self) -> str:
        return f"{self.bot} ({self.reason}): {self.message}\n{self.output}".rstrip()


class Fault(Exception):
    """The bot that is to move forfeits the game."""

    def __init__(self, reason: Reason, message: str, traceback: str = "") -> None:
        super().__init__(message)
        self.reason = reason
        self.message = message
        self.traceback = traceback


def tag_forfeit(game: Game, fault: Fault, output: str) -> None:
    """End a game with the forfeit of the player to move."""
    game.declare_result(game.turn.opponent)
    game.tags["Termination"] = _FORFEIT + fault.reason
    game.tags["Forfeit"] = escape_controls(fault.message)
    if output:
        game.tags["Output"] = "\n".join(
            escape_controls(line.expandtabs()) for line in output.split("\n")
        )


def result_of(game: Game) -> Result:
    """Get the result, whether it was reached on the board or by a forfeit."""
    return game.result if game.is_over else game.declared_result


def forfeit_of(game: Game) -> Forfeit | None:
    """Read back what `tag_forfeit` wrote."""
    if game.is_over:
        return None
    tags = game.tags
    termination = tags.get("Termination", "")
    if not termination.startswith(_FORFEIT) or game.declared_result is Result.DRAW:
        return None
    loser = Player(game.declared_result).opponent
    reason = Reason(termination.removeprefix(_FORFEIT))
    message, output = tags.get("Forfeit", ""), tags.get("Output", "")
    return Forfeit(bot=tags[loser], reason=reason, message=message, output=output, game=game)
