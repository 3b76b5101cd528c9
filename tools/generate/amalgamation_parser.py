"""Read just enough of a C file to know what it defines at file scope, and to rename that."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

_COMMENT = r"/\*.*?\*/|//[^\n]*"
_QUOTED = r""" "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' """
# A long run of numbers, as in the network's weights, is one token.
_NUMBERS = r"(?:-?\d+,\s*){12,} | \.?\d[\w.]*"
_OPERATOR = r"-> | \+\+ | -- | && | \#\#"
_WORD = rf"{_COMMENT} | {_QUOTED} | {_NUMBERS} | \w+ | {_OPERATOR} | \n | [^\S\n]+ | ."
_WORDS = re.compile(_WORD, re.S | re.X)
_TOKENS = re.compile(
    rf"^[ \t]*\#(?:{_COMMENT}|{_QUOTED}|\\\n|[^\n])* | {_WORD}", re.S | re.X | re.M
)
_TAG_KEYWORDS = ("struct", "union", "enum")

Kind = Literal["macro", "tag", "constant", "type", "object"]


@dataclass(frozen=True)
class Name:
    """An identifier. Tags are apart, so `struct node` and a function `node` do not clash."""

    text: str
    is_tag: bool = False


def words_of(text: str) -> list[str]:
    """Split text into tokens, without regard to directives."""
    return _WORDS.findall(text)


def is_code(token: str) -> bool:
    """Say whether a token is more than space or a comment."""
    return not token.isspace() and not token.startswith(("/*", "//"))


def _is_directive(token: str) -> bool:
    return token.lstrip().startswith("#")


def _declared(code: list[str]) -> Iterator[str]:
    """List the variables, functions or types that a declaration names."""
    depth, in_value = 0, False
    for i, token in enumerate(code[:-1]):
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        if depth == 0 and token in ("=", ","):
            in_value = token == "="
        if in_value:
            continue
        if depth == 1 and code[i : i + 2] == ["(", "*"]:
            yield next(word for word in code[i + 2 :] if word not in ("*", "const"))
        elif depth == 0 and token.isidentifier() and code[i - 1] not in _TAG_KEYWORDS:
            is_attribute = code[i + 1] == "(" and (token.isupper() or token.startswith("_"))
            is_result_type = code[i + 1 : i + 3] == ["(", "*"]
            if code[i + 1] in ("(", "[", "=", ",", ";") and not (is_attribute or is_result_type):
                yield token


def _opens(code: list[str], keywords: tuple[str, ...]) -> bool:
    """Say whether a brace after this code would start the body of one of these kinds of type."""
    return any(word in keywords for word in code[-2:]) and code[-1].isidentifier()


def _tags_and_constants(code: list[str]) -> Iterator[tuple[Name, Kind]]:
    brackets: list[bool] = []  # whether each that is open is an enum's
    for i, token in enumerate(code):
        if token == "{" and i >= 2 and code[i - 2] in _TAG_KEYWORDS:
            yield Name(code[i - 1], is_tag=True), "tag"
        if token in ("(", "{"):
            brackets.append(token == "{" and _opens(code[max(i - 2, 0) : i], ("enum",)))
        elif token in (")", "}"):
            brackets.pop()
        elif brackets and brackets[-1] and code[i - 1] in ("{", ","):
            yield Name(token), "constant"


@dataclass
class Item:
    """A directive, a declaration or a function, with the comments and space before it."""

    tokens: list[str]
    is_function: bool = False

    @cached_property
    def directive(self) -> str:
        """The line that starts with #, or nothing if this is code."""
        return self.tokens[-1].strip() if _is_directive(self.tokens[-1]) else ""

    @cached_property
    def words(self) -> list[str]:
        """The tokens, with each directive broken up like code."""
        return [
            word
            for token in self.tokens
            for word in (words_of(token) if _is_directive(token) else [token])
        ]

    @cached_property
    def code(self) -> list[str]:
        """The tokens without comments, space and directives."""
        return [token for token in self.tokens if is_code(token) and not _is_directive(token)]

    @cached_property
    def defines(self) -> dict[Name, Kind]:
        """What it adds to the file's scope. A prototype adds nothing: its function does."""
        if self.directive:
            macro = re.match(r"#\s*define\s+(\w+)", self.directive)
            return {Name(macro[1]): "macro"} if macro else {}
        code = self.code[: self.code.index("{")] if self.is_function else self.code
        names = dict(_tags_and_constants(code))
        if "typedef" in code:
            names.update((Name(text), "type") for text in _declared(code))
        elif self.is_function or "=" in code:
            names.update((Name(text), "object") for text in _declared(code))
        return names

    def mentions(self) -> Iterator[tuple[int, Name, Literal["use", "member", "in struct"]]]:
        """List the identifiers among the words, with what their place says about them."""
        if re.match(r"#\s*(include|pragma)", self.directive):
            return
        before = ["", ""]
        braces: list[bool] = []  # whether each that is open is a struct's or a union's
        for i, word in enumerate(self.words):
            if not is_code(word) or word == "\\":
                continue
            if word == "{":
                braces.append(_opens(before, ("struct", "union")))
            elif word == "}":
                del braces[-1:]
            elif word.isidentifier() and before[1] != "#":
                name = Name(word, is_tag=before[1] in _TAG_KEYWORDS)
                if before[1] in (".", "->"):
                    yield i, name, "member"
                else:
                    yield i, name, "in struct" if braces and braces[-1] else "use"
            before = [before[1], word]

    def renamed(self, names: Mapping[Name, tuple[str, Kind]]) -> str:
        """Give its text with other names. A struct's members keep theirs."""
        words = list(self.words)
        for i, name, place in self.mentions():
            if name in names:
                text, kind = names[name]
                if place == "use" or kind == "macro" or (place != "member" and kind != "object"):
                    words[i] = text
        return "".join(words)


def parse(text: str) -> list[Item]:
    """Split a file into items. Braces must balance without the preprocessor."""
    items: list[Item] = []
    tokens: list[str] = []
    outline: list[str] = []  # the item's code that is outside all braces
    depth = 0
    for token in _TOKENS.findall(text):
        tokens.append(token)
        if not is_code(token) or (_is_directive(token) and outline):
            continue
        depth -= token == "}"
        if depth == 0:
            outline.append(token)
        depth += token == "{"
        is_function = outline[-3:] == [")", "{", "}"] and "=" not in outline
        if is_function or (depth == 0 and token == ";") or _is_directive(token):
            items.append(Item(tokens, is_function))
            tokens, outline = [], []
    if outline:
        raise ValueError(f"cannot find the end of: {' '.join(outline[:12])}")
    return items
