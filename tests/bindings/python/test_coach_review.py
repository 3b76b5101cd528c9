"""The review, its page, and `uttt review`."""

import io
import pickle
import random
import subprocess
import sys
from html.parser import HTMLParser

import pytest

import uttt
from uttt import coach

QUICK = 200
MARKUP = '</title><script>alert("x")</script> & Zoë'

# Each player has two boards of a row and two cells of its third. X misses the win, and O does not.
MISSED_WIN = (
    '[Position "XXXXXXXX./........./........./........./........./........./OOOOOOOO./'
    '........./......... X NE"] NE/SE SE/NE'
)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.text += data


def random_game(rules="standard", seed=1):
    game, dice = uttt.Game(rules), random.Random(seed)
    while not game.is_over:
        game.play(dice.choice(game.legal_moves()))
    return game


def command(*arguments, **options):
    line = [sys.executable, "-m", "uttt", "review", *map(str, arguments)]
    return subprocess.run(line, capture_output=True, encoding="utf-8", check=False, **options)


def test_a_review_finds_the_missed_win():
    review = coach.review(uttt.loads(MISSED_WIN))
    miss, win = review.verdicts
    assert review.turning_point is miss
    assert (miss.number, miss.player, miss.grade, miss.proven) == (1, "X", "blunder", True)
    assert (str(miss.move), str(miss.best)) == ("NE/SE", "NE/NE")
    assert (miss.best_x_score, miss.x_score) == (1, 0)
    assert "gives-game" in miss.themes
    assert "wins-game" in miss.best_themes
    assert (win.number, win.player, win.grade, win.best) == (2, "O", "best", win.move)
    assert " 1. X NE/SE blunder\n" in str(review)
    assert pickle.loads(pickle.dumps(review)) == review


@pytest.mark.parametrize("language", uttt.LANGUAGES)
@pytest.mark.parametrize(
    "record",
    [
        '[Rules "first-board"] [First "O"] N/S S/N N/C C/N N/E E/E 1-0',
        '[Position "X......../' + "........./" * 7 + '......... O NW"] NW/C C/C',
        random_game().dumps(),
    ],
    ids=["resigned", "set-up", "whole"],
)
def test_a_printed_review_reads_back(record, language):
    game = uttt.loads(record, language=language)
    review = coach.review(game, nodes=QUICK)
    assert uttt.loads(str(review)) == game
    node = uttt.Tree.loads(str(review)).root
    for verdict in review.verdicts:
        node = node.children[0]
        assert (node.mark == "??") == (verdict.grade == "blunder")


def test_a_review_is_repeatable_and_keeps_its_own_game():
    game = random_game()
    first, second = coach.review(game, nodes=QUICK), coach.review(game, nodes=QUICK)
    game.undo()
    assert first == second
    assert first.game == random_game()


def test_a_strong_player_is_graded_above_a_random_one():
    errors = {"X": 0, "O": 0}
    for seed in range(3):
        game, dice, engine = uttt.Game(), random.Random(seed), uttt.Engine(seed=seed)
        while not game.is_over:
            is_strong = game.turn == "O"
            game.play(
                engine.best_move(game, nodes=3000) if is_strong else dice.choice(game.legal_moves())
            )
        for verdict in coach.review(game, nodes=1000).verdicts:
            errors[verdict.player] += abs(verdict.best_x_score - verdict.x_score)
    assert errors["X"] > 2 * errors["O"]


def test_a_proof_that_only_confirms_a_lead_blames_nobody():
    """Little work puts the edge of the proofs late in the game, among many lopsided positions."""
    at_the_edge = []
    for seed in range(12):
        game, engine = uttt.Game(), uttt.Engine(level=3, seed=seed)
        while not game.is_over:
            game.play(engine.best_move(game))
        for verdict in coach.review(game, nodes=1000).verdicts:
            low, high = sorted((verdict.x_score, verdict.best_x_score))
            if 0 == low < high < 0.35 or 0.65 < low < high == 1:
                at_the_edge.append(verdict.grade)
    assert at_the_edge.count("good") > len(at_the_edge) / 2


