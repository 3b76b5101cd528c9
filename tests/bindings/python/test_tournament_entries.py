"""Who is found among submissions, and with which file. No bot is run to find that out."""

import csv
import shutil
import struct
import zipfile
import zlib
from pathlib import Path

import pytest
from tournament_support import (
    CODINGAME,
    FIRST,
    LAST,
    SHELL,
    assert_clean,
    names,
    needs_posix,
    notebook,
    once_each,
    records,
    rows_of,
    sit,
    write,
    write_all,
    zipped,
)

from uttt import tournament
from uttt._commands import main


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def listed(*arguments):
    Path("entries.csv").unlink(missing_ok=True)
    assert main(["entries", *map(str, arguments), "-o", "entries.csv"]) == 0
    return rows_of("entries.csv")


def chosen(*arguments):
    return {name: row["file"] for name, row in listed(*arguments).items()}


HANDOUT = {"random_bot.py": LAST}
SUBMISSIONS = [
    ({"agent.py": FIRST, "main.py": "import agent\ninput()"}, "agent.py"),
    ({"bot.py": FIRST, "test_bot.py": "import bot", **HANDOUT}, "bot.py"),
    ({"bot.py": FIRST, "play.py": "from bot import choose\ninput()"}, "bot.py"),
    ({"bot.py": "def choose(game)\n  return (", **HANDOUT}, "bot.py"),
    ({"Main.py": "\ufeffdef choose(game): pass", **HANDOUT}, "Main.py"),
    ({"bot.py": "choose = Agent().move", **HANDOUT}, "bot.py"),
    ({"bot.py": "from search import best as choose", **HANDOUT}, "bot.py"),
    ({"mine.py": FIRST, "tree.py": "class Tree:\n  def choose(self): pass"}, "mine.py"),
    ({"mine.py": FIRST, "a.py": "# def choose(game):\ndef choose_one(): pass"}, "mine.py"),
    ({"hw/src/x.py": FIRST, "env/pyvenv.cfg": "", "env/bot.py": FIRST}, "hw/src/x.py"),
    ({"a.ipynb": notebook(FIRST), ".ipynb_checkpoints/a.ipynb": notebook(FIRST)}, "a.ipynb"),
    ({"start.sh": "#!/bin/sh\npython3 main.py", "main.py": CODINGAME}, "start.sh"),
    ({"build.sh": SHELL, "main.py": CODINGAME}, ""),
    ({"run.sh": SHELL, "build.sh": SHELL}, "run.sh"),
    ({"main.py": CODINGAME, "train.py": "input()"}, "main.py"),
    ({"mine.py": FIRST, **HANDOUT}, ""),
    ({"bot.py": FIRST, "old/bot.py": FIRST}, ""),
    ({"bot.py": FIRST, "main.ipynb": notebook(FIRST)}, ""),
    ({"agent.py": CODINGAME}, ""),
    ({"a.sh": SHELL, "b.sh": SHELL}, ""),
    ({"bot.ipynb": notebook(FIRST)[:-20], **HANDOUT}, ""),
    ({"work.zip": "cut short"}, ""),
    ({"essay.pdf": "1"}, ""),
]


@pytest.mark.parametrize(("files", "bot"), SUBMISSIONS)
def test_one_rule_finds_a_students_bot(files, bot):
    write_all(Path("class/ann"), files)
    write(Path("class/bob/bot.py"), FIRST)
    assert chosen("class") == {"ann": bot, "bob": "bot.py"}
    shutil.make_archive("all", "zip", ".", "class")
    assert chosen("all.zip") == {"ann": bot, "bob": "bot.py"}


def test_entry_names_the_file():
    files = {"ann/src/agent.py": "", "ann/bot.py": FIRST, "bob/my_agent.py": FIRST}
    write_all(Path("class"), files | {"cy/agent.py": FIRST, "cy/old/agent.py": FIRST})
    rows = listed("class", "--entry", "agent.py")
    assert [row["file"] for row in rows.values()] == ["src/agent.py", "my_agent.py", ""]
    assert "No program is called agent.py" in rows["bob"]["why"]
    assert chosen("class/ann", "--entry", "bot.py") == {"ann": "bot.py"}


