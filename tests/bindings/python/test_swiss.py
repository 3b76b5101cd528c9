"""A class tournament, as a teacher runs it from Python. The C tests cover the pairing itself."""

import copy
import json
import pickle
from pathlib import Path

import pytest

import uttt
from uttt import printables

SAVED = Path(__file__).parents[2] / "data/saved/swiss-1.json"


@pytest.fixture
def swiss():
    swiss = uttt.Swiss("1. Ann\n2. Zoë\n3. Sam\n4. Sam\n5. <Cy>\n", seed=2**64 - 1)
    swiss.pair()
    swiss.set_result(1, "X")
    swiss.set_result(2, "draw")
    return swiss


def test_a_morning_of_rounds(swiss):
    assert swiss.players == ["Ann", "Zoë", "Sam", "Sam (2)", "<Cy>"]
    first, _, bye = swiss.rounds[0]
    assert (bye.table, bye.o, bye.result) == (3, None, "X")
    assert [line.points for line in swiss.standings] == [1, 1, 0.5, 0.5, 0]

    assert swiss.add_player("Ann") == "Ann (2)"
    swiss.set_present(first.o, False)
    seated = {name for game in swiss.pair() for name in (game.x, game.o)}
    assert seated == {*swiss.players, None} - {first.o}

    swiss.set_result(1, "O", round=1)
    lines = {line.name: line for line in swiss.standings}
    assert (lines[first.o].wins, lines[first.o].is_present, lines[first.x].losses) == (1, False, 1)


def test_a_slip_is_refused_and_loses_nothing(swiss):
    before = swiss.dumps()
    for slip, words in [
        (swiss.remove_round, "has results"),
        (lambda: swiss.set_result(3, "O"), "from 1 to 2"),
        (lambda: swiss.set_result(1, "O", round=2), "from 1 to 1"),
        (lambda: swiss.set_present("Bo", False), "no player called 'Bo'"),
        (lambda: swiss.add_player(" "), "cannot be empty"),
        (lambda: swiss.add_names("Al\0"), "NUL"),
        (lambda: swiss.add_names("Al," * 300), "at most 256"),
        (uttt.Swiss(["Al"]).pair, "fewer than two"),
        (uttt.Swiss().remove_round, "no round"),
    ]:
        with pytest.raises(ValueError, match=words):
            slip()
    assert swiss.dumps() == before
    swiss.pair()
    with pytest.raises(ValueError, match="Enter every result"):
        swiss.pair()
    swiss.remove_round()
    assert swiss.dumps() == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_tournament_goes_on_as_it_would_have(swiss, tmp_path, encoding):
    path = tmp_path / "4B.json"
    swiss.save(path)
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    twins = uttt.Swiss.load(path), copy.copy(swiss), pickle.loads(pickle.dumps(swiss))
    expected = swiss.pair()
    assert [twin.pair() for twin in twins] == [expected] * 3


def test_the_first_version_of_the_file_opens_whole():
    swiss = uttt.Swiss.load(SAVED)
    assert json.loads(swiss.dumps()) == json.loads(SAVED.read_bytes())
    assert (swiss.standings[0].name, swiss.standings[0].points) == ("Zoë", 2)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Sam (2)"', '"Sam"', "lists Sam twice"),
        ('"draw"', '"tie"', r"rounds\[0\]\[\d\].result is missing or wrong"),
        ('"x": "', '"x": "\\u001b', r"round 1 has \\u001b.+, who is not among"),
        ('"present": true', '"present": "no"', r"players\[0\].present is"),
        ('"seed": "', '"seed": "-', "seed is"),
        ('"rounds"', '"games"', "rounds is"),
        ('"rounds": [', '"rounds": [[],', "round 1 has no game"),
        ("\n}", "", "cut short"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(swiss, old, new, cause):
    with pytest.raises(ValueError, match=f"damaged.*{cause}"):
        uttt.Swiss.loads(swiss.dumps().replace(old, new))


@pytest.mark.parametrize("text", ["", "1. C/C", "[1]", "[" * 200_000, "9" * 9000], ids=len)
def test_another_kind_of_file_is_refused(text):
    with pytest.raises(ValueError, match="not a saved tournament"):
        uttt.Swiss.loads(text)


def test_a_file_in_another_encoding_is_refused():
    with pytest.raises(ValueError, match="UTF-8"):
        uttt.Swiss.loads(uttt.Swiss("Zoë, Ben").dumps().encode("cp1252"))


def test_a_later_file_says_so(swiss):
    with pytest.raises(ValueError, match="later version"):
        uttt.Swiss.loads(swiss.dumps().replace("uttt-swiss 1", "uttt-swiss 3"))


def test_its_pages(swiss):
    swiss.pair()
    assert "Round 2" in printables.pairings(swiss).pages[0]
    assert "X wins" in printables.pairings(swiss, 1).pages[0]
    assert "&#60;Cy&#62;" in printables.standings(swiss).pages[0]


def case_named(name):
    return uttt.Swiss.load(SAVED.parents[1] / f"swiss/{name}.json")


def test_points_come_before_the_first_move():
    swiss = case_named("leaders")
    points = {line.name: line.points for line in swiss.standings}
    tables = swiss.pair()
    assert {tables[0].x, tables[0].o} == {"Ida", "Ben"}
    assert all(points[table.x] == points[table.o] for table in tables)


def test_a_bye_does_not_lower_the_tie_break():
    ranks = {line.name: line.rank for line in case_named("bye").standings}
    assert ranks["Di"] <= ranks["Eve"]


def test_a_table_can_end_with_no_point_for_either():
    swiss = case_named("both-absent")
    swiss.name = "4B, año 2"
    assert json.loads(swiss.dumps())["format"] == "uttt-swiss 1"
    swiss.set_result(3, "unplayed")
    assert swiss.dumps() == SAVED.with_name("swiss-2.json").read_text("utf-8")
    again = uttt.Swiss.load(SAVED.with_name("swiss-2.json"))
    assert [line.points for line in again.standings if line.name in ("Eve", "Fay")] == [0, 0]
    assert len(again.pair()) == 3
    assert "4B, año 2" in printables.pairings(again).pages[0]
    with pytest.raises(ValueError, match="out of range"):
        uttt.Game().declare_result("unplayed")


def test_a_name_can_be_put_right():
    swiss = uttt.Swiss("Name，Bem，小红，Cy，Di")
    swiss.remove_player("Name")
    swiss.pair()
    swiss.set_result(1, "X")
    assert swiss.rename_player("Bem", "Ben") == "Ben"
    assert swiss.rename_player("Cy", "ben") == "ben (2)"
    assert swiss.players == ["Ben", "小红", "ben (2)", "Di"]
    with pytest.raises(ValueError, match="played"):
        swiss.remove_player(swiss.rounds[0][0].o)
    with pytest.raises(ValueError, match="no player called 'Bem'"):
        swiss.rename_player("Bem", "Bob")
    assert len(swiss.players) == 4
