"""The headers, version script, exports and man pages agree."""

import re
import subprocess

import pytest

from uttt._commands import build_parser

BOTS_ENVIRONMENT = {"UTTT_RULES", "UTTT_TIME", "UTTT_SEED"}


@pytest.fixture(scope="module")
def declared(prefix):
    """The calls that the compiler sees in the installed headers."""
    header = prefix / "include/uttt.h"
    code = subprocess.check_output(["cc", "-E", "-P", f"-I{header.parent}", header], text=True)
    return set(re.findall(r"\b(uttt_\w+)\((?!\*)", code))


def symbols(*arguments):
    return subprocess.check_output(["nm", *arguments], text=True).splitlines()


@pytest.fixture(scope="module")
def releases(prefix):
    """The release in each comment that has one."""
    headers = "".join(header.read_text() for header in (prefix / "include/uttt").iterdir())
    found = re.findall(r"@since (\S+)\n(?: \* .*\n)* \*/\nUTTT_API[^(]*?(\w+)\(", headers)
    return {name: release for release, name in found}


def test_the_library_exports_the_declared_calls_and_nothing_else(prefix, declared, releases):
    lines = symbols("-D", "--defined-only", prefix / "lib/libuttt.so.1")
    exports = [line.split()[2].partition("@@") for line in lines if " A " not in line]
    assert {name for name, _, _ in exports} == declared
    assert releases["uttt_game_outcome"] == "1.1"
    for name, _, version in exports:
        assert version == f"UTTT_{releases.get(name, '1.0')}"


def test_every_call_has_a_whole_page_and_no_page_is_left_over(root, prefix, declared, releases):
    examples = (root / "docs/c-examples.md").read_text()
    pages = {page.stem: page.read_text() for page in (prefix / "share/man/man3").iterdir()}
    assert {name for name, page in pages.items() if ".SH RETURN VALUE" in page} == declared
    for name in declared:
        sections = re.findall(r"^\.SH (.*)", pages[name], re.M)
        usual = ["NAME", "SYNOPSIS", "DESCRIPTION", "RETURN VALUE", "ERRORS"]
        optional = ["HISTORY"] * (name in releases) + ["EXAMPLES"] * (f"{name}(3)" in examples)
        assert sections == [*usual, *optional, "SEE ALSO"]
    for name in ("uttt_game_outcome", "uttt_language"):
        assert "was added in libuttt 1.1." in pages[name]


def test_the_calls_are_listed_by_topic_and_by_type(prefix, declared):
    def listed(text):
        return re.findall(r"^\.TP\n\\&\\fB(uttt_\w+)\\fR\(", text.partition(".SH CALLS")[2], re.M)

    page = (prefix / "share/man/man7/libuttt.7").read_text()
    calls = listed(page)
    assert (calls[0], sorted(calls[12:])) == ("uttt_game_new", sorted(declared))
    assert page.partition(".SH CALLS")[2].count("\n.SS ") > 10
    calls = listed((prefix / "share/man/man3/uttt_engine.3").read_text())
    assert {"uttt_engine_new", "uttt_engine_best_move"} <= set(calls)
    assert "uttt_game_new" not in calls


def test_pages_are_clean_and_refer_only_to_what_exists(prefix):
    pages = list((prefix / "share/man").glob("man*/*"))
    lint = subprocess.run(["mandoc", "-Tlint", *pages], capture_output=True, text=True)
    assert (lint.stdout, lint.returncode) == ("", 0)

    headers = "".join(header.read_text() for header in (prefix / "include/uttt").iterdir())
    for page in pages:
        text = page.read_text().replace(r"\-", "-")
        for name, section in re.findall(r"\\fB((?:lib)?uttt[\w-]*)\\fR\((\d)\)", text):
            assert (prefix / f"share/man/man{section}/{name}.{section}").exists(), page
        for constant in re.findall(r"\\fB(UTTT_\w+)\\fR", text):
            assert constant in headers or constant in BOTS_ENVIRONMENT, page


def test_the_commands_page_has_every_command_and_flag(root):
    sections = (root / "docs/command.md").read_text().split("\n### ")
    commands = build_parser()._subparsers._group_actions[0].choices
    for name, parser in commands.items():
        (section,) = [section for section in sections if section.startswith(f"uttt {name}\n")]
        for flag in set(re.findall(r"(?<![\w-])--[a-z-]+", parser.format_usage())):
            assert flag in section, f"uttt {name}"


@pytest.mark.parametrize(
    "compiler", [("cc", "-std=c99"), ("cc", "-std=c11"), ("c++", "-xc++", "-std=c++11")]
)
def test_each_header_stands_alone(compiler, prefix, build, tmp_path):
    strict = ["-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only", f"-I{prefix}/include"]
    for header in (prefix / "include/uttt").iterdir():
        source = tmp_path / "alone.c"
        source.write_text(f"#include <uttt/{header.name}>\n")
        subprocess.run([*compiler, *strict, source], check=True)
    source.write_text("#include <uttt.h>\nint main(void) { return !uttt_version(); }\n")
    assert subprocess.run([build(source, compiler)]).returncode == 0


def test_the_library_is_a_good_guest(prefix, root):
    imports = {
        re.split(r"[ @]", line.strip())[1] for line in symbols("-Du", prefix / "lib/libuttt.so")
    }
    assert "calloc" in imports
    assert not imports & {"abort", "exit", "__assert_fail", "stdout", "stderr", "printf", "puts"}
    assert not imports & {"rand", "setlocale", "strtod", "strtok", "malloc"}
    for source in (root / "lib").glob("**/*.c"):
        allocates = re.search(r"\b(calloc|realloc|aligned_alloc|strdup)\(", source.read_text())
        assert not allocates or source.name == "memory.c", source
