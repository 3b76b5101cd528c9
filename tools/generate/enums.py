"""The enums of choices as both bindings have them, with strings for members."""

from __future__ import annotations

from dataclasses import dataclass

from declarations import Library, class_name

# Members are listed in the order of their numbers from 0, but for these, where 0 is null or None.
_WITHOUT_NONE = {"Cause", "Ending", "Player", "Termination", "Theme"}

_SPELLINGS = {"X": "X", "O": "O", "X_WINS": "X", "O_WINS": "O"}

# Where the header's summary would tell a user of the bindings too little.
_SUMMARIES = {
    "BoardState": "How a small board stands. A won board equals its `Player`.",
    "Cause": "Why an error is one. ``DEEP`` is for what only a deep search explains.",
    "Format": "A way to write a game as text. ``AUTO`` is for reading only.",
    "Grade": "How good a move was. ``FORCED`` is the only legal move.",
    "Plane": "The planes of an observation, in order. "
    "A plane of boards marks all nine squares of each.",
    "PuzzleKind": "What a puzzle asks. ``TARGET`` asks for a board, and all the others for a move.",
    "Result": "How a game stands. A win equals its `Player`.",
    "Strategy": "How an engine chooses: by the library's own search, or as a textbook baseline.",
    "Theme": "Something that a move does. It is a fact, not a verdict, and its name never changes.",
}


@dataclass(frozen=True)
class Choices:
    """An enum, whose `members` map names such as MOST_BOARDS to strings such as "most-boards"."""

    name: str
    summary: str
    members: dict[str, str]


def enums_of(library: Library) -> list[Choices]:
    """List the enums that have an INVALID member and no gaps. The others are only constants."""
    found = []
    for enum, numbers in library.enums.items():
        name, (invalid, *constants) = class_name(enum), numbers
        keys = [constant.removeprefix(invalid.removesuffix("INVALID")) for constant in constants]
        if name in _WITHOUT_NONE:
            keys.remove("NONE")
        elif not invalid.endswith("_INVALID") or [*numbers.values()] != [*range(-1, len(keys))]:
            continue
        members = {key: _SPELLINGS.get(key, key.lower().replace("_", "-")) for key in keys}
        found.append(Choices(name, _SUMMARIES.get(name, library.entries[enum].summary), members))
    return found
