"""A board to play on in a notebook. It needs the package anywidget."""

try:
    import anywidget as _anywidget  # noqa: F401
except ModuleNotFoundError as _error:
    raise ModuleNotFoundError(
        f"uttt.widget needs {_error.name}: pip install anywidget", name=_error.name
    ) from None

from ._board import Board

__all__ = ["Board"]

Board.__module__ = __name__
