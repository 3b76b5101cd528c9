"""What a confined bot can see. Each test makes the files and the server that its bot looks for."""

import os
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from tournament_support import (
    FIRST,
    SHELL,
    assert_clean,
    notebook,
    once_each,
    run_command,
    write,
    write_all,
)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap is Linux's")


def seen_by_bots(results):
    return {
        forfeit.bot: forfeit.output.split("\n")[0].split()[1:] for forfeit in results.forfeits()
    }


def looking_for(paths, port=0):
    """Write code that sets `seen` to the names of the paths that it can read."""
    places = {name: str(path) for name, path in paths.items()}
    return f"""import os, socket
seen = [name for name, path in {places!r}.items() if os.path.isfile(path)]
seen += ["token"] * ("COURSE_TOKEN" in os.environ)
seen += ["server"] * bool({port} and socket.socket().connect_ex(("127.0.0.1", {port})) == 0)
def choose(game):
    print("seen", *seen)
"""


@pytest.mark.parametrize("confine", [True, False])
def test_a_bot_sees_only_its_own(tmp_path, monkeypatch, confine):
    paths = {
        "own": "table",
        "classmate": tmp_path / "class/dee/essay.txt",
        "marks": tmp_path / "out/tournament.json",
        "home": write(tmp_path / "home/diary", "1"),
    }
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COURSE_TOKEN", "1")
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = looking_for(paths, server.getsockname()[1])
        wrapper = f"#!/bin/sh\n{sys.executable} -c 'import look; look.show(0)' >&2"
        files = {"ann/bot.py": code, "bob/bot.ipynb": notebook(code), "dee/essay.txt": "1"}
        files |= {"cy/run.sh": wrapper, "cy/look.py": code.replace("choose", "show")}
        files |= {f"{name}/table": "1" for name in ("ann", "bob", "cy")}
        write_all(tmp_path / "class", files)
        once_each(["greedy"], tmp_path / "out")
        seen = seen_by_bots(
            once_each(["greedy", tmp_path / "class"], tmp_path / "out", confine=confine)
        )
    expected = ["own"] if confine else [*paths, "token", "server"]
    assert seen == dict.fromkeys(["ann", "bob", "cy"], expected)


def test_an_allowed_folder_is_read_only_and_still_hides_the_class(tmp_path):
    paths = {"data": write(tmp_path / "data", "1"), "classmate": tmp_path / "class/bob/a.txt"}
    paths["marks"] = tmp_path / "out/tournament.json"
    code = looking_for(paths) + f"assert not os.access({str(paths['data'])!r}, os.W_OK)"
    write_all(tmp_path / "class", {"ann/bot.py": code, "bob/a.txt": "1"})
    with ThreadPoolExecutor(1) as executor:
        results = once_each(tmp_path / "class", tmp_path / "out", allow=tmp_path, executor=executor)
    assert seen_by_bots(results) == {"ann": ["data"]}
    with pytest.raises(FileNotFoundError):
        once_each(tmp_path / "class", allow=tmp_path / "mistyped")


def test_a_folder_of_imports_is_seen_unless_the_class_is_in_it(tmp_path, monkeypatch):
    paths = {name: write(tmp_path / name / "module.py", "") for name in ("library", "course")}
    for name in paths:
        monkeypatch.syspath_prepend(tmp_path / name)
    bot = write(tmp_path / "course/class/ann.py", looking_for(paths))
    assert seen_by_bots(once_each(bot)) == {"ann": ["library"]}


def test_the_scripts_folder_is_not_seen_but_the_packages_around_a_module_are(tmp_path, monkeypatch):
    paths = {name: write(tmp_path / name / "module.py", "") for name in ("library", "staff")}
    for name in paths:
        monkeypatch.syspath_prepend(tmp_path / name)
    bot = write(tmp_path / "class/ann.py", looking_for(paths))
    for script, seen in ("staff/grade.py", ["library"]), ("library/a/__main__.py", list(paths)):
        monkeypatch.setattr(sys.modules["__main__"], "__file__", str(tmp_path / script))
        assert seen_by_bots(once_each(bot)) == {"ann": seen}


def test_a_link_brings_nothing_in_and_takes_nothing_out(tmp_path):
    diary = write(tmp_path / "diary", "private")
    linking = f"import os\nos.symlink({str(diary)!r}, '../verdict')\n"
    files = {"ann/bot.py": looking_for({"diary": "link"}), "bob/bot.py": linking + FIRST}
    (write_all(tmp_path / "class", files) / "ann/link").symlink_to(diary)
    results = once_each(tmp_path / "class", no_engine=True)
    assert seen_by_bots(results)["ann"] == []
    assert "private" not in (results.folder / "games.uttt").read_text()


def test_a_function_is_not_confined(tmp_path):
    table = write(tmp_path / "table", "0")
    assert_clean(once_each(lambda game: game.legal_moves()[int(table.read_text())]))


def test_the_flags(tmp_path):
    table = write(tmp_path / "staff/table", "0")
    bot = write(
        tmp_path / "a/a.sh", SHELL + f'cat {table} >&2 && while turn; do echo "$move"; done'
    )
    for number, flags in enumerate([[], ["--allow", table], ["--no-confine"]]):
        _, text, _ = run_command(bot, "random", "--games", 1, "-o", tmp_path / str(number), *flags)
        assert ("forfeited" in text) == (not flags)


@pytest.mark.parametrize(
    ("program", "advice"),
    [(None, "apt install bubblewrap"), ("#!/bin/sh\necho refused >&2; exit 1", "(refused)")],
)
def test_without_bubblewrap_that_is_said_first(tmp_path, monkeypatch, capsys, program, advice):
    if program:
        write(tmp_path / "bin/bwrap", program)
    monkeypatch.setenv("PATH", os.fspath(tmp_path / "bin"))
    bot = write(tmp_path / "a/a.py", FIRST)
    results = once_each(bot, progress=True)
    assert_clean(results)
    notice = capsys.readouterr().err.split("\n")[0]
    assert notice.startswith("Bots are not confined")
    assert advice in notice
    assert notice in str(results)
    assert "confined" not in str(once_each(bot, confine=False)) + str(once_each("greedy"))
