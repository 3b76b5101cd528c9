import copy
import pickle
import time
from pathlib import Path

import pytest

import uttt
from uttt import Game, IllegalMoveError, Match, coach

SAVED = Path(__file__).parents[2] / "data/saved"
REASONS = "resignation", "time", "agreement", "forfeit"


def started(**options):
    match = Match(time=300, increment=2, **options)
    match.play("X", "C/C", now=12)
    return match


def refusal(call, *arguments, now=20):
    with pytest.raises(IllegalMoveError) as caught:
        call(*arguments, now=now)
    return caught.value.reason, str(caught.value)


@pytest.mark.parametrize("reason", REASONS)
def test_an_ending_survives_every_way_to_keep_a_game(reason):
    game = uttt.loads("C/C C/NW")
    game.declare_result("O", reason)
    kept = [
        uttt.loads(game.dumps()),
        uttt.loads(f"app.html#game={game.dumps('code')}"),
        Game.from_dict(game.to_dict()),
        pickle.loads(pickle.dumps(game)),
        uttt.Tree(game).game(),
        uttt.loads(str(coach.review(game, nodes=100))),
    ]
    for again in kept:
        assert (again.is_over, again.winner, again.ending) == (True, "O", "declared")
        assert (again.termination, again.status) == (reason, game.status)
    data = game.to_dict()
    assert (data["result"], data["termination"], data["legal_moves"]) == ("O", reason, [])
    assert (data["is_over"], data["status"], data["target"]) == (True, game.status, None)


def test_each_language_has_a_sentence_for_each_ending():
    sentences = set()
    for language in uttt.LANGUAGES:
        for result in "X", "draw":
            for reason in None, *REASONS:
                game = Game(language=language)
                game.declare_result(result, reason)
                sentences.add(game.status)
    assert len(sentences) == len(uttt.LANGUAGES) * 10


def test_an_ended_game_is_analysed_but_not_played():
    game = uttt.loads("C/C C/NW")
    picture = game.to_svg(playable=False).partition("</desc>")[2]
    game.declare_result("X", "time")
    move = uttt.Engine(level=2).best_move(game)
    assert move.board == coach.hint(game, nodes=100).move.board == 0
    assert coach.describe(game, move).text
    assert game.to_svg().partition("</desc>")[2] == picture
    with pytest.raises(IllegalMoveError, match="O ran out of time"):
        game.play(move)
    with pytest.raises(ValueError, match="finished"):
        uttt.Batch(1)[0] = game
    with pytest.raises(ValueError, match="no termination"):
        game.declare_result("ongoing", "time")
    game.undo()
    assert (game.is_over, game.termination, dict(game.tags)) == (False, None, {})


def test_a_refusal_says_why_and_changes_nothing():
    match = started()
    before = match.dumps()
    assert refusal(match.play, "X", "C/N") == ("out-of-turn", "It is O's turn, so X must wait.")
    assert refusal(match.play, "O", "N/N")[0] == "wrong-board"
    assert refusal(match.play, "O", 81)[0] == "off-board"
    with pytest.raises(ValueError, match="has not offered"):
        match.accept_draw("O", now=20)
    assert match.dumps() == before
    match.pause(now=20)
    assert refusal(match.play, "O", "C/N")[0] == "paused"
    match.resign("O", now=30)
    over = "game-over", "The game is over. O resigned, so X wins."
    assert refusal(match.play, "O", "C/N") == refusal(match.offer_draw, "X") == over
    assert match.time_left("O", now=999) == 292


def test_a_match_speaks_its_language():
    match = started(language="es")
    assert refusal(match.play, "X", "C/N")[1] == "Le toca a O, así que X debe esperar."
    with pytest.raises(uttt.ParseError, match="no es"):
        match.play("O", "nowhere")
    match.language = "de"
    assert "abgelaufen" in refusal(match.resign, "X", now=312)[1]


def test_offers():
    match = started()
    match.offer_draw("X", now=13)
    assert match.draw_offer == "X"
    match.play("O", "C/N", now=14)
    assert match.draw_offer is None
    match.offer_draw("O", now=15)
    match.decline_draw("X", now=16)
    match.offer_draw("X", now=17)
    match.accept_draw("O", now=18)
    assert (match.game.result, match.game.termination) == ("draw", "agreement")


def test_a_kept_match_goes_on_where_it_was(tmp_path):
    match = started(language="fr")
    match.tags["X"] = "Zoë"
    match.offer_draw("O", now=20)
    match.pause(now=22.25)
    match.save(tmp_path / "match.uttt")
    loaded = Match.load(tmp_path / "match.uttt", language="fr")
    for again in loaded, copy.copy(match), pickle.loads(pickle.dumps(match)):
        assert (again.is_paused, again.draw_offer, again.language) == (True, "O", "fr")
        assert (again.time, again.increment, again.running_clock) == (300, 2, None)
        again.resume(now=5000)
        again.play("O", "C/N", now=5001)
        assert again.time_left("O", now=5001) == 290.75
        assert uttt.loads(again.dumps()).move_times == again.game.move_times == [0, 11.25]
        assert dict(again.tags) == {"TimeControl": "300+2", "X": "Zoë"}
    assert len(match.game.moves) == 1


def test_pictures_and_pages_leave_the_times_out():
    game = started().game
    game.add_comment("[%good] start")
    review = coach.review(game, nodes=100)
    for page in game.to_svg(caption=True), uttt.printables.game(game).pages[0], review.to_html():
        assert ("%clk" in page, "[%good] start" in page) == (False, True)


def test_the_samples_of_this_release_open():
    match = Match.load(SAVED / "match-1.uttt")
    assert (match.time_left("X", now=99), match.draw_offer, match.is_paused) == (296.75, "O", True)
    games = uttt.load_all(SAVED / "codes-2.txt")
    assert [game.termination for game in games] == [None, *REASONS]


def test_without_a_time_it_reads_the_systems_clock(monkeypatch):
    match = Match(time=60)
    monkeypatch.setattr(time, "time", lambda: 1.8e9)
    match.play("X", "C/C")
    monkeypatch.setattr(time, "time", lambda: 1.8e9 + 7.5)
    assert (match.time_left("O"), match.running_clock) == (52.5, "O")


def test_a_match_from_a_game_and_one_without_clocks():
    game = uttt.loads('[X "Ann"] C/C')
    match = Match.from_game(game)
    match.update(now=3)
    match.play("O", "C/N", now=1e6 + 3)
    match.forfeit("X", now=2e6)
    assert (match.time, match.time_left("X", now=0), len(game.moves)) == (None, None, 1)
    assert (match.game.move_times, match.game.winner) == ([None, 1e6], "O")


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Match(time=0), ValueError, "time must be from"),
        (lambda: Match(time="5"), TypeError, "seconds"),
        (lambda: Match(increment=2), ValueError, "needs a clock"),
        (lambda: Match().update(now=float("nan")), ValueError, "now must be"),
        (lambda: Match().resign("Z"), ValueError, "Z"),
        (lambda: Match().tags.update(Paused="yes"), ValueError, "Paused"),
        (lambda: Match.loads('[TimeControl "soon"]'), uttt.ParseError, "TimeControl"),
    ],
)
def test_bad_arguments_are_named(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_refused_text_names_its_illegal_move():
    with pytest.raises(uttt.ParseError) as caught:
        uttt.loads("C/C C/NW NW/SE S/C")
    assert caught.value.move == uttt.Move("S/C")
    with pytest.raises(uttt.ParseError) as caught:
        uttt.loads("C/C what")
    assert caught.value.move is None
