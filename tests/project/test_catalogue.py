"""The catalogue is good gettext, holds just what the code says, and compiles a translation in."""

import json
import re
import shutil
import subprocess
import sys

import pytest

import uttt

MUST_PLAY = 'msgid "{player} must play in the {board} board."\nmsgstr ""'
PROGRAM = """
#include <stdio.h>
#include <uttt/language.h>
int main(void)
{
    const uttt_language *language = uttt_language_find("CY");
    puts(uttt_language_text(language, "status.must-play"));
    puts(uttt_language_text(language, "illegal.game-over"));
}
"""


def sources(root, *patterns):
    paths = [path for pattern in patterns for path in root.glob(pattern)]
    return "".join(path.read_text("utf-8") for path in paths if "node_modules" not in path.parts)


SCRIPTS = (
    "bindings/**/*.py",
    "bindings/**/*.html",
    "bindings/**/*.[jt]s",
    "examples/**/src/**/*.ts*",
    "examples/classroom/build.js",
)
CATALOGUES = ("lib/words/po", "bindings/python/po", "examples/classroom/po")


@pytest.fixture(scope="module")
def words(root):
    """The texts in each folder, by language and id."""
    script = [sys.executable, "-B", root / "tools/generate/own_words.py"]
    return [json.loads(subprocess.check_output([*script, root / it])) for it in CATALOGUES]


@pytest.fixture(scope="module")
def ids(words):
    return {id for folder in words for id in folder["en"]}


def test_each_owner_has_its_own_words_in_every_language(words):
    library, command, app = ({id.split(".")[0] for id in folder["en"]} for folder in words)
    assert (command, app, library & {"app", "command"}) == ({"command"}, {"app"}, set())
    assert all(tuple(folder) == uttt.LANGUAGES for folder in words)
    for language in uttt.LANGUAGES:
        assert language.texts == words[0][language] | words[1][language]


def test_every_message_is_used(root, ids):
    constants = set(re.findall(r"MESSAGE_\w+", sources(root, "lib/**/*.[ch]")))
    scripts = sources(root, *SCRIPTS)
    literals = set(re.findall(r"""["'`]([a-z]+\.[a-z0-9.-]+)["'`]""", scripts))
    templates = re.findall(r"""["`]([a-z]+\.[a-z.-]*(?:\$?\{[^}]*\}[a-z.-]*)+)["`]""", scripts)
    patterns = [re.sub(r"\$?\{[^}]*\}", "[a-z0-9.-]+", template) for template in templates]
    unused = [
        id
        for id in ids
        if "MESSAGE_" + re.sub("[.-]", "_", id).upper() not in constants
        and id not in literals
        and not any(re.fullmatch(pattern, id) for pattern in patterns)
    ]
    assert unused == []


def test_every_id_that_a_script_names_exists(root, ids):
    scripts = sources(root, *SCRIPTS)
    named = set(re.findall(r"""say\(\s*["']([a-z0-9.-]+)["']""", scripts))
    assert len(named) > 10
    assert named - ids == set()


@pytest.fixture
def translate(root, tmp_path):
    """Start a translation as a translator would, fill one message in, and run the generator."""
    folder = shutil.copytree(root / "lib/words/po", tmp_path / "po")
    template = subprocess.check_output(["msgcat", "--use-first", *folder.glob("*.pot")], text=True)

    def translate(old, new):
        assert old in template
        (folder / "cy.po").write_text(template.replace(old, new), "utf-8")
        generator = [sys.executable, "-B", root / "tools/generate/words.py", folder, tmp_path]
        return subprocess.run(generator, capture_output=True, text=True)

    return translate


def test_a_po_file_is_compiled_in(translate, root, tmp_path):
    done = translate(MUST_PLAY, MUST_PLAY + '\n"{board}: \\"ŵ\\" "\n"{player}??!"')
    assert done.returncode == 0, done.stderr
    subprocess.run(
        ["msgfmt", "--check-format", "-o", "cy.mo", "po/cy.po"], cwd=tmp_path, check=True
    )
    (tmp_path / "main.c").write_text(PROGRAM)
    parts = ("words/built_in", "words/catalogue", "words/language", "base/memory", "base/unicode")
    code = ["main.c", *root.glob("lib/words/areas/*.c"), *(root / f"lib/{it}.c" for it in parts)]
    includes = ["-I.", f"-I{root}/include", f"-I{root}/lib"]
    subprocess.run(["cc", "-std=c11", *includes, *code], cwd=tmp_path, check=True)
    output = subprocess.check_output([tmp_path / "a.out"], encoding="utf-8")
    assert output.splitlines() == ['{board}: "ŵ" {player}??!', "The game is over."]


@pytest.mark.parametrize(
    ("new", "complaint"),
    [
        (MUST_PLAY + '\n"{bwrdd}"', "status.must-play has no argument {bwrdd}"),
        (MUST_PLAY.replace("must", "shall"), "status.must-play is out of date"),
        (MUST_PLAY.replace("msgstr", "msgstr[0]"), "expected an id, a msgid and a msgstr"),
    ],
)
def test_a_bad_translation_stops_the_build(translate, new, complaint):
    done = translate(MUST_PLAY, new)
    assert (done.returncode, complaint in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("english", "typed", "complaint"),
    [
        ("top, top middle", "Dé-Ábajo", "'de abajo' names n, but it already is s"),
        ("left, middle left", "O", "'o' could be taken for compass letters"),
        ("{cell} cell of the {board} board|{board} board, {cell} cell", "{cell}", "needs one"),
    ],
)
def test_a_name_that_could_be_misread_stops_the_build(translate, english, typed, complaint):
    entry = f'msgid "{english}"\nmsgstr ""'
    done = translate(entry, f'{entry}\n"{typed}"')
    assert (done.returncode, complaint in done.stderr) == (1, True), done.stderr


def shortcomings(root, path):
    script = [sys.executable, "-B", root / "tools/generate/catalogue.py", path]
    done = subprocess.run(script, capture_output=True, text=True)
    assert done.returncode == bool(done.stderr)
    return done.stderr


@pytest.mark.parametrize("code", uttt.LANGUAGES[1:])
@pytest.mark.parametrize("folder", CATALOGUES)
def test_a_built_in_language_is_complete(root, folder, code):
    assert shortcomings(root, root / folder / f"{code.replace('-', '_')}.po") == ""


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (r"(?s).*", "", "is missing or fuzzy"),
        (r"msgstr .*", 'msgstr ""', "is missing or fuzzy"),
        (r"msgctxt", "#, fuzzy\nmsgctxt", "is missing or fuzzy"),
        (r"msgstr .*", 'msgstr "{player}."', "lacks {board}"),
        (r"msgstr .*", 'msgstr "{player} {board} {cell}."', "has no argument {cell}"),
    ],
)
def test_an_incomplete_language_would_be_noticed(root, tmp_path, old, new, complaint):
    path = shutil.copytree(root / "lib/words/po", tmp_path / "po") / "fr.po"
    entries = path.read_text("utf-8").split("\n\n")
    spoilt = [re.sub(old, new, it) if '"status.must-play"' in it else it for it in entries]
    path.write_text("\n\n".join(spoilt), "utf-8")
    assert f"fr.po: status.must-play {complaint}" in shortcomings(root, path)


@pytest.mark.parametrize("code", ["de", "es", "fr", "zh"])
@pytest.mark.parametrize("folder", CATALOGUES)
def test_a_translation_says_that_it_is_not_reviewed(root, folder, code):
    notice = "# Translated by a language model, and not reviewed by a native speaker."
    assert notice in (root / folder / f"{code}.po").read_text("utf-8")