def test_a_flat_folder():
    files = {
        "ann.py": "import os, table as t\nfrom tools import x\n" + FIRST,
        "table.py": "import deeper",
        "deeper.py": "",
        "tools/__init__.py": "import setting",
        "setting.py": "",
        "bob.py": "import numpy, ann, reading\n" + CODINGAME,
        "reading.py": "input()",
        "cy.py": "def chose(game): pass",
        "dee.sh": "#!/bin/sh\npython3 main.py",
        "main.py": CODINGAME,
        "eve.ipynb": notebook("def chose(game): pass"),
        "flo/bot.py": FIRST,
        "statistics.py": "import cy",
        "data/table.bin": "1",
    }
    students = ["ann", "bob", "cy", "dee", "flo", "statistics", "eve"]
    found = chosen(write_all(Path("class"), files))
    assert (list(found), found["eve"]) == (students, "")


def test_a_zip_that_is_one_students():
    zipped("cy.zip", {"bot.py": FIRST, "train.py": "", "w_1_2_t": "1"})
    zipped("dee.zip", {"hw/agent.py": FIRST, "hw/notes.md": ""})
    assert chosen("cy.zip", "dee.zip") == {"cy": "bot.py", "dee": "agent.py"}


DOWNLOADS = {
    "canvas": (
        {
            "leeann_11_101_bot-1.py": FIRST,
            "leeann_11_102_random_bot.py": LAST,
            "leeann_LATE_12_103_my_bot.py": FIRST,
            "de_la_cruzjo_13_104_bot.py": FIRST,
            "李明_14_105_bot.py": FIRST,
            "raybob_15_text.html": "",
            "kimcy_LATE_16_link.html": "",
            "LATE_anon_a1B2c_106_1_2_bot.py": FIRST,
        },
        {
            "leeann (11)": ("11", "bot.py"),
            "leeann (12)": ("12", "my_bot.py"),
            "de_la_cruzjo": ("13", "bot.py"),
            "李明": ("14", "bot.py"),
            "raybob": ("15", ""),
            "kimcy": ("16", ""),
            "anon_a1B2c": ("anon_a1B2c", "1_2_bot.py"),
        },
    ),
    "moodle": (
        {
            "Ann Lee_11_assignsubmission_file/src/bot.py": FIRST,
            "Ann Lee_11_assignsubmission_onlinetext/onlinetext.html": "",
            "Ann Lee_12_assignsubmission_file_/agent.py": FIRST,
            "Zoë Ray_13_assignsubmission_file_bot.py": FIRST,
            "Zoë Ray_13_assignsubmission_file_random_bot.py": LAST,
            "Cy_14_assignsubmission_onlinetext_onlinetext.html": "",
        },
        {
            "Ann Lee (11)": ("11", "src/bot.py"),
            "Ann Lee (12)": ("12", "agent.py"),
            "Zoë Ray": ("13", "bot.py"),
            "Cy": ("14", ""),
        },
    ),
    "blackboard": (
        {
            "HW_3_alee_attempt_2026-03-01-10-00-00.txt": "",
            "HW_3_alee_attempt_2026-03-01-10-00-00_bot.py": FIRST,
            "HW_3_alee_attempt_2026-03-02-09-00-00_my_bot.py": FIRST,
            "HW_3_b_lee_attempt_2026-03-01-11-00-00_bot.py": FIRST,
            "HW_3_cy_attempt_2026-03-01-12-00-00.txt": "",
        },
        {"alee": ("alee", "my_bot.py"), "b_lee": ("b_lee", "bot.py"), "cy": ("cy", "")},
    ),
}


@pytest.mark.parametrize("platform", DOWNLOADS)
def test_a_download_is_split_by_its_platforms_naming(platform):
    files, expected = DOWNLOADS[platform]
    files = files | {"notes.txt": "Added by the instructor."}
    write_all(Path("outer/unzipped"), files)
    for path in zipped("all.zip", files), "outer/unzipped", "outer":
        rows = listed(path)
        assert {name: (row["id"], row["file"]) for name, row in rows.items()} == expected
        shutil.copyfile("entries.csv", "again.csv")
        assert chosen("again.csv") == {name: file for name, (_, file) in expected.items()}


def test_names_that_a_zip_gives_in_its_unicode_field_do_not_merge():
    with zipfile.ZipFile("all.zip", "w") as archive:
        for plain, name in ("a/bot.py", "李明/bot.py"), ("b/bot.py", "王芳/bot.py"):
            member, text = zipfile.ZipInfo(plain), name.encode()
            member.extra = struct.pack(
                "<HHBL", 0x7075, 5 + len(text), 1, zlib.crc32(plain.encode())
            )
            member.extra += text
            archive.writestr(member, FIRST)
    with zipfile.ZipFile("all.zip") as archive:
        assert set(chosen("all.zip")) == {name.split("/")[0] for name in archive.namelist()}


