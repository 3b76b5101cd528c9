"""Other people's text, made safe for a terminal."""

from . import _uttt


def escape_controls(text: str) -> str:
    """Make a tag, a comment or other foreign text safe to print, by spelling out control codes."""
    return _uttt.escape_controls(
        text.replace("\0", "\\u0000").encode(errors="backslashreplace").decode()
    )
