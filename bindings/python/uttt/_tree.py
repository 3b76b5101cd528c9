"""A game with its variations."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, MutableMapping
from itertools import count
from operator import methodcaller
from typing import Any, TypeVar, final

from . import _uttt
from ._checks import node_limit
from ._enums import Format, Result, members, number
from ._errors import IllegalMoveError, ParseError
from ._files import replace_file
from ._game import Game
from ._handle import handle_of, new_handle
from ._language import Language, language_at, language_of
from ._move import Move, MoveLike
from ._reading import Kind, OnError, OnWarning, Reader, Reading, Source
from ._tags import TreeTags

T = TypeVar("T", bound="Tree")

_ROOT = _uttt.TREE_ROOT


@final
class TreeNode:
    """A place in a `Tree`: the game after some moves. Nodes for the same place are equal.

    Using a node that has been removed raises `ValueError`.
    """

    __slots__ = ("_number", "_tree")

    def __init__(self, tree: Tree, number: int) -> None:
        self._tree = tree
        self._number = number

    @property
    def _place(self) -> tuple[_uttt.TreeHandle, int]:
        if _uttt.tree_mark(self._tree._handle, self._number) is None:
            raise ValueError("this node has been removed from its tree")
        return self._tree._handle, self._number

    @property
    def move(self) -> Move | None:
        """The move that leads here; None at the root."""
        return None if self._number == _ROOT else _uttt.tree_move(*self._place)

    @property
    def ply(self) -> int:
        """How many moves lead here."""
        return _uttt.tree_ply(*self._place)

    @property
    def parent(self) -> TreeNode | None:
        """The node before the move; None at the root."""
        return (
            None if self._number == _ROOT else TreeNode(self._tree, _uttt.tree_parent(*self._place))
        )

    @property
    def children(self) -> list[TreeNode]:
        """The moves that have been tried here. The first goes on with this node's line."""
        place = self._place
        indices = range(_uttt.tree_child_count(*place))
        return [TreeNode(self._tree, _uttt.tree_child(*place, index)) for index in indices]

    @property
    def line_end(self) -> TreeNode:
        """The last node of this one's line."""
        return TreeNode(self._tree, _uttt.tree_line_end(*self._place))

    def game(self) -> Game:
        """Make the game that leads here, with the tags, its comments and any declared result."""
        handle = _uttt.game_new(0)
        _uttt.tree_game(*self._place, handle)
        return Game._from_handle(handle)

    def add(self, move: MoveLike) -> TreeNode:
        """Get the child for a move, new or not. A new one comes last."""
        try:
            return TreeNode(self._tree, _uttt.tree_add(*self._place, move))
        except (IllegalMoveError, ParseError) as error:
            refusal = error
        self.game().play(move)  # raises the same, with the game's own sentence
        raise refusal

    def promote(self) -> bool:
        """Let the innermost variation that holds this node replace the line that it leaves.

        Returns False if the node is on the main line already.
        """
        return bool(_uttt.tree_promote(*self._place))

    def make_main_line(self) -> None:
        """Promote this node until it is on the main line."""
        while self.promote():
            pass

    def remove(self) -> None:
        """Remove this node and all that follows it. The root cannot be removed."""
        _uttt.tree_remove(*self._place_of_move("removed"))

    @property
    def comments(self) -> list[str]:
        """The comments after the move, in a new list. It may be set."""
        place, indices = self._place, count()
        return list(iter(lambda: _uttt.tree_comment(*place, next(indices)), None))

    @comments.setter
    def comments(self, comments: Iterable[str]) -> None:
        if isinstance(comments, str):
            raise TypeError("comments is a list of texts; add_comment() takes one")
        texts, trial = list(comments), Game()
        for text in texts:
            trial.add_comment(text)  # so that a bad one changes nothing
        _uttt.tree_clear_comments(*self._place)
        for text in texts:
            self.add_comment(text)

    def add_comment(self, text: str) -> None:
        """Add a comment after the move."""
        _uttt.tree_add_comment(*self._place, text)

    @property
    def mark(self) -> str:
        """The move's mark, or "". Set it to "!", "?", "!!", "??", "!?", "?!" or PGN's "$14"."""
        return _uttt.tree_mark(*self._place) or ""

    @mark.setter
    def mark(self, mark: str) -> None:
        place = self._place_of_move("marked")
        try:
            _uttt.tree_set_mark(*place, mark)
        except ValueError:
            raise ValueError(
                f"a mark is !, ?, !!, ??, !?, ?! or $1 to $255, not {mark!r}"
            ) from None

    @property
    def declared_result(self) -> Result:
        """The result of a resignation, forfeit or agreed draw here; "ongoing" if there is none."""
        return members(Result)[_uttt.tree_declared_result(*self._place)]

    def declare_result(self, result: str) -> None:
        """Declare a result here. It stays with this node even if moves are added after it."""
        _uttt.tree_declare_result(*self._place, number(Result, result))

    def _place_of_move(self, purpose: str) -> tuple[_uttt.TreeHandle, int]:
        if self._number == _ROOT:
            raise ValueError(f"the root has no move, and cannot be {purpose}")
        return self._place

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, TreeNode):
            return NotImplemented
        return self._tree is other._tree and self._number == other._number

    def __hash__(self) -> int:
        return hash((id(self._tree), self._number))

    def __reduce__(self) -> tuple[Callable[..., TreeNode], tuple[object, ...]]:
        """Go by the moves, as a tree that is read again numbers its nodes afresh."""
        if self.parent is None:
            return getattr, (self._tree, "root")
        return methodcaller("add", self.move), (self.parent,)

    def __repr__(self) -> str:
        try:
            move = "the start" if self.move is None else f"{self.move}{self.mark}"
            return f"<TreeNode ply {self.ply}: {move}>"
        except ValueError:
            return "<TreeNode, removed>"