CLASS = {"=zoë/bot.py": FIRST, "bob/mine.py": FIRST, "bob/other.py": LAST, "cy/essay.pdf": "1"}


@pytest.mark.parametrize(("mark", "sheet"), [(once_each, "standings.csv"), (sit, "scores.csv")])
def test_every_student_has_a_row(mark, sheet, capsys):
    results = mark(write_all(Path("class"), CLASS), "out")
    rows = rows_of(f"out/{sheet}")
    assert rows["'=zoë"]["score"] != "" == rows["bob"]["score"] == rows["cy"]["score"]
    assert rows["bob"]["note"] == results.unmarked["bob"]
    assert rows["bob"]["note"].endswith("Candidates: mine.py, other.py.")
    assert [line.split()[0] for line in str(results).splitlines()[-2:]] == ["bob", "cy"]
    for text in (
        capsys.readouterr().err,
        results._repr_html_(),
        Path("out/report.html").read_text("utf-8"),
    ):
        assert "Candidates: essay.pdf." in text
    with pytest.raises(KeyError, match="not marked"):
        results["bob"]

    Path("class/bob/other.py").unlink()
    assert list(mark("class", "out").unmarked) == ["cy"]
    assert list(mark(write_all(Path("none"), {"cy/a.py": FIRST, "cy/b.py": LAST})).unmarked) == [
        "cy"
    ]


@pytest.mark.parametrize(("encoding", "delimiter"), [("utf-8-sig", ";"), ("utf-16", "\t")])
def test_a_corrected_spreadsheet_is_played(encoding, delimiter):
    rows = listed(zipped("all.zip", CLASS))
    rows["bob"] |= {"name": "Bob Ray", "file": "other.py "}
    with open("entries.csv", "w", encoding=encoding, newline="") as file:
        cells = [[*rows["bob"], "mine"], *(row.values() for row in rows.values()), [""] * 5]
        csv.writer(file, delimiter=delimiter).writerows(cells)
    results = once_each("entries.csv", "out")
    assert (names(results), list(results.unmarked)) == (["=zoë", "Bob Ray", "random"], ["cy"])
    assert results["Bob Ray"].path == "all.zip/bob/other.py"
    assert_clean(results)

    corrected = Path("entries.csv").read_bytes()
    for _ in range(2):
        assert main(["entries", "all.zip", "-o", "entries.csv"]) == 0
    assert [path.read_bytes() for path in Path().glob("*.bak")] == [corrected]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,score\nbob,1", "entries.csv:1: it needs the columns"),
        ("name,submission,file\nbob,class/bob,mien.py", ":2: there is no class.bob.mien.py"),
        ("name,submission,file\ncy,class/cy,essay.pdf", "neither a Python file"),
        ("name,submission,file\nbob,class/bob,\nbob,class/cy,", ":3: bob has a row already"),
        ("name,submission,file\n,class/bob,mine.py", "needs a name"),
        ("name,submission,file\nzoë,class/bob,mine.py", "save it again as CSV UTF-8"),
    ],
)
def test_a_bad_spreadsheet_is_refused(text, message):
    write_all(Path("class"), CLASS)
    Path("entries.csv").write_text(text, "cp1252")
    with pytest.raises(ValueError, match=message):
        once_each("entries.csv")


@needs_posix
def test_a_later_download_keeps_each_students_games():
    bot = "import helper\nopen('net-2.bin'), open('table.bin')\n" + FIRST
    files = {"lee_11_1_bot.py": bot, "lee_11_2_helper-1.py": "", "lee_11_3_net-2.bin": "1"}
    files["lee_11_4_table-1.bin"] = "1"
    first = once_each(zipped("first.zip", files), "out")
    assert_clean(first)
    before = records(first)
    namesake = {name.replace("_11_", "_10_"): text for name, text in files.items()}
    assert set(before) < set(records(once_each(zipped("second.zip", namesake | files), "out")))
    ids = {name: row["id"] for name, row in rows_of("out/standings.csv").items()}
    assert ids == {"lee": "11", "lee (10)": "10", "random": ""}
    assert tournament.load("out").is_complete


@needs_posix
def test_a_script_for_another_python_runs_with_ours():
    lines = {"a.py": "#!/Users/ann/miniconda3/bin/python3.12\n", "b": "#!/usr/bin/env python\r\n"}
    files = {name: f"{line}import uttt{CODINGAME}" for name, line in lines.items()}
    results = once_each(write_all(Path("class"), files))
    assert names(results) == ["a", "b", "random"]
    assert_clean(results)