@pytest.mark.parametrize("rules", list(uttt.Rules))
def test_the_page_is_whole_and_self_contained(rules):
    review = coach.review(random_game(rules), nodes=QUICK)
    page = Page(review.to_html())
    assert all(verdict.text in page.text for verdict in review.verdicts)
    assert review.summary in page.text
    assert page.tags.count("details") == len(review.verdicts)
    assert ("class", "graph") in page.attributes
    assert {value for name, value in page.attributes if name in ("src", "href")} == {"data:,"}
    assert "script" not in page.tags
    assert "url(" not in page.text


@pytest.mark.parametrize("write", [coach.Review.to_html, coach.Review._repr_html_])
def test_names_and_comments_stay_text(write):
    game = uttt.loads(MISSED_WIN)
    game.tags["X"] = MARKUP
    game.add_comment(f"comment {MARKUP}", ply=1)
    page = Page(write(coach.review(game)))
    assert "script" not in page.tags
    assert f"{MARKUP}\N{NO-BREAK SPACE}(X)" in page.text
    assert f"comment {MARKUP}" in page.text
    assert "id" not in dict(page.attributes)


def test_progress_is_reported_and_an_exception_stops_the_review():
    shares = []
    coach.review(random_game(), nodes=QUICK, progress=shares.append)
    assert shares == sorted(shares)
    assert shares[-1] == 1

    def interrupt(done):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        coach.review(random_game(), nodes=10**12, progress=interrupt)


@pytest.mark.parametrize(
    ("is_terminal", "progress", "has_tqdm", "has_bar"),
    [
        (True, True, True, True),
        (False, True, True, False),
        (True, False, True, False),
        (True, True, False, False),
    ],
)
def test_the_bar_shows_only_where_it_is_wanted(
    monkeypatch, is_terminal, progress, has_tqdm, has_bar
):
    screen = io.StringIO()
    screen.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.delitem(sys.modules, "ipykernel", raising=False)
    if not has_tqdm:
        monkeypatch.setitem(sys.modules, "tqdm.auto", None)
    coach.review(uttt.loads(MISSED_WIN), progress=progress)
    assert ("Reviewing" in screen.getvalue()) == has_bar


def test_a_game_without_moves_is_refused():
    with pytest.raises(ValueError, match="No move has been played"):
        coach.review(uttt.Game())


def test_the_command_prints_a_review_or_writes_its_page(tmp_path):
    review = coach.review(uttt.loads(MISSED_WIN))
    assert command("-", input=MISSED_WIN).stdout == f"{review}\n"
    assert command("-", "-o", "-", input=MISSED_WIN).stdout == review.to_html()

    done = command("-", "-o", tmp_path / "report.html", input=MISSED_WIN)
    assert (done.returncode, done.stdout, done.stderr) == (0, f"{review.summary}\n", "")
    assert (tmp_path / "report.html").read_text("utf-8") == review.to_html()


@pytest.mark.parametrize(
    ("text", "output", "cause"),
    [
        ("C/C NW/C", "report.html", "game.txt:1:5: "),
        ('[X "Zoë"]', "report.html", "has no moves to review"),
        (MISSED_WIN, "game.txt", "is the game itself"),
        (MISSED_WIN, "report.pdf", "is an HTML page"),
        (MISSED_WIN, "nowhere/report.html", "nowhere/report.html: No such file"),
    ],
)
def test_the_command_names_the_fault_and_writes_nothing(tmp_path, text, output, cause):
    (tmp_path / "game.txt").write_text(text, "utf-8")
    done = command("game.txt", "-o", output, cwd=tmp_path)
    assert done.returncode == 1
    assert cause in done.stderr.replace("\\", "/")
    assert [path.read_text("utf-8") for path in tmp_path.iterdir()] == [text]
