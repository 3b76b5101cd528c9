"""The widget in JupyterLab, in a real browser. One server and one kernel serve all the tests."""

import io
import json
import os
import secrets
import shutil
import subprocess
import sys
import time

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from pseudo_language import assert_translated, pseudo_language

import uttt

pytestmark = pytest.mark.slow

PATIENCE = 240  # seconds; only a failure waits this long

SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}

RUN_CELL = """async ([source, alone]) => {
    const notebook = jupyterapp.shell.currentWidget.content;
    const cells = notebook.model.sharedModel;
    const before = cells.cells.length;
    cells.addCell({ cell_type: "code", source });
    if (alone) cells.deleteCellRange(0, before);
    notebook.activeCellIndex = cells.cells.length - 1;
    await jupyterapp.commands.execute("notebook:run-cell");
    return cells.cells.at(-1).toJSON().outputs;
}"""

WORDS = """parts => parts.flatMap((part) => [
    part.children.length ? "" : part.textContent, part.ariaLabel ?? "", part.ariaValueText ?? ""
])"""

CUT = """parts => parts
    .filter((part) => part.clientWidth > 1 && part.scrollWidth > part.clientWidth + 1)
    .map((part) => part.outerHTML)"""

KERNEL_IS_READY = """() => {
    const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
    return kernel?.connectionStatus === "connected" && kernel.status === "idle";
}"""


@pytest.fixture(scope="module")
def notebook_url(tmp_path_factory):
    home = tmp_path_factory.mktemp("jupyter")
    kernel = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(nbformat.v4.new_notebook(metadata={"kernelspec": kernel}), home / "test.ipynb")
    for plugin, settings in SETTINGS.items():
        path = home / "config/lab/user-settings/@jupyterlab" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(settings))
    token = secrets.token_hex()
    environment = os.environ | {
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "JUPYTER_TOKEN": token,
        "IPYTHONDIR": str(home / "ipython"),
    }
    options = [
        "--ip=127.0.0.1",
        "--port=0",
        "--no-browser",
        "--allow-root",
        "--expose-app-in-browser",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        "--ServerApp.jpserver_extensions=jupyter_lsp=False",
    ]
    command = [sys.executable, "-m", "jupyterlab", *options]
    with subprocess.Popen(command, cwd=home, env=environment) as server:
        try:
            yield f"http://127.0.0.1:{port_of(server, home)}/doc/tree/test.ipynb?token={token}"
        finally:
            server.terminate()


def port_of(server, home):
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        try:
            return json.loads((home / f"runtime/jpserver-{server.pid}.json").read_text())["port"]
        except (FileNotFoundError, json.JSONDecodeError):
            time.sleep(0.1)
    pytest.fail("JupyterLab did not start")


class Lab:
    def __init__(self, page):
        self.page = page

    def run(self, source, *, alone=False):
        """Run a new cell, and return what it printed."""
        outputs = self.page.evaluate(RUN_CELL, [source, alone])
        assert [output for output in outputs if output["output_type"] == "error"] == []
        return "".join(output.get("text", "") for output in outputs).strip()

    def show(self, source):
        """Replace all cells by one that shows a board."""
        self.run(source, alone=True)
        return Widget(self.page.locator(".uttt-widget").first)

    def set_theme(self, name):
        self.page.evaluate(
            "theme => jupyterapp.commands.execute('apputils:change-theme', { theme })", name
        )
        expect(self.page.locator("body")).to_have_attribute("data-jp-theme-name", name)
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)


class Widget:
    def __init__(self, root):
        self.root = root
        self.status = root.locator(".uttt-status")
        self.note = root.locator(".uttt-note")
        self.count = root.locator(".uttt-count")
        self.caption = root.locator(".preview .caption")
        expect(self.status).to_be_visible()

    def square(self, move):
        return self.root.locator(f'[data-square="{int(uttt.Move(move))}"]')

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def click_illegal(self, move):
        self.square(move).hover()
        expect(self.square(move)).to_be_disabled()
        self.square(move).click(force=True)

    def framed_board(self):
        """Find the board whose middle square is in the middle of the preview's frame."""
        x, y = middle(self.root.locator(".preview .frame"))
        near = pytest.approx((x, y), abs=2)
        return next(b for b in range(9) if middle(self.square(uttt.Move(board=b, cell=4))) == near)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture(scope="module")
def page(notebook_url):
    chromium = shutil.which("chromium")
    assert chromium, "these tests need chromium on the PATH"
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1300, "height": 1300}, has_touch=True)
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(notebook_url)
        page.wait_for_function(KERNEL_IS_READY)
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)
        Lab(page).run("import uttt\nfrom uttt.widget import Board")
        yield page
        browser.close()


