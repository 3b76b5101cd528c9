"""A program pays only for what it uses: the sizes of docs/library.md, as a program adds them."""

import platform
import subprocess

import pytest

pytestmark = pytest.mark.skipif(
    (platform.system(), platform.machine()) != ("Linux", "x86_64"),
    reason="the limits are for ELF files of x86-64 code",
)

PROGRAM = """
#include <uttt.h>
int main(void)
{{
    {body}
}}
"""
PLAY = """
    uttt_game *game = uttt_game_new(UTTT_RULES_STANDARD);
    uttt_move moves[UTTT_SQUARES];
    uttt_game_play(game, uttt_move_from_board_cell(4, 0));
    while (uttt_game_legal_moves(game, moves) > 0)
        uttt_game_play(game, moves[0]);
    int failed = uttt_game_result(game) == UTTT_RESULT_ONGOING;
"""
RECORDS = """
    char text[1024];
    int length = uttt_game_write(game, UTTT_FORMAT_RECORD, text, sizeof text);
    failed |= uttt_game_read(game, UTTT_FORMAT_AUTO, text, (size_t)length, NULL);
"""
END = "uttt_game_free(game); return failed;"


@pytest.fixture
def link(prefix, tmp_path):
    """Link and run a program, and get its bytes. libuttt.a is a copy of this archive's objects."""
    archive = prefix.parent / "all/.libs/libcore.a"

    def link(body):
        (tmp_path / "main.c").write_text(PROGRAM.format(body=body), "utf-8")
        command = ["cc", "-Os", "-s", f"-I{prefix}/include", "main.c", archive]
        subprocess.run(command, cwd=tmp_path, check=True)
        subprocess.run([tmp_path / "a.out"], check=True)
        return (tmp_path / "a.out").read_bytes()

    return link


@pytest.mark.parametrize(
    ("body", "limit"), [(PLAY, 30_000), (PLAY + RECORDS, 220_000)], ids=["play", "records"]
)
def test_a_program_adds_no_more_than_its_limit(link, body, limit):
    added = len(link(body + END)) - len(link("return 0;"))
    print(f"it adds {added} bytes")
    assert added <= limit


def test_a_program_links_only_the_words_that_it_says(link):
    assert b"must play" not in link(PLAY + END)
    program = link(PLAY + 'uttt_game_set_language(game, uttt_language_find("de"));' + RECORDS + END)
    assert b"reading.not-a-move" in program
    assert not any(area in program for area in (b"hint.", b"plan.", b"page.", b"picture."))