class Tree:
    """A game with its variations, comments and marks, and a current place in it.

    >>> tree = Tree.loads("1. C/C C/NW (1... C/N! {quiet} 2. N/C) 2. NW/SE")
    >>> node = tree.root.children[0].children[1]
    >>> str(node.move), node.mark, node.comments
    ('C/N', '!', ['quiet'])

    Trees are equal if their records would hold the same, wherever their places are. ``len()``
    counts the nodes, the root included. Copies and pickles keep the place and the language.
    """

    def __init__(self, game: Game | None = None) -> None:
        """Copy all that a game holds, by default a new one. Its last move is the current node."""
        self._handle = _uttt.tree_new(handle_of(Game() if game is None else game))

    @classmethod
    def _from_handle(cls: type[T], handle: _uttt.TreeHandle) -> T:
        tree = cls.__new__(cls)
        tree._handle = handle
        return tree

    @classmethod
    def _kind(cls: type[T]) -> Kind[T]:
        longest = 3 * _uttt.TREE_RECORD_LIMIT
        return Kind(_new_tree, _uttt.tree_read, cls._from_handle, longest, _uttt.reader_next_tree)

    @classmethod
    def loads(
        cls: type[T],
        text: str | bytes,
        format: str = "auto",
        rules: str | None = None,
        *,
        language: str = "en",
        encoding: str | None = None,
    ) -> T:
        """Read a tree, as `loads` reads a game. The end of its main line is the current node."""
        return Reading(cls._kind(), format, rules, language, encoding).of_text(text)

    @classmethod
    def load(
        cls: type[T],
        path: Source,
        format: str = "auto",
        rules: str | None = None,
        *,
        language: str = "en",
        encoding: str | None = None,
    ) -> T:
        """Read the one tree in a file, as `load` reads a game."""
        return Reading(cls._kind(), format, rules, language, encoding).of_file(path)

    @classmethod
    def load_all(
        cls: type[T],
        path: Source,
        format: str = "auto",
        rules: str | None = None,
        *,
        on_error: OnError = None,
        on_warning: OnWarning = None,
        language: str = "en",
        encoding: str | None = None,
    ) -> Reader[T]:
        """Read a file's trees one at a time, as `load_all` reads games."""
        reading = Reading(cls._kind(), format, rules, language, encoding, on_warning)
        return Reader(reading, path, on_error)

    def dumps(self) -> str:
        """Write a record: "uttt 1" if that of a game can hold the tree, or else "uttt 2"."""
        return _uttt.tree_write(self._handle)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record to a file, which is replaced whole or not at all."""
        replace_file(path, self.dumps().encode())

    def copy(self: T) -> T:
        """Make an independent copy."""
        tree = self._from_handle(_uttt.tree_copy(self._handle))
        tree.__dict__.update(self._attributes())
        return tree

    @property
    def root(self) -> TreeNode:
        """The start, before any move."""
        return TreeNode(self, _ROOT)

    @property
    def end(self) -> TreeNode:
        """The last node of the main line."""
        return self.root.line_end

    @property
    def current(self) -> TreeNode:
        """The place that a board would show. It may be set to any node of the tree."""
        return TreeNode(self, _uttt.tree_current(self._handle))

    @current.setter
    def current(self, node: TreeNode) -> None:
        if not isinstance(node, TreeNode):
            raise TypeError(f"expected a uttt.TreeNode, not {type(node).__name__}")
        if node._tree is not self:
            raise ValueError("this node belongs to another tree")
        _uttt.tree_go(*node._place)

    def game(self) -> Game:
        """Make the game at the current node."""
        return self.current.game()

    def play(self, move: MoveLike) -> TreeNode:
        """Go on from the current node by a move. Any other line from there is kept."""
        self.current = self.current.add(move)
        return self.current

    def back(self) -> bool:
        """Go back by one move, losing nothing. Returns False at the root."""
        return bool(_uttt.tree_back(self._handle))

    def forward(self) -> bool:
        """Go forward along the line that was last followed. Returns False at its end."""
        return bool(_uttt.tree_forward(self._handle))

    @property
    def bookmark(self) -> str:
        """The current node and the line ahead as a short text, to save and set again."""
        return _uttt.tree_bookmark(self._handle)

    @bookmark.setter
    def bookmark(self, bookmark: str) -> None:
        try:
            _uttt.tree_go_to_bookmark(self._handle, bookmark)
        except ValueError:
            raise ValueError(f"{bookmark!r} is not a place in this tree") from None

    @property
    def tags(self) -> MutableMapping[str, str]:
        """The tags that all lines share, as a live mapping."""
        return TreeTags(lambda: self._handle)

    @property
    def language(self) -> Language:
        """The language of the games that come from the tree. It may be set."""
        return language_at(_uttt.tree_language(self._handle))

    @language.setter
    def language(self, language: str) -> None:
        _uttt.tree_set_language(self._handle, language_of(language)._handle)

    def annotate(
        self, *, nodes: int | None = None, progress: Callable[[float], object] | None = None
    ) -> None:
        """Review the main line, and write the review into the tree.

        Each error gets a mark, a comment and the better line as a variation, and the last move gets
        the summary. ``nodes`` is as in `coach.review`. ``progress`` is called with the share that
        is done, from 0 to 1. Raises `ValueError` if there are no moves.
        """

        def half(start: float) -> Callable[[float], object] | None:
            return None if progress is None else lambda done: progress(start + done / 2)

        options: _uttt.CoachOptions = {"nodes": node_limit(nodes)}
        annotated = _uttt.tree_copy(self._handle)  # other threads run meanwhile
        review = _uttt.coach_review(handle_of(self.end.game()), options, half(0))
        _uttt.review_annotate(review, annotated, options, half(0.5))
        self._handle = annotated

    def _attributes(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_handle"}

    def __len__(self) -> int:
        return _uttt.tree_count(self._handle)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tree):
            return NotImplemented
        return bool(_uttt.tree_equal(self._handle, other._handle))

    __hash__ = None  # type: ignore[assignment]  # a tree changes

    def __copy__(self: T) -> T:
        return self.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        return self.dumps(), self.bookmark, self.language, self._attributes()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        record, bookmark, language, attributes = state
        self._handle = _new_tree(0, language)
        _uttt.tree_read(self._handle, number(Format, "record"), record.encode())
        self.bookmark = bookmark
        self.__dict__.update(attributes)

    def __str__(self) -> str:
        return self.dumps()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self)} nodes, at ply {self.current.ply}>"


def _new_tree(rules: int, language: str) -> _uttt.TreeHandle:
    return _uttt.tree_new(new_handle(rules, language))
