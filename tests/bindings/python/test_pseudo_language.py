"""In a language twice as long, no English is left, no argument is unfilled, and nothing is cut."""

import random
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from pseudo_language import assert_translated, pseudo_language

import uttt
from uttt import coach, printables

PSEUDO = pseudo_language()
DATA = Path(__file__).parents[2] / "data"
ADDRESSES = [r"#puzzles/[a-z-]+/[a-z]+/1", "dual-threat|block|forcing"]


class Words(HTMLParser):
    """All that a page shows or speaks."""

    def __init__(self, markup):
        super().__init__()
        self.found = []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.found += [value for name, value in attributes if name == "aria-label"]

    def handle_data(self, data):
        if self.lasttag != "style":
            self.found.append(data)


def check_markup(markup, allowed=()):
    assert_translated(" ".join(Words(markup).found), allowed)


def positions(rules, seed):
    chance, game = random.Random(seed), uttt.Game(rules, language=PSEUDO)
    while not game.is_over:
        yield game
        game.play(chance.choice(game.legal_moves()))
    yield game


@pytest.mark.parametrize("rules", uttt.Rules)
def test_a_game_and_its_coach(rules):
    for seed in range(3):
        for game in positions(rules, seed):
            moves = game.legal_moves()
            texts = [game.status, *map(game.explain, range(-1, 81, 4))]
            texts += map(game.square_label, range(seed, 81, 5))
            texts += [coach.describe(game, move).text for move in moves]
            texts += coach.hint(game, moves[0]).steps if moves else []
            assert_translated(" ".join(texts))
        check_markup(
            game.to_svg(caption=True, numbers=True, stars=[3], starred_boards=[1], heat=range(81))
        )
        assert_translated(game.to_text().rpartition("+")[0])
    assert uttt.loads(game.to_text()).same_position(game)


@pytest.mark.parametrize("rules", uttt.Rules)
def test_a_review_and_its_page(rules):
    *_, game = positions(rules, 7)
    game.undo()
    game.tags["X"] = "ZOË"
    game.declare_result("O")
    game.add_comment("!")
    review = coach.review(game, nodes=20, progress=False)
    assert_translated(re.sub(r"(?m)^\[.*\]$", "", str(review)))  # less the tags of a record
    check_markup(review.to_html().replace("<!DOCTYPE html>", ""))
    check_markup(review._repr_html_())
    check_markup(game.to_svg(caption=True))
    check_markup("".join(printables.game(game).pages))


@pytest.mark.parametrize("kind", coach.PuzzleKind)
def test_puzzles(kind):
    for rules, difficulty in zip(uttt.Rules, [*coach.Difficulty] * 2, strict=False):
        puzzle = coach.puzzle(kind, difficulty, rules, language=PSEUDO)
        assert_translated(" ".join([*puzzle.hint.steps, *map(puzzle.explain, range(81))]))
        check_markup(puzzle._repr_html_())
    with pytest.raises(ValueError, match="«") as refusal:
        coach.own_puzzle(uttt.Game(language=PSEUDO), kind)
    assert_translated(str(refusal.value))


@pytest.mark.parametrize("paper", printables.Paper)
def test_pages(paper):
    look = {"paper": paper, "language": PSEUDO}
    swiss = uttt.Swiss("A, B, C, D, E")
    swiss.pair()
    swiss.set_result(1, "draw")
    sheets = [
        *(printables.rules(rules, **look) for rules in uttt.Rules),
        printables.boards(4, rules="shared-ties", **look),
        printables.puzzles(9, kinds=coach.PuzzleKind, rules="most-boards", **look),
        printables.puzzles(2, per_page=2, difficulty="hard", **look),
        printables.scoresheet(**look),
        printables.lessons(**look),
        printables.certificate(**look),
        printables.pairings(swiss, **look),
        printables.standings(swiss, **look),
    ]
    for sheet in sheets:
        for page in sheet.pages:
            check_markup(page, ADDRESSES)


@pytest.mark.parametrize("path", sorted((DATA / "refused").iterdir()), ids=lambda path: path.name)
def test_refusals(path):
    with pytest.raises(uttt.ParseError) as refusal:
        uttt.load(path, language=PSEUDO)
    typed = [re.escape(word) for word in re.findall(r"[a-z]+", path.read_text("latin-1"))]
    names = [*uttt.Format, *uttt.Rules]
    assert_translated(refusal.value.message, sorted([*typed, *names], key=len, reverse=True))


def test_english_or_a_cut_would_be_noticed():
    for text in "«á» draw", "«á", "«á …»", "«{player}»", "X":
        with pytest.raises(AssertionError):
            assert_translated(text)
