"""The examples, and the code in the README, as their readers would run them."""

import re
import shutil
import subprocess

import pytest

import uttt


@pytest.fixture(scope="module")
def play(root, build):
    program = build(root / "examples/c/play.c")

    def play(text, *arguments, status=0):
        done = subprocess.run([program, *arguments], input=text, capture_output=True, text=True)
        assert done.returncode == status
        return done.stdout + done.stderr

    return play


def blocks(path, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", path.read_text("utf-8"), re.S | re.M)
    assert found
    return found


def test_the_minimal_program(root, build):
    output = subprocess.check_output([build(root / "examples/c/minimal.c")], text=True)
    refusal, status, record = output.split("\n", 2)
    assert refusal.endswith("so O must play in the top left board.")
    assert uttt.loads(record).is_over
    assert uttt.loads(record).status == status


@pytest.mark.parametrize("search", ["minimax", "mcts"])
def test_the_searches_beat_random_moves(root, build, search):
    program = build(
        root / f"examples/c/{search}.c", ("cc", "-std=c99", "-Wl,--no-as-needed", "-lm")
    )
    moves, verdict = subprocess.check_output([program], text=True).splitlines()
    assert (uttt.loads(moves).winner, verdict) == ("X", "Won.")


def test_the_engine_on_a_thread_can_be_cancelled(root, build):
    program = build(root / "examples/c/cancel.c", ("cc", "-std=c11", "-pthread"))
    output = subprocess.check_output([program], input="\n", text=True, timeout=60)
    assert uttt.Move(output.split()[-1]) in uttt.Game().legal_moves()


def test_the_drawing_shows_marks_and_the_target(root, build):
    program = build(root / "examples/c/drawing.c")
    head, *pixels = subprocess.check_output([program, "C/C C/NW"], text=True).splitlines()
    assert (head, len(pixels)) == ("P3 240 240 255", 240 * 240)
    assert pixels[120 * 240 + 120] == "20 90 200"
    assert (pixels[0], pixels[-1]) == ("250 200 40", "60 60 60")


@pytest.mark.parametrize("compiler", [("cc", "-std=c99"), ("c++", "-xc++", "-std=c++11")])
def test_a_sized_struct_starts_without_a_warning(build, compiler, tmp_path):
    (source := tmp_path / "sized.c").write_text(
        "#include <uttt.h>\n"
        "int main(void) { uttt_diagnostic why = UTTT_INIT(uttt_diagnostic);\n"
        'return why.size != sizeof why || why.line || uttt_move_read("C/C", 3, &why) != 40; }\n'
    )
    subprocess.run([build(source, compiler)], check=True)


def test_the_cpp_example(root, build):
    program = build(root / "examples/cpp/match.cpp", ("c++", "-std=c++17"))
    game = uttt.loads(subprocess.check_output([program]))
    assert game.tags[game.winner] == "Level 6"


def test_the_cmake_example(root, prefix, tmp_path, monkeypatch):
    monkeypatch.delenv("PKG_CONFIG_PATH")
    monkeypatch.delenv("LD_LIBRARY_PATH")
    source = root / "examples/cmake"
    subprocess.check_call(["cmake", "-S", source, "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}"])
    subprocess.check_call(["cmake", "--build", tmp_path])
    output = subprocess.check_output([tmp_path / "hint", "C/C C/NW"], text=True)
    assert tuple(output.splitlines()) == uttt.coach.hint(uttt.loads("C/C C/NW")).steps


@pytest.mark.parametrize(("version", "is_found"), [("1.0", True), ("99", False), ("0...<1", False)])
def test_cmake_finds_a_moved_copy_of_a_fitting_version(prefix, tmp_path, version, is_found):
    moved = tmp_path / "moved"
    for part in ("lib", "include"):
        shutil.copytree(prefix / part, moved / part, ignore=shutil.ignore_patterns("python*"))
    (tmp_path / "CMakeLists.txt").write_text(
        f"""cmake_minimum_required(VERSION 3.19)
        project(user NONE)
        set(CMAKE_FIND_LIBRARY_PREFIXES lib)
        set(CMAKE_FIND_LIBRARY_SUFFIXES .so)
        find_package(uttt {version} CONFIG REQUIRED PATHS "{moved}" NO_DEFAULT_PATH)
        get_target_property(headers uttt::uttt INTERFACE_INCLUDE_DIRECTORIES)
        message("headers in ${{headers}}")"""
    )
    done = subprocess.run(["cmake", "-S", tmp_path, "-B", tmp_path / "build"], capture_output=True)
    assert (done.returncode == 0) == is_found
    assert (f"headers in {moved.resolve()}/include".encode() in done.stderr) == is_found


def test_the_terminal_game_plays_and_explains(play):
    output = play("C/C C/NW NW/SE\nC/C\nNE/C\n51\n")
    assert "O must play in the bottom right board." in output
    assert str(uttt.loads("C/C C/NW NW/SE")) in output
    assert "already has an X" in output
    assert "X's last mark was in a bottom right cell" in output
    assert "ambiguous" in output


def test_the_terminal_game_undoes_saves_and_loads(play, tmp_path):
    path = tmp_path / "a game.uttt"
    play(f"C/C C/N\nundo\nsave {path}\n", "--rules", "first-board", "--first", "O")
    assert uttt.load(path) == uttt.loads('[Rules "first-board"] [First "O"] C/C')
    assert "X must play in the centre board." in play(f"load {path}\n")
    assert "X must play in the centre board." in play("", path)
    assert "No such file" in play(f"load {tmp_path}/none\n")
    assert "usage" in play("", "--rules", "chess", status=2)


def test_the_terminal_game_has_an_opponent(play, tmp_path):
    after, undone = tmp_path / "after", tmp_path / "undone"
    output = play(f"C/C\nsave {after}\nundo\nsave {undone}\n", "--level", "3")
    assert f"The computer plays {uttt.load(after).moves[1]}." in output
    assert uttt.load(undone).moves == []


def test_the_readmes_c(root, build, tmp_path):
    source = tmp_path / "readme.c"
    source.write_text(blocks(root / "README.md", "c")[0])
    output = subprocess.check_output([build(source)], text=True)
    assert f"/* {output.strip()} */" in source.read_text()
