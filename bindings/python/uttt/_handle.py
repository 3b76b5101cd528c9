"""The base of `Game` and `Position`, which lets other modules add methods and pass them to C."""

from __future__ import annotations

from typing import TypeVar

from . import _uttt
from ._language import language_of

G = TypeVar("G", bound="HasHandle")


class HasHandle:
    """An object that owns a C game, or makes one when it is asked."""

    __slots__ = ()
    _handle: _uttt.GameHandle

    @classmethod
    def _from_handle(cls: type[G], handle: _uttt.GameHandle) -> G:
        game = cls.__new__(cls)
        game._handle = handle
        return game


def new_handle(rules: int, language: str = "en") -> _uttt.GameHandle:
    """Make a C game, in a language that is given as by a user."""
    handle = _uttt.game_new(rules)
    if type(language) is not str or language != "en":
        _uttt.game_set_language(handle, language_of(language)._handle)
    return handle


def handle_of(game: HasHandle) -> _uttt.GameHandle:
    """Get the C game of an argument that should be a `Game`."""
    if not isinstance(game, HasHandle):
        raise TypeError(f"expected a uttt.Game, not {type(game).__name__}")
    return game._handle


def snapshot_of(game: HasHandle) -> _uttt.GameHandle:
    """Copy the C game for a call that releases the GIL, when another thread could change it."""
    return _uttt.game_copy(handle_of(game))


def places(bits: int) -> list[int]:
    """List a set of boards or cells, which C gives as bits."""
    return [place for place in range(9) if bits >> place & 1]
