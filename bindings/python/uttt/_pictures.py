"""A game as pictures."""

from ._handle import HasHandle


class PictureMethods(HasHandle):
    """The methods of `Game` that draw it."""
