import copy
import gc
import io
import json
import pickle

import pytest

import uttt
from uttt import Language, coach

MUST_PLAY = "status.must-play"


@pytest.fixture(scope="module")
def loud():
    """Every message in guillemets."""
    return Language("x-loud", {id: f"«{text}»" for id, text in Language("en").texts.items()})


def test_english_is_built_in_and_the_default():
    assert uttt.LANGUAGES[0] == "en"
    assert uttt.Game().language is uttt.Game(language="EN").language is uttt.LANGUAGES[0]
    assert Language("en") is uttt.LANGUAGES[0]


def test_a_language_is_its_code_and_says_messages():
    welsh = Language("cy", {MUST_PLAY: "{board}: {player}! {not one}"})
    assert (welsh, json.dumps(welsh), {"cy": 1}[welsh]) == ("cy", '"cy"', 1)
    assert welsh.say(MUST_PLAY, player="{board}", board=4) == "4: {board}! {not one}"
    assert welsh.text("status.free") == "{player} may play in any board."
    assert welsh.texts == {**Language("en").texts, MUST_PLAY: "{board}: {player}! {not one}"}


def test_a_game_follows_its_language_and_equality_does_not(loud):
    game = uttt.Game(language=loud)
    assert (game.language, game) == ("x-loud", uttt.Game())
    assert game.status == "«X may play in any board.»"
    game.reset()
    assert coach.hint(game, "C/C").steps[0].startswith("«")
    assert game.dumps() == uttt.Game().dumps()
    game.language = "en"
    assert game.status == "X may play in any board."


def test_a_long_refusal_is_not_cut():
    long = Language("x-long", {id: text + "é" * 900 for id, text in Language("en").texts.items()})
    game = uttt.loads("C/C C/NW", language=long)
    with pytest.raises(uttt.IllegalMoveError) as refusal:
        game.play("SE/SE")
    assert str(refusal.value) == game.explain("SE/SE")
    assert len(str(refusal.value)) > 900
    for misread in (lambda: game.play("nonsense"), lambda: uttt.loads("C/C C/Q", language=long)):
        with pytest.raises(uttt.ParseError, match="é" * 900) as refusal:
            misread()
        assert refusal.value.cause in long.texts


def test_readers_take_a_language(loud):
    assert uttt.loads("C/C", language=loud).language is loud
    assert uttt.load(io.BytesIO(b"C/C"), language=loud).language is loud
    records = io.BytesIO(uttt.loads("C/C").dumps().encode() * 2)
    assert [game.language for game in uttt.load_all(records, language=loud)] == [loud, loud]


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]
)
def test_duplicates_keep_the_language(duplicate, loud):
    assert duplicate(uttt.Game(language=loud)).language is loud
    reworded = Language("en", {"status.free": "Go, {player}!"})
    assert duplicate(uttt.Game(language=reworded)).status == "Go, X!"

    puzzle, english = duplicate(coach.puzzle("block", language=loud)), coach.puzzle("block")
    assert puzzle.language is puzzle.game.language is loud
    assert puzzle.question.startswith("«")
    assert (puzzle, hash(puzzle)) == (english, hash(english))


def test_english_pickles_name_no_language():
    assert uttt.Game().__getstate__() == (uttt.Game().dumps(), {})
    assert coach.puzzle("block").__reduce__() == (coach.puzzle, ("block", "easy", "standard", 0))


def test_a_game_outlives_every_name_for_its_language():
    game = uttt.Game(language=Language("x-brief", {"status.free": "{player}!"})).copy()
    gc.collect()
    assert (game.status, game.language) == ("X!", "x-brief")


def test_outcome_allows_for_a_declared_result():
    game = uttt.Game()
    assert (game.outcome, game.outcome_text) == ("ongoing", game.status)
    game.declare_result("O")
    assert game.outcome is uttt.Result.O_WINS
    assert (game.result, game.outcome_text) == ("O", "O was declared the winner.")


def test_square_labels():
    label = "centre board, top left cell: empty"
    assert uttt.Game().square_label("C/NW", with_destination=False) == label
    assert uttt.Game().square_label("C/NW") == f"{label}. Sends to the top left board"


@pytest.mark.parametrize(
    ("action", "error", "named"),
    [
        (lambda: uttt.Game(language="xx"), ValueError, "'xx'"),
        (lambda: uttt.Game(language=None), TypeError, "NoneType"),
        (lambda: Language("no way", {}), ValueError, "'no way'"),
        (lambda: Language("cy", {"no.such": "?"}), ValueError, "'no.such'"),
        (lambda: Language("cy", {MUST_PLAY: "{who}"}), ValueError, "'who'"),
        (lambda: Language("cy", {MUST_PLAY: "a\0b"}), ValueError, MUST_PLAY),
        (lambda: Language("cy", {MUST_PLAY: 1}), TypeError, MUST_PLAY),
        (lambda: Language("en").text("no.such"), ValueError, "'no.such'"),
        (lambda: Language("en").say(MUST_PLAY, player="X"), ValueError, "'board'"),
        (lambda: Language("en").say(MUST_PLAY, player="X", bord="C"), ValueError, "'bord'"),
        (lambda: uttt.Game().square_label(81), uttt.IllegalMoveError, "board"),
    ],
)
def test_a_mistake_is_named(action, error, named):
    with pytest.raises(error, match=named):
        action()


def test_the_command_has_its_words_in_python():
    id = "command.play.hint"
    assert Language("en").say(id, move="C/C") == "Try C/C."
    assert Language("cy").text(id) == "Try {move}."
    assert Language("cy", {id: "Beth am {move}?"}).say(id, move="C/C") == "Beth am C/C?"
    assert Language("de-AT", {MUST_PLAY: "!"}).text(id) == Language("de").text(id) != "Try {move}."
    with pytest.raises(ValueError, match="has no argument 'symud'"):
        Language("cy", {id: "{symud}"})


def test_the_words_of_the_app_are_passed_over_but_not_lost():
    welsh = Language("cy", {"app.tab.play": "Chwarae"})
    assert not any(id.startswith("app.") for id in welsh.texts)
    assert b"Chwarae" in pickle.dumps(welsh)