@pytest.fixture
def lab(page):
    page.mouse.move(0, 0)
    return Lab(page)


def test_clicks_and_cells_change_one_game(lab):
    board = lab.show("game = uttt.Game()\nBoard(game)")
    board.square("C/NW").click()
    expect(board.status).to_have_text("O must play in the top left board.")
    board.square("NW/SE").tap()
    expect(board.count).to_have_text("2 / 2")
    assert lab.run("print(*game.moves)") == "C/NW NW/SE"

    lab.run("game.play('SE/C')")
    label = "bottom right board, centre cell: X, the last move"
    expect(board.square("SE/C")).to_have_accessible_name(label)
    board.button("Undo").click()
    expect(board.count).to_have_text("2 / 2")
    assert lab.run("print(*game.moves)") == "C/NW NW/SE"


def test_an_illegal_click_is_explained(lab):
    board = lab.show("game = uttt.loads('C/NW')\nBoard(game)")
    board.click_illegal("SE/SE")
    expect(board.note).to_have_text(uttt.loads("C/NW").explain("SE/SE"))
    board.square("NW/C").click()
    expect(board.note).to_be_empty()
    assert lab.run("print(*game.moves)") == "C/NW NW/C"


def test_pointing_shows_where_a_move_sends_the_opponent(lab):
    board = lab.show("Board(uttt.loads('C/NW NW/C C/N N/C C/NE NE/SW'))")
    board.square("SW/E").hover()
    expect(board.caption).to_have_text("Reply goes here")
    assert board.framed_board() == 5
    board.square("SW/C").hover()
    expect(board.caption).to_contain_text("Free move")
    board.square("SE/C").hover()
    expect(board.root.locator(".preview *")).to_have_count(0)


def test_the_keyboard_alone_plays(lab):
    board = lab.show("game = uttt.Game()\nBoard(game)")
    keyboard = lab.page.keyboard
    board.button("Undo").focus()
    for key, move in [("Shift+Tab", "C/C"), ("ArrowUp", "C/N"), ("ArrowLeft", "C/NW")]:
        keyboard.press(key)
        expect(board.square(move)).to_be_focused()
    assert board.framed_board() == 0
    keyboard.press("Enter")
    expect(board.count).to_have_text("1 / 1")
    expect(board.square("C/NW")).to_be_focused()

    for key, move in [
        ("Home", "W/NW"),
        ("ArrowLeft", "W/NW"),
        ("Control+End", "SE/SE"),
        ("ArrowDown", "SE/SE"),
        ("PageDown", "NW/NW"),
        ("PageUp", "NW/SE"),
    ]:
        keyboard.press(key)
        expect(board.square(move)).to_be_focused()
    keyboard.press("Space")
    expect(board.count).to_have_text("2 / 2")
    keyboard.press("Tab")
    expect(board.button("Undo")).to_be_focused()
    assert lab.run("print(*game.moves)") == "C/NW NW/SE"


def test_a_whole_game_against_the_engine(lab):
    board = lab.show("game = uttt.Game(rules='first-board')\nBoard(game)")
    board.root.get_by_label("Opponent").select_option("Engine, level 2")
    expect(board.root.locator(".uttt-players .uttt-O")).to_contain_text("Engine, level 2")
    legal = board.root.locator('[data-square][aria-disabled="false"]')
    while legal.count():
        before = board.count.inner_text()
        legal.first.click()
        expect(board.count).not_to_have_text(before)
        expect(board.status).not_to_contain_text("thinking")
    assert lab.run("print(game.is_over, game.status)") == f"True {board.status.inner_text()}"
    board.button("Play again").click()
    expect(board.count).to_have_text("0 / 0")


def test_hints_come_in_steps(lab):
    board = lab.show("puzzle = uttt.coach.puzzle('win-in-1')\nBoard(puzzle.game)")
    steps = uttt.coach.hint(uttt.coach.puzzle("win-in-1").game).steps
    for number, step in enumerate(steps, 1):
        board.button("Hint" if number == 1 else "Next hint").click()
        expect(board.root.locator(".uttt-hint")).to_have_text(f"Hint {number} of 3: {step}")


