"""The built-in languages, and users' text in other scripts."""

import io
import os
import pickle
import re
import subprocess
import sys
import unicodedata
from xml.etree import ElementTree

import pytest

import uttt
from uttt import coach, printables

HEBREW = "C/NW מהלך טוב, אבל NW/SE היה טוב יותר"
RECORD = f'[X "דן (X) הגדול"] C/C {{{HEBREW}}} C/NW {{דן should block}} *'
CLOSING = tuple("，。、；：？！）”")


def command(*arguments, typed="", stdout=subprocess.PIPE):
    done = subprocess.run(
        [sys.executable, "-m", "uttt", *arguments],
        input=typed,
        stdout=stdout,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8"},
        check=True,
    )
    return done.stdout


def lines_of(svg):
    return [each.text for each in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def test_a_variety_finds_its_language():
    assert uttt.LANGUAGES[:5] == ("en", "es", "fr", "de", "zh")
    found = [uttt.Game(language=code).language for code in ("es-MX", "fr_CA.UTF-8", "zh-Hans")]
    assert found == ["es", "fr", "zh"]
    assert uttt.Game(language="zh-HK, zh, de").language == "de"
    assert uttt.Language("es-MX", {"app.save": "Salvar"}).text("language.name") == "Español"


def test_a_refusal_and_a_warning_give_their_place_in_the_language():
    with pytest.raises(uttt.ParseError, match=r"^Zeile 1, Spalte 6: ") as refusal:
        uttt.loads("C/NW C/C", language="de")
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)
    cut_short = uttt.loads("C/NW NW/C").dumps().rstrip("*\n")
    with pytest.warns(uttt.ParseWarning, match=r"^línea \d+, columna \d+: "):
        uttt.loads(cut_short, language="es")


@pytest.mark.parametrize("gap", ["", "\n", "# A note\n"])
def test_boards_in_every_language_read_back_from_one_file(gap):
    games = [
        uttt.loads(moves, rules=rules, language=language)
        for language in uttt.LANGUAGES
        for rules, moves in [("open-boards", "C/NW NW/C C/NE NE/C C/N"), ("most-boards", "C/S S/W")]
    ]
    read = uttt.load_all(io.BytesIO(gap.join(game.to_text() for game in games).encode()))
    assert [game.position for game in read] == [game.position for game in games]


@pytest.mark.parametrize("language", uttt.LANGUAGES)
@pytest.mark.parametrize(
    "id", ["hint.move", "answer.move", "better.move", "status.last-move", "square.empty"]
)
def test_the_words_for_a_move_read_back(language, id):
    """Some stretch of the sentence around its two places names the move, and so for all 81."""

    def said(text, move):
        board, cell = str(move).lower().split("/")
        return text.format(
            board=language.text(f"board.{board}"), cell=language.text(f"cell.{cell}")
        )

    def reads(text, move):
        try:
            return uttt.Move(said(text, move)) == move
        except uttt.ParseError:
            return False

    found = re.search(
        r"([^{}]*)(\{(?:board|cell)\}.*\{(?:board|cell)\})([^{}]*)", language.text(id)
    )
    before, places, after = found.groups()
    stretches = (
        before[start:] + places + after[:end]
        for start in range(len(before) + 1)
        for end in range(len(after) + 1)
    )
    phrase = next(text for text in stretches if reads(text, uttt.Move("NW/SE")))
    for move in map(uttt.Move, range(81)):
        assert uttt.loads(said(phrase, move).upper()).moves == [move]


@pytest.mark.parametrize("language", uttt.LANGUAGES)
def test_the_advice_gives_an_example_that_reads(language):
    example = re.search(r"[^\W\d]+/[^\d/.。”»“]+(?=\W*$)", language.text("reading.advice.move"))
    assert uttt.Move(example[0].rpartition("或")[2]) == uttt.Move("C/NW")


