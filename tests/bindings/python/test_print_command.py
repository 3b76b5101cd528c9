"""uttt print."""

import io
import subprocess
import sys

import pypdf
import pytest

import uttt
from uttt._commands import main


@pytest.fixture
def uttt_print(tmp_path, monkeypatch, capsysbinary):
    def run(*arguments, stdin=""):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = main(["print", *arguments])
        except SystemExit as stop:
            status = stop.code
        return subprocess.CompletedProcess(arguments, status, *capsysbinary.readouterr())

    return run


@pytest.mark.parametrize(
    ("sheet", "pages", "words"),
    [("boards", 1, "Open-boards"), ("rules", 1, "stay open"), ("puzzles", 2, "seed 5")],
)
def test_the_sheets_share_their_options(uttt_print, tmp_path, sheet, pages, words):
    options = ["--paper", "letter", "--rules", "open-boards", "--per-page", "4", "--seed", "5"]
    done = uttt_print(sheet, "-o", "out.pdf", *options)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    pdf = pypdf.PdfReader(tmp_path / "out.pdf")
    assert len(pdf.pages) == pages
    assert pdf.pages[0].mediabox.width == pytest.approx(612)
    assert words in pdf.pages[0].extract_text()


def test_a_game_can_be_piped_in_and_out():
    command = [sys.executable, "-m", "uttt", "print", "game", "-", "-o", "-"]
    done = subprocess.run(command, input='[X "Zoë"] C/C'.encode(), capture_output=True, check=True)
    assert "Zoë" in pypdf.PdfReader(io.BytesIO(done.stdout)).pages[0].extract_text()


def test_numbered_files_are_listed(uttt_print, tmp_path):
    done = uttt_print("puzzles", "-o", "p.svg", "--kind", "block", "--count", "2", "--title", "4B")
    assert done.stdout.split() == [b"p-1.svg", b"p-2.svg"]
    page = (tmp_path / "p-1.svg").read_text("utf-8")
    assert ">4B</text>" in page
    assert page.count("blocks") == 2


@pytest.mark.parametrize(
    ("arguments", "pages", "words"),
    [
        ("scoresheet --rules most-boards", 1, "Most-boards"),
        ("lessons", 3, "45 minutes"),
        ("certificate --name Zoë --name Ann --award sportsmanship", 2, "Zoë"),
        ("puzzles --kind safe-move --no-key", 1, "does not send"),
        ("puzzles --from-file own.txt --no-key", 1, "Which cell wins"),
        ("pairings class.json", 1, "Round 1"),
        ("standings class.json", 1, "Zoë"),
    ],
)
def test_the_teachers_pack(uttt_print, tmp_path, arguments, pages, words):
    swiss = uttt.Swiss("Ann, Zoë")
    swiss.pair()
    swiss.save(tmp_path / "class.json")
    (tmp_path / "own.txt").write_text("C/NW NW/C C/NE NE/C")
    printed = pypdf.PdfReader(io.BytesIO(uttt_print(*arguments.split(), "-o", "-").stdout)).pages
    assert (len(printed), words in printed[0].extract_text()) == (pages, True)


def test_a_position_that_is_no_puzzle_is_named(uttt_print, tmp_path):
    games = [uttt.loads("C/NW NW/C C/NE NE/C"), uttt.loads('[Puzzle "block"] C/C')]
    (tmp_path / "own.txt").write_text("\n".join(game.dumps() for game in games))
    done = uttt_print("puzzles", "--from-file", "own.txt", "-o", "out.pdf")
    assert (done.returncode, b"own.txt: position 2: " in done.stderr) == (1, True)
    assert not (tmp_path / "out.pdf").exists()


def test_a_missing_font_is_a_warning(uttt_print, tmp_path):
    done = uttt_print("boards", "-o", "out.pdf", "--title", "Unassigned \U00050000")
    assert done.returncode == 0
    assert done.stderr.startswith(b"uttt: warning: No font")
    assert (tmp_path / "out.pdf").exists()


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("boards", 2, "--out"),
        ("boards -o out.png", 2, ".pdf or .svg"),
        ("boards -o out.pdf --per-page 3", 2, "--per-page"),
        ("puzzles -o out.pdf --count 0", 2, "1 to 600"),
        ("puzzles -o out.pdf --seed -1", 2, "--seed"),
        ("rules -o nowhere/out.pdf", 1, "nowhere/out.pdf: No such file"),
        ("game absent.txt -o out.pdf", 1, "absent.txt: No such file"),
        ("game - -o out.pdf", 1, "centre board"),
        ("boards -o out.pdf --title Zo\udceb", 2, "encoding"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(
    uttt_print, tmp_path, arguments, status, message
):
    done = uttt_print(*arguments.split(), stdin="C/C N/N")
    assert done.returncode == status
    assert message in done.stderr.decode().replace("\\", "/")
    assert not list(tmp_path.iterdir())
