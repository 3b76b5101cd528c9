"""Every line that has been on the board, and the way back to each."""

from __future__ import annotations

from .._enums import Result
from .._game import Game
from .._tree import Tree, TreeNode

_REASON = "[%termination "  # the comment for a result that the tree's tag is not about


class Lines:
    """A tree that follows a game, and keeps whatever is taken back."""

    def __init__(self, game: Game) -> None:
        self.tree = Tree(game)

    def follow(self, game: Game) -> None:
        """Add the game as it is now. One that has another start begins a new tree."""
        if not self.tree.root.game().same_position(game.at(0)):
            self.tree = Tree(game)
        node = self.tree.root
        node.comments = game.comments(0)
        for ply, move in enumerate(game.moves, 1):
            node = node.add(move)
            # A move that is played again has lost its comments in the game, but not here.
            node.comments = game.comments(ply) or node.comments
        if game.declared_result != Result.ONGOING:
            node.declare_result(game.declared_result)
        self.tree.current = node
        self.tree.language = game.language
        tags = dict(game.tags)
        if node != self.tree.end and (reason := tags.pop("Termination", None)) and game.is_over:
            others = [text for text in node.comments if not text.startswith(_REASON)]
            node.comments = [*others, f"{_REASON}{reason}]"]
        self.tree.tags.update(tags)

    def ends(self) -> list[TreeNode]:
        """List the last node of each line, with the main line first."""
        ends, waiting = [], [self.tree.root]
        while waiting:
            node = waiting.pop()
            waiting += reversed(node.children)
            if not node.children:
                ends.append(node)
        return ends

    def names(self) -> list[str]:
        """Name the lines for a menu, unless the game is the only one."""
        ends, say = self.ends(), self.tree.language.say
        if ends == [self.tree.current]:
            return []
        return [
            say("controls.line.over", number=number, count=end.ply)
            if end.game().is_over
            else say("controls.line.open", number=number, count=end.ply)
            for number, end in enumerate(ends, 1)
        ]

    def chosen(self) -> int:
        """Find which line the game is; -1 if it stops short of the end of one."""
        ends = self.ends()
        return ends.index(self.tree.current) if self.tree.current in ends else -1

    def restore(self, index: int, game: Game) -> None:
        """Make the game itself into one of the lines."""
        line = self.ends()[index].game()
        game.declare_result(Result.ONGOING)
        while game.moves != line.moves[: len(game.moves)]:
            game.undo()
        for move in line.moves[len(game.moves) :]:
            game.play(move)
            for comment in line.comments(len(game.moves)):
                game.add_comment(comment)
        game.declare_result(line.declared_result)
        if game.declared_result != Result.ONGOING and (reason := line.tags.get("Termination")):
            game.tags["Termination"] = reason
