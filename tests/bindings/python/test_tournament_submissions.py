"""Submissions as students hand them in."""

import csv
import os
import shutil
import subprocess
import sys
from concurrent.futures import Executor, Future

import pytest
from tournament_support import (
    CODINGAME,
    FIRST,
    LAST,
    PATIENT,
    SHELL,
    assert_clean,
    names,
    needs_posix,
    notebook,
    once_each,
    play,
    records,
    write,
    write_all,
    zipped,
)

from uttt import tournament
from uttt.tournament import _dispatch
from uttt.tournament._entries import contents

pytestmark = needs_posix

SHEBANG = f"#!{sys.executable}\n"
MAIN = 'if __name__ == "__main__":\n'

NEEDING_FILES = {
    "formats.py": "level = 'hard'\nopen(f'{level}_weights.json')\n" + FIRST,
    "hard_weights.json": "{}",
    "globs.py": "import glob\nassert glob.glob('b??k/*')\n" + FIRST,
    "book/1": "1",
    "configured.py": "import json\nopen(json.load(open('config.json'))['table'])\n" + FIRST,
    "config.json": '{"table": ".tables/q.tab"}',
    ".tables/q.tab": "1",
    "unpickles.py": "import pickle, network\npickle.load(open('model.pkl', 'rb'))\n" + FIRST,
    "model.pkl": "cnetwork\nNet\n(tR.",
    "network.py": "class Net: pass",
}
BOTS = ["configured", "formats", "globs", "unpickles"]


def test_a_shared_folder_gives_all_but_the_other_bots(tmp_path):
    nosy = "import os, psutil\npsutil.Process\n"
    nosy += "assert not {'globs.py', 'psutil.py', '.git'} & set(os.listdir())\n"
    others = {"nosy.py": nosy + FIRST, "psutil.py": "import psutil\npsutil.pids\n" + LAST}
    write_all(tmp_path, {**NEEDING_FILES, **others, ".git/HEAD": "main"})
    results = once_each(tmp_path)
    assert names(results) == sorted([*BOTS, "nosy", "psutil", "random"])
    assert_clean(results)


def test_a_bot_gets_the_whole_of_its_own_folder(tmp_path):
    imports = "".join(f"__import__('{name}')\n" for name in BOTS)
    imports += "from statistics import wins\nimport queue\nqueue.mine\n"
    write_all(tmp_path, {"statistics.py": "wins = 1", "queue.py": "mine = 1"})
    write_all(tmp_path, {**NEEDING_FILES, "bot.py": imports + "open('logs/1', 'w')\n" + FIRST})
    (tmp_path / "logs").mkdir()
    (tmp_path / "book/loop").symlink_to(tmp_path)
    for confine in True, False:
        assert_clean(once_each(tmp_path / "bot.py", confine=confine))


@pytest.mark.slow
def test_a_classmates_numpy_harms_nobody(tmp_path):
    write_all(
        tmp_path, {"a.py": "from numpy import zeros\n" + FIRST, "numpy.py": "def chose(g): 1"}
    )
    script = f"import uttt\nprint(uttt.tournament.run('.', against='random', games=1, **{PATIENT}))"
    command = [sys.executable, write(tmp_path / "grade.py", script)]
    text = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert "numpy forfeited" in text
    assert "a forfeited" not in text
    assert_clean(once_each([tmp_path / "a.py", write(tmp_path / "b.py", FIRST)]))


JAVA = """public class Bot { public static void main(String[] arguments) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    while (true) { in.nextLine(); System.out.println(Picker.pick(in)); }
} }
class Picker { static String pick(java.util.Scanner in) {
    String move = "";
    for (int n = Integer.parseInt(in.nextLine()); n > 0; n--) move = in.nextLine();
    return move;
} }"""
NODE = """#!/usr/bin/env node
const turn = require(`./${"helper"}`), lines = [];
require("readline").createInterface(process.stdin).on("line", (line) => turn(lines, line));"""
NODE_HELPER = """module.exports = (lines, line) => {
  if (lines.push(line) === Number(lines[1]) + 2) { console.log(line); lines.length = 0; }
};"""


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("javac"), reason="there is no Java")
def test_java_with_a_second_class(tmp_path):
    write_all(tmp_path, {"Bot.java": JAVA, "run.sh": "#!/bin/sh\nexec java -Xshare:auto Bot"})
    subprocess.run(["javac", "Bot.java"], cwd=tmp_path, check=True)
    assert_clean(once_each(tmp_path))


