"""The words of the controls, as the browser has no library of its own."""

from __future__ import annotations

from .._game import Game


def control_words(shown: Game, played: int, *, has_next_hint: bool) -> dict[str, str]:
    """Get the words of the controls, by their names in widget.js."""
    say = shown.language.say
    return {
        "undo": say("controls.undo"),
        "hint": say("widget.next-hint") if has_next_hint else say("controls.hint"),
        "resume": say("widget.resume"),
        "restart": say("widget.restart"),
        "reply": say("widget.reply", player=shown.turn),
        "back": say("widget.back"),
        "forward": say("widget.forward"),
        "slider": say("widget.slider"),
        "place": say("controls.move-of", number=len(shown.moves), count=played),
        "opponent": say("widget.opponent"),
        "line": say("controls.lines"),
    }
