"""The board as an array of pixels, through Typst and Pillow."""

from __future__ import annotations

import io

import numpy as np
from numpy.typing import NDArray

from .._game import Game

try:
    import typst
    from PIL import Image
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "the render mode 'rgb_array' needs: pip install typst pillow", name=error.name
    ) from None

# Video encoders want a multiple of 16.
_DOCUMENT = b"""
#set page(width: 448pt, height: 448pt, margin: 0pt, fill: white)
#image(bytes(sys.inputs.board), format: "svg", width: 100%, height: 100%, fit: "contain")
"""
_FONTS = typst.Fonts(include_system_fonts=False)


def pixels_of(game: Game) -> NDArray[np.uint8]:
    """Draw the board as red, green and blue, in the shape (448, 448, 3)."""
    inputs = {"board": str(game.to_svg())}
    png = typst.compile(_DOCUMENT, font_paths=_FONTS, sys_inputs=inputs, format="png", ppi=72)
    assert isinstance(png, bytes)
    return np.array(Image.open(io.BytesIO(png)).convert("RGB"))
