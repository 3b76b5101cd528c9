"""Pages as SVG and as PDF."""

import csv
import functools
import io
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

import pypdf
import pytest
import typst

import uttt
from uttt import printables

SVG = "{http://www.w3.org/2000/svg}"
WORKSHEETS = (Path(__file__).parents[2] / "data/worksheets.tsv").read_text().splitlines()


@pytest.fixture
def game():
    return uttt.loads('[X "Zoë Łukasz"] [O "Nguyễn"] C/NE {à côté} NE/C C/E E/C C/SE')


@pytest.fixture
def _no_system_fonts(monkeypatch):
    bare = functools.partial(typst.Fonts, include_system_fonts=False)
    monkeypatch.setattr(typst, "Fonts", bare)


def read_pdf(sheet):
    return pypdf.PdfReader(io.BytesIO(sheet.to_pdf()))


def words(page):
    return " ".join(text.text for text in ElementTree.fromstring(page).iter(f"{SVG}text"))


def positions(sheet):
    descriptions = ElementTree.fromstring(sheet.pages[0]).iter(f"{SVG}desc")
    return {description.text for description in descriptions}


@pytest.mark.parametrize("row", list(csv.DictReader(WORKSHEETS, delimiter="\t")))
def test_a_seed_gives_the_worksheet_that_release_1_0_printed(row):
    games = [uttt.loads(code) for code in row["puzzles"].split()]
    options = {"rules": row["rules"], "difficulty": row["difficulty"], "seed": int(row["seed"])}
    if row["kinds"] != "default":
        options["kinds"] = row["kinds"].split(",")
    shown = re.findall(
        "<desc>(.*?)</desc>", "".join(printables.puzzles(len(games), **options).pages)
    )
    for description, game in zip(shown, games * 2, strict=True):  # the puzzles, and then their key
        assert ElementTree.fromstring(game.to_svg()).findtext(f"{SVG}desc") in description


@pytest.mark.parametrize(("paper", "points"), [("a4", (595.3, 841.9)), ("letter", (612, 792))])
def test_a_pdf_has_every_page_at_its_size_in_vectors(paper, points):
    pdf = read_pdf(printables.puzzles(8, paper=paper))
    assert len(pdf.pages) == 4
    for page in pdf.pages:
        assert (page.mediabox.width, page.mediabox.height) == pytest.approx(points, abs=0.1)
        assert not page.images
    assert ["Answer key" in page.extract_text() for page in pdf.pages] == [False, False, True, True]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("has_fonts", [True, False])
def test_accents_print_with_or_without_system_fonts(game, has_fonts, request):
    if not has_fonts:
        request.getfixturevalue("_no_system_fonts")
    pdf = read_pdf(printables.game(game, title="Čeština, Ελλάδα, Жора"))
    for text in "Zoë Łukasz", "Nguyễn", "à côté", "Čeština, Ελλάδα, Жора":
        assert text in pdf.pages[0].extract_text()
    assert pdf.metadata.title == "Čeština, Ελλάδα, Жора"


@pytest.mark.usefixtures("_no_system_fonts")
def test_a_character_that_no_font_has_is_reported(game):
    game.tags["O"] = "李明"
    with pytest.warns(printables.MissingFontWarning, match="李明") as caught:
        pdf = read_pdf(printables.game(game))
    assert [warning.filename for warning in caught] == [__file__]
    assert "Zoë Łukasz" in pdf.pages[0].extract_text()


@pytest.mark.parametrize("title", ['#panic("x") $a$ \\ *b*', "</text><image href='a'/>", "&lt;"])
def test_a_title_stays_text(title):
    assert title in read_pdf(printables.boards(title=title)).pages[0].extract_text()


def test_a_seed_picks_the_puzzles():
    first, again, other = (printables.puzzles(seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert len(positions(first) | positions(other)) == 12


def test_the_key_stars_the_answer_that_it_names():
    key = printables.puzzles(kinds="win-board", difficulty="hard").pages[1]
    named = re.findall(r"Play in (the [a-z ]+ board)", words(key))
    assert len(named) == 6
    assert re.findall(r"A star is in (the [a-z ]+ board)", key) == named


def test_puzzles_are_shared_among_the_kinds():
    questions = words(printables.puzzles(kinds=["block", "target"]).pages[0])
    assert re.findall("In which board|blocks", questions) == ["In which board"] * 3 + ["blocks"] * 3


def test_each_rule_set_has_its_own_sheet():
    assert len({printables.rules(rules) for rules in uttt.Rules}) == len(uttt.Rules)
    assert "Ties count for both" in words(printables.rules("shared-ties").pages[0])


def test_a_page_larger_than_the_first_buffer_is_whole():
    page = printables.boards(title="long " * 40_000).pages[0]
    assert ElementTree.fromstring(page).findtext(f"{SVG}title") == "long " * 40_000


def test_several_svg_pages_are_numbered(tmp_path):
    sheet = printables.puzzles()
    paths = sheet.save(tmp_path / "week.1.SVG")
    assert [path.name for path in paths] == ["week.1-1.SVG", "week.1-2.SVG"]
    assert tuple(path.read_text("utf-8") for path in paths) == sheet.pages
    assert printables.rules().save(str(tmp_path / "rules.svg")) == [tmp_path / "rules.svg"]


def test_svg_pages_replace_those_of_an_earlier_save_and_no_other_file(tmp_path):
    printables.boards().save(tmp_path / "w-30.svg")
    (tmp_path / "w-31.svg").write_text("<svg/>")
    names = [f"Child {number}" for number in range(12)]
    for sheet in (
        printables.certificate(names),
        printables.puzzles(),
        printables.puzzles(key=False),
        printables.lessons(),
    ):
        written = {path.name for path in sheet.save(tmp_path / "w.svg")}
        assert {path.name for path in tmp_path.iterdir()} == {*written, "w-30.svg", "w-31.svg"}


def test_without_the_extra_an_old_pdf_is_kept(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    monkeypatch.delitem(sys.modules, "uttt._pdf", raising=False)
    (tmp_path / "old.pdf").write_text("old")
    with pytest.raises(ImportError, match=re.escape("pip install typst")):
        printables.boards().save(tmp_path / "old.pdf")
    assert (tmp_path / "old.pdf").read_text() == "old"


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: printables.boards(3), ValueError, "1, 2, 4 or 6"),
        (lambda: printables.boards(paper="a5"), ValueError, "'letter'"),
        (lambda: printables.boards(title=5), TypeError, "str"),
        (lambda: printables.boards().save("boards.png"), ValueError, ".pdf or .svg"),
        (lambda: printables.rules("house"), ValueError, "'standard'"),
        (lambda: printables.puzzles(0), ValueError, "1 to 600"),
        (lambda: printables.puzzles(kinds=[]), ValueError, "at least one"),
        (lambda: printables.puzzles(kinds="fork"), ValueError, "'dual-threat'"),
        (lambda: printables.puzzles(seed=-1), ValueError, "seed must be"),
        (lambda: printables.game(None), TypeError, "Game"),
    ],
)
def test_bad_arguments_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call()