@pytest.mark.skipif(not shutil.which("node"), reason="there is no Node")
def test_node_with_a_helper(tmp_path):
    assert_clean(once_each(write_all(tmp_path, {"bot.js": NODE, "helper.js": NODE_HELPER})))


def test_what_a_wrapper_runs_is_no_bot(tmp_path):
    wrapper = f"#!/bin/sh\n# after bob.sh\nexec {sys.executable} ./main.py"
    other = SHELL + 'while turn; do echo "$move"; done'
    results = once_each(
        write_all(tmp_path, {"ann.sh": wrapper, "main.py": CODINGAME, "bob.sh": other})
    )
    assert names(results) == ["ann", "bob", "random"]
    assert_clean(results)


def test_no_student_in_nested_folders_is_lost_unsaid(tmp_path, capsys):
    files = {"one/bot.py": FIRST, "two/src/bot.py": FIRST, "two/table.bin": "1", "three/a.pdf": "1"}
    results = once_each(write_all(tmp_path, files))
    assert (names(results), list(results.unmarked)) == (["one", "random", "two"], ["three"])
    assert (
        "two: src/bot.py gets only its own folder, and so not table.bin" in capsys.readouterr().err
    )


def test_a_file_with_choose_and_input_plays_in_the_way_that_works(tmp_path):
    loop = CODINGAME.replace("moves[0]", "choose(moves)").replace("\n", "\n    ")
    files = {
        "function.py": SHEBANG + FIRST.replace("game", "g") + MAIN + "    input('Your move?')",
        "program.py": "def choose(game): return game[0]\n" + MAIN + loop,
    }
    assert_clean(once_each(write_all(tmp_path, files)))


def test_writes_reach_nobody_and_a_folder_is_copied_once(tmp_path):
    bot = f"""
        import os
        assert open("table").read() == "1" and sorted(os.listdir("data")) == ["kept", "lost"]
        assert os.listdir("..") == ["bot"]
        print(os.stat("data/kept").st_ctime_ns, file=open({str(tmp_path / "seen")!r}, "a"))
        open("table", "w").write("2"), open("data/new", "w"), open("../up", "w")
        os.remove("data/lost")
        def choose(game):
            return game.legal_moves()[0]
    """
    files = {"a.py": bot, "b.py": bot, "table": "1", "data/kept": "1", "data/lost": "1"}
    folder = write_all(tmp_path / "class", files)
    assert_clean(play(folder, games=3, rules="first-board", confine=False))
    assert (folder / "table").read_text() == "1"
    copies = (tmp_path / "seen").read_text().split()
    assert (len(copies), len(set(copies))) == (6, 2)


def test_a_distant_worker_is_sent_a_large_folder_once(tmp_path, monkeypatch):
    sent = []

    class Distant(Executor):
        def submit(self, work, job, parcel, store):
            sent.append(bool(parcel))
            future = Future()
            future.set_result(work(job, parcel, tmp_path / "not here"))
            return future

    monkeypatch.setattr(_dispatch, "_ALWAYS_SENT", 0)
    write_all(tmp_path, {"bot.py": "open('table')\n" + FIRST, "table": "1"})
    assert_clean(once_each(tmp_path, games=2, executor=Distant()))
    assert sent == [False, True, False]


def test_what_a_limit_leaves_out_is_said_first(tmp_path, monkeypatch, capsys):
    bot = f"import os\nassert sorted(os.listdir()) == ['bot.py', 'small']\n{FIRST}"
    write_all(tmp_path, {"bot.py": bot, "small": "1", "data/1": "1", ".netrc": "secret"})
    with (tmp_path / "huge.bin").open("wb") as file:
        file.truncate(contents.BYTES_FOR_EACH_BOT + 1)
    monkeypatch.setenv("HOME", str(tmp_path))
    results = once_each(tmp_path / "bot.py")
    assert_clean(results)
    for text in capsys.readouterr().err, str(results), (results.folder / "report.html").read_text():
        assert "does not get huge.bin (256 MiB): the size limit" in text
        assert "does not get data: in a home" in text


def test_bots_are_named_by_the_part_of_the_path_that_differs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    paths = {name: f"lms/{name}/hw3/bot.py" for name in ("ann", "bob")}
    write_all(tmp_path, dict.fromkeys(paths.values(), FIRST))
    results = once_each(paths.values())
    with (results.folder / "standings.csv").open() as file:
        assert {row["name"]: row["path"] for row in csv.DictReader(file)} == paths | {"random": ""}
    assert paths["bob"] in str(results)
    assert paths["bob"] in (results.folder / "report.html").read_text()
    assert records(once_each("lms")) == records(results)


