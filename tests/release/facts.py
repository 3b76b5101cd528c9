"""What a saved thing holds, as plain data that does not depend on the release that opened it."""

import dataclasses
import json
import pickle
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import uttt
from uttt import tournament

# By the name of a class, as 1.0 lacks some. Left out is what a release works out afresh and may
# improve: a puzzle's sentences, a class tournament's standings, and the ratings of bots.
MEMBERS = {
    "Position": "rules turn target grid boards",
    "Tree": "root bookmark tags language",
    "TreeNode": "move ply mark comments declared_result children",
    "Swiss": "players rounds language",
    "Puzzle": "kind difficulty rules seed move board game",
    "Engine": "level strategy seed",
    "Results": "seed is_complete",
    "OpponentEnv": "game side render_mode",
    "TwoPlayerEnv": "game agents agent_selection rewards terminations",
    "IllegalMoveError": "reason",
    "ParseError": "message reason line column record move_number filename",
}
COUNTS = "name games wins draws losses forfeits score"


def facts(value: Any) -> Any:
    """Give an object as a dict, to which a later release may add, and all else as it must stay."""
    if members := MEMBERS.get(type(value).__name__):
        return _members(value, members.split()) | _more(value)
    if isinstance(value, uttt.Game):
        return _game(value)
    if dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value)]
        return _members(value, [name for name in names if not name.startswith("_")])
    if isinstance(value, Mapping):
        return [[facts(key), facts(item)] for key, item in value.items()]
    if isinstance(value, list | tuple | uttt.Batch):
        return [facts(item) for item in value]
    if isinstance(value, frozenset):
        return sorted(map(str, value))
    if type(value).__name__ == "Language":
        return [str(value), value.text("status.must-play") if value == "cy" else None]
    return value if type(value) in (int, float, bool, type(None)) else str(value)


def _members(value: object, names: list[str]) -> dict[str, Any]:
    return {name: facts(getattr(value, name)) for name in names if hasattr(value, name)}


def _game(game: uttt.Game) -> dict[str, Any]:
    comments = {ply: game.comments(ply) for ply in range(len(game.moves) + 1)}
    return _members(game, ["rules", "first", "declared_result", "tags", "language"]) | {
        "moves": " ".join(map(str, game.moves)),
        "hash": game.position_hash(),
        "comments": [[ply, texts] for ply, texts in comments.items() if texts],
    }


def _more(value: Any) -> dict[str, Any]:
    match type(value).__name__:
        case "Puzzle":
            return {"right": [square for square in range(81) if value.is_right_square(square)]}
        case "Swiss":
            return {"saved": json.loads(value.dumps())}
        case "Results":
            standings = sorted(value.standings, key=lambda line: line.name)
            return {"standings": [_members(line, COUNTS.split()) for line in standings]}
    return {}


def open_sample(path: Path) -> Any:
    """Open a file or a folder as its name says."""
    match path.stem.partition("-")[0]:
        case "records" | "positions" | "codes":
            return list(uttt.load_all(path))
        case "trees":
            return list(uttt.Tree.load_all(path))
        case "dicts":
            return [uttt.Game.from_dict(data) for data in json.loads(path.read_bytes())]
        case "swiss":
            return uttt.Swiss.load(path)
        case "tournament":
            results = tournament.load(path)
            return [results, *results.games(), *results.forfeits()]
        case "pickled":
            return pickle.loads(path.read_bytes())
    raise ValueError(f"{path} is no kind of sample")
