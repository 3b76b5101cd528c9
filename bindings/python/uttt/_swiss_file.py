"""The file of a class tournament, `uttt-swiss`, as far as its shape."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from ._enums import Result
from ._language import Language

_FORMATS = ("uttt-swiss 1", "uttt-swiss 2")

Shape: TypeAlias = "dict[str, Shape] | list[Shape] | Callable[[Any], object]"


def format_for(results: Iterable[Result]) -> str:
    """Name the earliest version that can hold these results."""
    return _FORMATS[Result.UNPLAYED in results]


def _is_name(name: object) -> bool:
    return isinstance(name, str) and bool(re.fullmatch(r"[^\0\ud800-\udfff]+", name.strip()))


_SHAPE: Shape = {
    "name": lambda name: isinstance(name, str) and (not name.strip() or _is_name(name)),
    "seed": lambda seed: re.fullmatch("[0-9]{1,20}", str(seed)) and int(seed) < 2**64,
    "players": [{"name": _is_name, "present": lambda present: isinstance(present, bool)}],
    "rounds": [
        [
            {
                "x": _is_name,
                "o": lambda name: name is None or _is_name(name),
                "result": lambda result: result in list(Result),
            }
        ]
    ],
}


def _wrong_field(value: object, shape: Shape) -> str | None:
    """Find the path, such as ``.players[2].name``, to the first part that lacks its shape."""
    if isinstance(shape, dict) and isinstance(value, dict):
        parts = [(f".{key}", value.get(key, ...), shape[key]) for key in shape]
    elif isinstance(shape, list) and isinstance(value, list):
        parts = [(f"[{index}]", item, shape[0]) for index, item in enumerate(value)]
    else:
        return None if callable(shape) and shape(value) else ""
    paths = ((step, _wrong_field(part, inner)) for step, part, inner in parts)
    return next((step + rest for step, rest in paths if rest is not None), None)


def parse(text: str | bytes, language: Language) -> dict[str, Any]:
    """Read the data of a file. Raises `ValueError` with the cause, in a teacher's terms."""
    try:
        data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except UnicodeDecodeError as error:
        raise ValueError(language.say("swiss.file.not-text")) from error
    except json.JSONDecodeError as error:
        is_ours = any(format in error.doc for format in _FORMATS)
        raise ValueError(
            language.say("swiss.file.not-json" if is_ours else "swiss.bad-file")
        ) from error
    except (RecursionError, ValueError, TypeError, AttributeError):
        data = None

    format = data.get("format") if isinstance(data, dict) else None
    if format not in _FORMATS:
        is_later = isinstance(format, str) and format.startswith("uttt-swiss ")
        raise ValueError(language.say("swiss.later-version" if is_later else "swiss.bad-file"))
    data = {"name": "", **data}
    if field := _wrong_field(data, _SHAPE):
        raise ValueError(language.say("swiss.file.bad-field", field=field[1:]))
    return dict(data)
