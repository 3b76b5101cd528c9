"""The languages of the library's sentences."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from functools import cache
from itertools import count
from pathlib import Path
from typing import final

from . import _uttt

_CODE = re.compile(r"[A-Za-z0-9-]{1,35}")
_ARGUMENT = re.compile(r"\{([a-z_]+)\}")

# A game gives back the very language that it was given, so all are kept, and equal ones made once.
_by_content: dict[tuple[str, frozenset[tuple[str, str]]], Language] = {}
_by_address: dict[int, Language] = {}


@final
class Language(str):
    """The text of each message in one language. It is a string that equals its code.

    >>> welsh = Language("cy", {"status.must-play": "Rhaid i {player} chwarae: {board}."})
    >>> welsh == "cy"
    True
    >>> welsh.say("status.must-play", player="X", board="canol")
    'Rhaid i X chwarae: canol.'

    Args:
        code: 1 to 35 letters, digits and hyphens, such as "cy" or "pt-BR".
        texts: Translations by id; `texts` of a built-in language lists the ids. A text may use the
            arguments of the English one, in any order. Any other message is that of the built-in
            language that this code finds, as "es-MX" finds "es", or else English. The ids "app.*"
            belong to the classroom app, and are passed over.

    A language cannot be changed, and stays in memory until the program ends.
    """

    _handle: _uttt.LanguageHandle
    _own_texts: dict[str, str]

    def __new__(cls, code: str, texts: Mapping[str, str] | None = None) -> Language:
        """Make a language, or find the one that has this code and these texts."""
        if not isinstance(code, str):
            raise TypeError(f"a language's code is a str, not {type(code).__name__}")
        if not _CODE.fullmatch(code):
            raise ValueError(f"a language's code is 1 to 35 letters, digits or hyphens: {code!r}")
        own = _checked({} if texts is None else texts)
        if not own and (built_in := _uttt.language_find(code)):
            return language_at(built_in)
        key = str(code), frozenset(own.items())
        if key not in _by_content:
            _by_content[key] = _adopt(_supplied(code, own), own)
        return _by_content[key]

    @property
    def texts(self) -> dict[str, str]:
        """The text of every message by its id, in a new dict. What is untranslated is English."""
        numbers = count()
        ids = [*iter(lambda: _uttt.message_id(next(numbers)), None), *_command_words()["en"]]
        return {id: self.text(id) for id in sorted(ids)}

    def text(self, id: str) -> str:
        """Get the text of a message, with its arguments in braces."""
        text = _uttt.language_text(self._handle, id) or self._command_text(id)
        if text is None:
            raise ValueError(f"there is no message with the id {id!r}")
        return text

    def say(self, id: str, /, **arguments: object) -> str:
        """Fill in a message. It takes the arguments that its English text has, and no others."""
        _check_names(id, set(arguments))
        for name in sorted(_arguments_of(id) - arguments.keys()):
            raise ValueError(f"the message {id!r} needs the argument {name!r}")
        return fill_in(self.text(id), arguments)

    def _command_text(self, id: str) -> str | None:
        words = _command_words()
        if id not in words["en"]:
            return None
        start = _uttt.language_find(self)
        built_in = words.get(language_at(start), {}) if start else {}
        return self._own_texts.get(id) or built_in.get(id) or words["en"][id]

    def __reduce__(self) -> tuple[type[Language], tuple[str, dict[str, str]]]:
        return Language, (str(self), self._own_texts)


@cache
def _command_words() -> dict[str, dict[str, str]]:
    """Read the messages "command.*" by code and id. The build makes them of bindings/python/po."""
    words: dict[str, dict[str, str]] = json.loads(
        Path(__file__).with_name("_command_words.json").read_bytes()
    )
    return words


def fill_in(text: str, arguments: Mapping[str, object]) -> str:
    """Put arguments in their places in the text of a message."""
    return _ARGUMENT.sub(lambda found: str(arguments[found[1]]), text)


def _arguments_of(id: str) -> set[str]:
    return set(_ARGUMENT.findall(ENGLISH.text(id)))


def _check_names(id: str, names: set[str]) -> None:
    known = _arguments_of(id)
    for name in sorted(names - known):
        choices = ", ".join(sorted(known)) or "none"
        raise ValueError(f"the message {id!r} has no argument {name!r}; it has {choices}")


def _checked(texts: Mapping[str, str]) -> dict[str, str]:
    if not isinstance(texts, Mapping):
        raise TypeError(f"texts maps ids to texts, and cannot be a {type(texts).__name__}")
    for id, text in texts.items():
        if not isinstance(text, str):
            raise TypeError(f"the text of {id!r} must be a str, not {type(text).__name__}")
        if not (isinstance(id, str) and id.startswith("app.")):
            _check_names(id, set(_ARGUMENT.findall(text)))
    return {id: text for id, text in texts.items() if text}


def _supplied(code: str, texts: dict[str, str]) -> _uttt.LanguageHandle:
    handle = _uttt.language_new(code)
    for id, text in texts.items():
        try:
            _uttt.language_set_text(handle, id, text)
        except ValueError as error:
            raise ValueError(f"cannot set the text of {id!r}: {error}") from None
    return handle


def _adopt(handle: _uttt.LanguageHandle, own_texts: dict[str, str]) -> Language:
    language = str.__new__(Language, _uttt.language_code(handle))
    language._handle, language._own_texts = handle, own_texts
    _by_address[_uttt.language_address(handle)] = language
    return language


def language_at(handle: _uttt.LanguageHandle | None) -> Language:
    """Get the `Language` that C has lent."""
    return _by_address[_uttt.language_address(handle)]


def language_of(language: str) -> Language:
    """Check an argument that should be a `Language`, or the code of a built-in one."""
    if isinstance(language, Language):
        return language
    if not isinstance(language, str):
        raise TypeError(f"expected a code or a uttt.Language, not {type(language).__name__}")
    if found := _by_code.get(language):
        return found
    if language.isascii() and language.isprintable() and (handle := _uttt.language_find(language)):
        return language_at(handle)
    choices = ", ".join(map(repr, LANGUAGES))
    raise ValueError(f"expected a uttt.Language or one of {choices}, not {language!r}")


def _built_in() -> tuple[Language, ...]:
    numbers = count()
    handles = iter(lambda: _uttt.language_built_in(next(numbers)), None)
    return tuple(_adopt(handle, {}) for handle in handles)


LANGUAGES = _built_in()
"""The languages that are built in, with English first. Each equals its code, such as "en"."""

ENGLISH = LANGUAGES[0]
_by_code = {str(language): language for language in LANGUAGES}