@pytest.mark.parametrize("language", uttt.LANGUAGES)
def test_no_page_cuts_its_words_or_starts_a_line_with_their_end(language):
    sheets = [
        *(printables.rules(rules, paper="letter", language=language) for rules in uttt.Rules),
        printables.puzzles(6, paper="letter", language=language),
        printables.lessons(paper="letter", language=language),
    ]
    lines = [line for sheet in sheets for page in sheet.pages for line in lines_of(page)]
    assert [line for line in lines if line.startswith((*CLOSING, "?", "!", ":", "»"))] == []
    assert [line for line in lines if line.endswith("…")] == [
        line
        for line in lines
        if line.endswith("…") and line[-8:] in "".join(language.texts.values())
    ]
    assert f'xml:lang="{language}"' in sheets[0].pages[0]


def test_a_long_label_moves_its_writing_line_and_does_not_shrink():
    page = printables.certificate(language="de").pages[0]
    sizes = {each.text: each.get("font-size") for each in ElementTree.fromstring(page).iter()}
    assert sizes["Unterschrift"] == sizes["Datum"]


def test_a_heat_map_has_the_languages_decimal_mark():
    heat = [0.25, -1.05] + [float("nan")] * 79
    assert lines_of(uttt.Game(language="de").to_svg(heat=heat, heat_values=True)) == [
        "0,25",
        "-1,05",
    ]


def test_chinese_wraps_in_a_terminal():
    game = uttt.loads("C/NW NW/C C/NE NE/C C/N N/C SE/SE SE/NW NW/NW NW/SE", language="zh")
    review = coach.review(game, nodes=500, progress=False)
    lines = str(review).split("\n")
    widths = [sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in line) for line in lines]
    assert 70 < max(widths) <= 80
    assert not [line for line in lines if line.strip().startswith(CLOSING)]
    assert review.summary in "".join(line.removeprefix("# ") for line in lines)


def test_the_terminal_game_takes_the_languages_words():
    typed = "Mitte/oben links\nZURUCK\nO\nhelp\nEnde\nC/C\n"
    output = command("play", "--language", "de-AT", "--level", "1", typed=typed)
    german = uttt.Language("de")
    assert output.count(german.say("status.free", player="X")) == 2
    assert "„O“" in output
    assert german.say("reading.advice.compass") in output
    assert output.endswith("X> Ende\n")


def test_right_to_left_on_a_review_page():
    page = coach.review(uttt.loads(RECORD), nodes=20, progress=False).to_html()
    assert f'<blockquote dir="rtl">{HEBREW}</blockquote>' in page
    assert "<blockquote>דן should block</blockquote>" in page
    assert '<bdi dir="rtl">דן (X) הגדול</bdi>' in page
    assert "<title>Review: \u2067דן (X) הגדול\u2069 against O</title>" in page


def test_right_to_left_on_a_printed_game():
    lines = lines_of(printables.game(uttt.loads(RECORD)).pages[0])
    assert {"\u2067דן (X) הגדול\u2069", f"\u2067{HEBREW}\u2069", "דן should block"} <= set(lines)


def test_right_to_left_in_a_shown_game_but_not_in_a_file():
    shown = command("show", "-", typed=RECORD)
    assert "# X: \u2067דן (X) הגדול\u2069\n" in shown
    assert uttt.load(io.BytesIO(shown.encode())).same_position(uttt.loads(RECORD))
    assert command("convert", "-", "--to", "record", typed=RECORD) == uttt.loads(RECORD).dumps()


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
def test_right_to_left_in_a_record_on_a_terminal():
    screen, terminal = os.openpty()
    command("convert", "-", "--to", "record", typed=RECORD, stdout=terminal)
    os.close(terminal)
    shown = os.read(screen, 4096).decode()
    os.close(screen)
    assert '[X "\u2067דן (X) הגדול\u2069"]' in shown
    assert f"{{\u2067{HEBREW}\u2069}}" in shown
    assert "{\u2066דן should block\u2069}" in shown
