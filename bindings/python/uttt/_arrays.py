"""A game as arrays."""

from ._handle import HasHandle


class ArrayMethods(HasHandle):
    """The methods of `Game` for learning."""
