"""The command that computes the opening book."""

import re
import subprocess
import sys

import uttt


def make(root, out):
    script = root / "tools/book/make.py"
    subprocess.run([sys.executable, script, out, "--positions=22", "--nodes=200"], check=True)
    return out.read_text("ascii")


def entries(text):
    return re.findall(r"^ENTRY\((\w+), ([\d,]+)\) /\* (.*) \*/$", text, re.M)


def test_a_run_repeats_and_starts_as_the_librarys_book_does(root, tmp_path):
    small = make(root, tmp_path / "first")
    assert small == make(root, tmp_path / "second")
    assert len(entries(small)) == 2 * 22

    def first_moves(text):
        return [(key, line) for key, _, line in entries(text) if line.count("/") < 2]

    assert first_moves(small) == first_moves((root / "lib/engine/book.inc").read_text("ascii"))


def test_the_book_is_small_and_the_library_finds_all_of_it(root):
    text = (root / "lib/engine/book.inc").read_text("ascii")
    assert len(text) < 60_000
    parts = re.split(r"^/\* ([\w-]+): \d+ positions.*$", text, flags=re.M)[1:]
    assert parts[::2] == ["standard", "most-boards"]
    for rules, part in zip(parts[::2], parts[1::2], strict=True):
        for _, scores, line in entries(part):
            game = uttt.loads(line, rules=rules) if "/" in line else uttt.Game(rules)
            found = uttt.opening_book(game).scores
            assert ",".join(str(round(1000 * found[move])) for move in game.legal_moves()) == scores
