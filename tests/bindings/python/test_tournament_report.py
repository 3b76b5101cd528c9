"""Ratings, the spreadsheet and the report."""

import csv
import math
import random
import shutil
from collections import Counter
from html.parser import HTMLParser
from itertools import combinations

import pytest
from tournament_support import needs_posix, play

from uttt.tournament import _elo
from uttt.tournament._elo import ratings

MARKUP = "</script><img src=x onerror=alert(1)>\"'&{{data}}"
CORNERS = "frames => frames.map(frame => [frame.x.baseVal.value, frame.y.baseVal.value])"
NAMES = ["=1+1", " @SUM(A1)", "-2", "+3", MARKUP, 'Zoë, "Z"', "a\x1b[2J\nb"]


@pytest.fixture(scope="module")
def results():
    def fails(game):
        print(MARKUP)
        raise ValueError(MARKUP)

    bots = dict.fromkeys(NAMES, "random") | {MARKUP: fails, "-2": "level:2"}
    return play(bots, rules="open-boards")


def two_bots(points, games):
    return ratings(2, {(0, 1): (points, games), (1, 0): (games - points, games)}, [1])[0]


def test_ratings_agree_with_the_formula_for_two_bots():
    elo, margin = two_bots(75_000, 100_000)
    assert elo == pytest.approx(400 * math.log10(3), abs=0.01)
    assert margin == pytest.approx(1.96 * 400 / math.log(10) / math.sqrt(18_750), abs=0.01)


def test_a_perfect_score_has_a_finite_rating_that_grows():
    elos = []
    for games in 0, 1, 10, 1000, 100_000:
        elo, margin = two_bots(games, games)
        assert 0 < margin < 1200
        elos.append(elo)
    assert elos == sorted(set(elos))


def test_intervals_hold_the_true_rating_95_times_in_100():
    chance, true, hits = random.Random(1), [-300, -100, 0, 50, 350], 0
    for _ in range(400):
        scores = {}
        for i, j in combinations(range(5), 2):
            share = 1 / (1 + 10 ** ((true[j] - true[i]) / 400))
            wins = sum(chance.random() < share for _ in range(20))
            scores[i, j], scores[j, i] = (wins, 20), (20 - wins, 20)
        rated = zip(ratings(5, scores, range(5)), true, strict=True)
        hits += sum(abs(elo - truth) <= margin for (elo, margin), truth in rated)
    assert 0.93 < hits / 2000 < 0.97


def test_a_large_field_is_rated_as_a_small_one_is(monkeypatch):
    chance, scores = random.Random(2), {}
    for i, j in combinations(range(7), 2):
        wins = chance.randrange(11) if i else 10
        scores[i, j], scores[j, i] = (wins, 10), (10 - wins, 10)
    expected = ratings(8, scores, [1, 2])
    monkeypatch.setattr(_elo, "MOST_BOTS_IN_LISTS", 0)
    assert ratings(8, scores, [1, 2]) == [pytest.approx(pair) for pair in expected]
    assert [elo for elo, _ in ratings(2, {}, [0])] == [0, 0]


@needs_posix
def test_a_repeated_game_counts_once_in_the_interval():
    bots = {"a": lambda game: game.legal_moves()[0], "b": lambda game: game.legal_moves()[-1]}
    two, six = (play(bots, games=games, opening=0) for games in (2, 6))
    assert (six["a"].games, six["a"].score) == (6, 3 * two["a"].score)
    assert (six["a"].elo_low, six["a"].elo_high) == (two["a"].elo_low, two["a"].elo_high)
    assert "4 games repeated an earlier one" in str(six)
    assert "repeated" not in str(two) + str(play(bots, games=6))


@needs_posix
def test_the_spreadsheet_counts_the_games_and_holds_no_formula(results):
    counts = Counter()
    for game in results.games():
        result = game.result if game.is_over else game.declared_result
        for side in "XO":
            column = {side: "wins", "draw": "draws"}.get(result, "losses")
            counts[game.tags[side], column] += 1
    with (results.folder / "standings.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert ",".join(rows[0]) == "name,games,wins,draws,losses,forfeits,score,elo,elo_low,elo_high"
    quoted = {"'=1+1", "' @SUM(A1)", "'-2", "'+3"}
    assert {row["name"] for row in rows} == {*quoted, MARKUP, 'Zoë, "Z"', "a\\u001b[2J\\nb"}
    for row in rows:
        name = row["name"].removeprefix("'")
        wins, draws, losses = (counts[name, column] for column in ("wins", "draws", "losses"))
        figures = [float(figure) for figure in list(row.values())[1:]]
        assert figures[:6] == [12, wins, draws, losses, 12 * (name == MARKUP), wins + draws / 2]
        assert figures[7] < figures[6] < figures[8]
    assert rows[-1]["name"] == MARKUP


@needs_posix
def test_names_and_output_stay_text(results):
    class Page(HTMLParser):
        def __init__(self, text):
            super().__init__()
            self.tags, self.texts = Counter(), []
            self.feed(text)

        def handle_starttag(self, tag, attributes):
            self.tags.update([tag, *(name for name, _ in attributes)])

        def handle_data(self, data):
            self.texts.append(data)

    report = (results.folder / "report.html").read_text(encoding="utf-8")
    for page, scripts in (Page(report), 2), (Page(results._repr_html_()), 0):
        assert page.tags["script"] == scripts
        assert not {"img", "src", "onerror", "link"} & set(page.tags)
        assert MARKUP in page.texts
    assert "\x1b" not in str(results)


@pytest.mark.slow
def test_replays_in_a_browser(results):
    from playwright.sync_api import sync_playwright

    places = [standing.name for standing in results]
    (game,) = (g for g in results.games() if [g.tags["X"], g.tags["O"]] == places[:2])
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--no-first-run"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page, problems = browser.new_page(), []
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.goto((results.folder / "report.html").as_uri())
        assert page.inner_text("#count") == "42 games"

        page.click('#cross-table [data-bot="0"][data-opponent="1"]')
        assert page.inner_text("#count") == "2 games"
        page.locator("#list tr").nth(int(game.tags["Round"]) - 1).click()
        assert page.inner_text("#caption").endswith(game.status)
        while game.moves:
            states = [game.board_state(board) for board in range(9)]
            for state in "X", "O", "tied":
                assert page.locator(f"#board .large.{state}").count() == states.count(state)
            corners = page.eval_on_selector_all(".playable", CORNERS)
            assert [3 * (y // 150) + x // 150 for x, y in corners] == game.playable_boards
            assert f"plays {game.undo()}" in page.inner_text("#caption")
            page.keyboard.press("ArrowLeft")

        page.select_option("#opponent", "")
        page.check("#only-forfeits")
        assert page.inner_text("#count") == "2 games"
        assert page.inner_text("#output").startswith(MARKUP)
        assert problems == []
