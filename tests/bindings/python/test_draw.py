"""A game as text and as SVG."""

import math
import random
from xml.etree import ElementTree

import numpy as np
import pytest

import uttt

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = ["<script>alert(1)</script>", '" onload="x', "]]>&amp;<!--", "Zoë Łukasz 李", "%s%n{0}"]


@pytest.fixture
def game():
    return uttt.loads("C/NE NE/C C/E E/C C/SE")


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


@pytest.mark.parametrize("unicode", [False, True])
def test_the_text_picture_reads_back(game, unicode):
    picture = game.to_text(unicode=unicode)
    assert picture.isascii() != unicode
    assert uttt.loads(picture).same_position(game)


@pytest.mark.parametrize("rules", uttt.Rules)
@pytest.mark.parametrize("theme", ["light", "dark", "photocopy"])
def test_pictures_hold_nothing_that_could_disturb_a_page(rules, theme):
    game, chance = uttt.Game(rules), random.Random(1)
    everything = {"labels": True, "numbers": True, "arrow": True, "caption": True}
    while not game.is_over:
        game.play(chance.choice(game.legal_moves()))
        svg = game.to_svg(theme=theme, stars=[0], starred_boards=[8], heat=range(81), **everything)
        elements = list(ElementTree.fromstring(svg).iter())
        assert {element.tag.removeprefix(SVG) for element in elements} == {
            *("svg", "desc", "rect", "path", "polygon", "text"),
            *(["circle"] if len(game.moves) > 1 else []),
        }
        assert not any({"id", "class", "style"} & set(element.attrib) for element in elements)


@pytest.mark.parametrize(
    "option",
    [
        {"theme": "dark"},
        {"theme": "photocopy"},
        {"width": 200},
        {"labels": True},
        {"numbers": True},
        {"arrow": True},
        {"caption": True},
        {"playable": False},
        {"last_move": False},
        {"stars": ["SE/C"]},
        {"starred_boards": [8]},
        {"heat": [1] * 81},
        {"description": "Un plateau"},
    ],
)
def test_each_option_changes_the_picture(game, option):
    assert game.to_svg(**option) != game.to_svg()


def test_the_photocopy_theme_has_no_colour(game):
    svg = game.to_svg(theme="photocopy", arrow=True, stars=[0], heat=range(-40, 41), labels=True)
    paints = {
        element.get(paint, "none")
        for element in ElementTree.fromstring(svg).iter()
        for paint in ("fill", "stroke")
    } - {"none"}
    assert len(paints) > 2
    assert all(paint[1:3] == paint[3:5] == paint[5:] for paint in paints)


def test_heat_comes_in_any_shape(game):
    flat = [math.nan] * 81
    flat[3], flat[30] = 0.5, -2.0
    expected = game.to_svg(heat=flat)
    assert game.to_svg(heat=np.array(flat, dtype=np.float32).reshape(9, 9)) == expected
    assert game.to_svg(heat={3: 0.5, "C/NW": -2, 80: None}) == expected
    assert game.to_svg(heat=(None if math.isnan(value) else value for value in flat)) == expected


@pytest.mark.parametrize("text", AWKWARD)
def test_names_comments_and_descriptions_stay_text(game, text):
    game.tags["X"] = text
    game.add_comment(text)
    svg = game.to_svg(caption=True, description=text)
    assert texts(svg) == [text, game.status, text]
    assert ElementTree.fromstring(svg).get("aria-label") == text


def test_no_character_can_break_the_xml(game):
    codes = [*range(1, 0x300), *range(0x2000, 0x2070), *range(0xFFF0, 0x10002), 0x10FFFF]
    label = ElementTree.fromstring(game.to_svg(description="".join(map(chr, codes))))
    assert len(label.get("aria-label")) == len(codes)


def test_a_notebook_shows_the_board_and_its_status(game):
    assert texts(game._repr_svg_()) == ["O must play in the bottom right board."]


@pytest.mark.parametrize(
    ("option", "error", "words"),
    [
        ({"theme": "sepia"}, ValueError, "'photocopy'"),
        ({"theme": None}, TypeError, "NoneType"),
        ({"width": 0}, ValueError, "width must be from 1"),
        ({"width": 2.5}, TypeError, "whole number"),
        ({"stars": [81]}, ValueError, "board"),
        ({"stars": "C/C"}, TypeError, "list of moves"),
        ({"starred_boards": [9]}, ValueError, "0 to 8"),
        ({"heat": [1] * 80}, ValueError, "81 values"),
        ({"heat": [[1] * 8] * 9}, ValueError, "81 values"),
        ({"heat": ["1"] * 81}, TypeError, "number"),
        ({"description": b"board"}, TypeError, "str"),
    ],
)
def test_bad_options_are_named(game, option, error, words):
    with pytest.raises(error, match=words):
        game.to_svg(**option)


def test_a_series_is_read_by_its_index(game):
    pd = pytest.importorskip("pandas")
    counts = pd.Series([40, 40, 40, 80, 3, 3]).value_counts()
    expected = game.to_svg(heat={40: 3, 3: 2, 80: 1})
    assert game.to_svg(heat=counts) == expected
    assert game.to_svg(heat=counts.rename(lambda move: str(uttt.Move(move)))) == expected
    assert game.to_svg(heat=counts.astype("Int64").reindex(range(80, -1, -1))) == expected
    with pytest.raises(ValueError, match="more than one value for C/C"):
        game.to_svg(heat=pd.Series([1, 2], index=[40, 40]))
    with pytest.raises(TypeError, match="DataFrame"):
        game.to_svg(heat=pd.DataFrame([range(81)]))


def test_a_picture_with_options_shows_in_a_notebook_with_its_numbers(game):
    picture = game.to_svg(heat={0: 17}, heat_values=True)
    assert "17" in texts(picture._repr_svg_())
    assert "17" not in texts(game.to_svg(heat={0: 17}))