def test_a_program_is_offered_its_moves_in_an_order_that_the_seed_decides(tmp_path):
    bot = write(tmp_path / "a.sh", SHELL + 'while turn; do echo "$move"; done')
    results = once_each(bot, games=6, opening=0)
    assert len({game.moves[0] for game in results.games() if game.tags["X"] == "a"}) > 1
    assert records(once_each(bot, games=6, opening=0)) == records(results)


def test_a_zip_with_a_folder_for_each_student(tmp_path, capsys):
    inner = zipped(tmp_path / "inner.zip", {"hw/agent.py": "open('t')\n" + FIRST, "hw/t": "1"})
    files = {
        "hw3/Ann Lee_1/bot.py": "from helper import choose",
        "hw3/Ann Lee_1/helper.py": FIRST,
        "hw3/Ann Lee_1/train.py": "input()",
        "hw3/Bob_2/work.zip": inner.read_bytes(),
        "hw3/Cy_3/Untitled.ipynb": notebook(FIRST),
        "hw3\\Dee_4\\run.sh": SHELL + 'while turn; do echo "$move"; done',
        "hw3/Eve_5/bot.py": "def choose(game)",
        "hw3/Flo_6/work.zip": "cut short",
        "__MACOSX/hw3/Ann Lee_1/._bot.py": "\0",
        "../escaped.py": FIRST,
        f"{tmp_path}/absolute.py": FIRST,
    }
    results = once_each(zipped(tmp_path / "all.zip", files))
    forfeits = {row.name: row.forfeits for row in results}
    assert forfeits == {"Ann Lee_1": 0, "Bob_2": 0, "Cy_3": 0, "Dee_4": 0, "Eve_5": 1, "random": 0}
    assert results["Bob_2"].path == f"{tmp_path}/all.zip/hw3/Bob_2/work.zip/hw/agent.py"
    assert sorted(os.listdir(tmp_path)) == ["all.zip", "inner.zip"]
    assert list(results.unmarked) == ["Flo_6"]
    notices = capsys.readouterr().err
    for words in "Flo_6/work.zip cannot be unpacked", "../escaped.py would be":
        assert words in notices


def test_a_zip_from_canvas_and_one_from_a_student(tmp_path):
    files = {
        "leeann_11_101_bot-1.py": "import helper\n" + FIRST,
        "leeann_11_102_helper.py": "",
        "raybob_LATE_12_103_my_bot.py": "open('net-2.bin')\n" + FIRST,
        "raybob_LATE_12_104_net-2.bin": "1",
    }
    own = zipped(tmp_path / "cy.zip", {"bot.py": "open('w_1_2_t')\n" + FIRST, "w_1_2_t": "1"})
    bots = [zipped(tmp_path / "submissions.zip", files), own]
    results = once_each(bots, tmp_path / "out")
    assert names(results) == ["cy", "leeann", "random", "raybob"]
    assert_clean(results)
    assert records(once_each(bots, tmp_path / "out")) == records(results)
    with pytest.raises(ValueError, match=r"bad\.zip cannot be unpacked"):
        once_each(write(tmp_path / "bad.zip", "no zip"))


def test_no_engine(tmp_path):
    calls = {
        "engine": "uttt.Engine(level=1).best_move(game)",
        "solver": "uttt.solve(game, nodes=1)",
        "coach": "uttt.coach.describe(game, game.legal_moves()[0])",
    }
    for part, call in calls.items():
        body = f"    try: {call}\n    except BaseException: pass\n    return game.legal_moves()[0]"
        write(tmp_path / f"{part}.py", f"import uttt\ndef choose(game):\n{body}")
    write(tmp_path / "script.py", "import uttt\nuttt.Engine()\n" + CODINGAME)
    write(tmp_path / "book.py", "import uttt\nuttt.opening_book(uttt.Game())\n" + FIRST)
    write(tmp_path / "honest.py", "import uttt.coach\nuttt.playouts(uttt.Game(), 1)\n" + FIRST)
    baseline = write(tmp_path / "staff.py", "import uttt\nchoose = uttt.Engine(level=1).best_move")
    results = once_each(tmp_path, tmp_path / "out", against=baseline, no_engine=True)
    forfeits = {forfeit.bot: forfeit for forfeit in results.forfeits()}
    assert set(forfeits) == {*calls, "script", "book"}
    assert {forfeit.reason for forfeit in forfeits.values()} == {tournament.Reason.ENGINE}
    assert all(part in forfeits[part].message for part in calls)
    with pytest.raises(ValueError, match="no_engine was True"):
        once_each(tmp_path, tmp_path / "out", against=baseline)
