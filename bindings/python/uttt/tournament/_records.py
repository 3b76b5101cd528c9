"""How a tournament's games are tagged. `Round`, `X` and `O` identify one."""

from __future__ import annotations

from dataclasses import dataclass

from .._enums import Named, Player, Result
from .._escape import escape_controls
from .._game import Game

_FORFEIT = "forfeit: "
_DOUBLE_FORFEIT = "double forfeit"


class Reason(Named):
    """Why a bot forfeited a game."""

    CRASH = "crash"
    EXIT = "exit"
    TIMEOUT = "timeout"
    ILLEGAL_MOVE = "illegal-move"
    BAD_OUTPUT = "bad-output"
    FLOOD = "flood"
    MEMORY = "memory"
    ENGINE = "engine"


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
    """The bot that is to move forfeits the game. ``output`` has its traceback or last words."""

    def __init__(self, reason: Reason, message: str, output: str = "") -> None:
        super().__init__(message)
        self.reason = reason
        self.message = message
        self.output = output


def _tag_account(game: Game, prefix: str, fault: Fault) -> None:
    game.tags[f"{prefix}Forfeit"] = escape_controls(fault.message)
    if fault.output:
        game.tags[f"{prefix}Output"] = "\n".join(
            escape_controls(line.expandtabs()) for line in fault.output.split("\n")
        )


def tag_forfeit(game: Game, fault: Fault) -> None:
    """End a game with the forfeit of the player to move."""
    game.declare_result(game.turn.opponent)
    game.tags["Termination"] = _FORFEIT + fault.reason
    _tag_account(game, "", fault)


def tag_double_forfeit(game: Game, fault: Fault, opponents_fault: Fault) -> None:
    """End a game with no result, as both players have forfeited."""
    game.tags["Termination"] = _DOUBLE_FORFEIT
    for side, its_fault in (game.turn, fault), (game.turn.opponent, opponents_fault):
        game.tags[f"{side}Reason"] = its_fault.reason
        _tag_account(game, side, its_fault)


def is_finished(game: Game) -> bool:
    """Ask whether a game has a result, or has been lost by both."""
    return game.is_over or game.tags.get("Termination") == _DOUBLE_FORFEIT


def forfeits_of(game: Game) -> list[Forfeit]:
    """Read back what `tag_forfeit` or `tag_double_forfeit` wrote."""
    if game.position.is_over or game.declared_result is Result.DRAW:
        return []
    tags = game.tags

    def forfeit(side: Player, prefix: str, reason: str) -> Forfeit:
        message, output = tags.get(f"{prefix}Forfeit", ""), tags.get(f"{prefix}Output", "")
        return Forfeit(
            bot=tags[side], reason=Reason(reason), message=message, output=output, game=game
        )

    termination = tags.get("Termination", "")
    if termination == _DOUBLE_FORFEIT:
        return [forfeit(side, side, tags.get(f"{side}Reason", "")) for side in Player]
    if termination.startswith(_FORFEIT):
        loser = Player(game.declared_result).opponent
        return [forfeit(loser, "", termination.removeprefix(_FORFEIT))]
    return []