def test_stepping_through_a_game(lab):
    board = lab.show("game = uttt.loads('C/C C/NW NW/SE SE/C')\nBoard(game)")
    board.button("Previous move").click()
    expect(board.status).to_have_text("O must play in the bottom right board.")
    board.root.get_by_role("slider").press("Home")
    expect(board.count).to_have_text("0 / 4")
    board.button("Next move").click()
    expect(board.count).to_have_text("1 / 4")
    expect(board.root.get_by_role("slider")).to_have_value("1")
    assert lab.run("print(len(game.moves))") == "4"
    board.button("Play from here").click()
    expect(board.count).to_have_text("1 / 1")
    expect(board.root.locator("[data-square]:focus")).to_have_count(1)
    board.root.get_by_label("Line of play").select_option("Line 1: up to move 4")
    expect(board.count).to_have_text("4 / 4")


def test_boards_on_one_page_keep_apart(lab):
    first = lab.show("game = uttt.Game()\ndisplay(Board(game), Board(), Board(game, width=200))")
    other, twin = (Widget(lab.page.locator(".uttt-widget").nth(n)) for n in (1, 2))
    first.square("C/C").click()
    expect(twin.count).to_have_text("1 / 1")
    first.square("C/N").hover()
    expect(lab.page.locator(".preview .caption")).to_have_count(1)
    expect(other.count).to_have_text("0 / 0")


def test_names_and_comments_stay_text(lab):
    text = '<img src="data:," onerror="window.ran = 1"> & Zoë'
    board = lab.show(
        f"game = uttt.Game()\ngame.tags['X'] = {text!r}\ngame.add_comment({text!r})\nBoard(game)"
    )
    expect(board.root.locator(".uttt-X bdi")).to_have_text(text)
    expect(board.root.locator(".uttt-comments")).to_have_text(text)
    expect(board.root.locator("img")).to_have_count(0)


def test_each_comment_runs_in_its_own_direction(lab):
    board = lab.show("Board(uttt.loads('C/C {C/C מהלך טוב} {דן should block}'))")
    comments = board.root.locator(".uttt-comments > *")
    expect(comments.first).to_have_css("direction", "rtl")
    expect(comments.last).to_have_css("direction", "ltr")


def test_it_fits_a_phone(lab):
    board = lab.show("b = Board(uttt.loads('C/C'))\nb.ply = 0\nb.layout.width = '320px'\nb")
    card = board.root.locator(".uttt-card")
    assert card.evaluate("card => card.scrollWidth") == 320
    picture = board.root.locator(".picture svg").bounding_box()
    assert (picture["width"], picture["height"]) == (300, 300)
    assert middle(board.square("C/C")) == pytest.approx(
        (picture["x"] + 150, picture["y"] + 150), abs=1
    )


def test_a_language_twice_as_long_leaves_no_english_and_nothing_cut(lab):
    language = f"uttt.Language('x-pseudo', {pseudo_language().texts!r})"
    board = lab.show(
        f"b = Board(uttt.loads('C/C C/N', language={language}), uttt.Engine(level=1))\n"
        "b.layout.width = '360px'\nb"
    )
    for name in ("undo", "hint"):
        board.root.locator(f"[name={name}]").click()
    expect(board.root.locator(".uttt-hint")).not_to_be_empty()
    board.square("NW/NW").hover()
    expect(board.caption).to_be_visible()
    parts = board.root.locator("*:not(style)")
    assert_translated(" ".join(parts.evaluate_all(WORDS)))
    assert parts.evaluate_all(CUT) == []


def test_it_follows_the_theme_and_is_accessible_in_both(lab):
    board = lab.show(
        "b = Board(uttt.loads('C/NW NW/C C/N N/C C/NE NE/SW'))\nb.layout.width = '760px'\nb"
    )
    board.button("Previous move").click()
    board.button("Hint").click()
    expect(board.button("Next hint")).to_be_visible()
    for theme in ("dark", "light"):
        lab.set_theme(f"JupyterLab {theme.title()}")
        expect(board.root).to_have_attribute("data-theme", theme)
        board.square("NE/S").hover()
        report = Axe().run(lab.page, context=".uttt-widget")
        assert report.violations_count == 0, report.generate_report()


def test_a_still_puzzle_follows_the_notebooks_theme(lab):
    lab.run("uttt.coach.puzzle('win-board')", alone=True)
    lab.page.locator(".jp-OutputArea summary").click()
    pictures = lab.page.locator(".jp-OutputArea").get_by_role("img")
    expect(pictures).to_have_count(2)
    for theme in ("dark", "light"):
        lab.set_theme(f"JupyterLab {theme.title()}")
        for picture in pictures.all():
            shot = Image.open(io.BytesIO(picture.screenshot())).convert("RGB")
            _, commonest = max(shot.getcolors(shot.width * shot.height))
            assert f"#{bytes(commonest).hex()}" == uttt.palette(theme)["paper"]
