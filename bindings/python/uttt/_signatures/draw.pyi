# The calls that swig/draw.i adds to the extension.
from .game import GameHandle

DRAW_UNICODE: int
DRAW_LABELS: int
DRAW_NUMBERS: int
DRAW_ARROW: int
DRAW_CAPTION: int
DRAW_NO_PLAYABLE: int
DRAW_NO_LAST_MOVE: int

def draw_text(game: GameHandle, flags: int, /) -> str: ...
def draw_svg(
    game: GameHandle,
    theme: int,
    flags: int,
    width: int,
    stars: bytes,
    starred_boards: int,
    heat: bytes,
    description: str | None,
    /,
) -> str: ...
def draw_page(
    page: int,
    sheet: int,
    paper: int,
    theme: int,
    title: str | None,
    game: GameHandle | None,
    rules: int,
    per_page: int,
    puzzle_count: int,
    puzzle_kinds: int,
    difficulty: int,
    seed: int,
    /,
) -> str | None: ...
