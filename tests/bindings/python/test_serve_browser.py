"""A lesson on `uttt serve`, in a real browser, with a device for each child."""

import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from serving import PATIENCE, Class, Server

import uttt

pytestmark = pytest.mark.slow

PHONE, PROJECTOR = {"width": 360, "height": 640}, {"width": 1024, "height": 768}
NAMES = ["Ann", "<i>Ben</i>", "María del Carmen Fernández", "Di", "Eve"]


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path / "classes.sqlite").start()
    yield server
    server.kill()


@pytest.fixture
def device():
    """Opens an address on a new device. Any script error or blocked style fails the test."""
    faults = []

    def watch(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_device(address, size):
        page = browser.new_context(viewport=size).new_page()
        page.set_default_timeout(1000 * PATIENCE)
        page.on("pageerror", faults.append)
        page.on("console", watch)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(address)
        return page

    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield open_device
        browser.close()
    assert faults == []


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def tap(page, move):
    page.locator(f'[data-square="{int(uttt.Move(move))}"]').click(force=True)


def play(x, o, moves):
    for ply, move in enumerate(moves.split()):
        page = (x, o)[ply % 2]
        expect(page.locator("#news")).to_contain_text("Your turn")
        tap(page, move)
        expect(page.locator("#news")).not_to_contain_text("Your turn")


def check_page(page):
    violations = Axe().run(page).response["violations"]
    assert [(it["id"], it["nodes"][0]["html"]) for it in violations] == []
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


def set_up_class(server, device):
    teacher = device(server.link, PROJECTOR)
    assert teacher.url == f"{server.origin}/teacher"
    teacher.get_by_label("The class's name").fill("4B")
    press(teacher, "Add a class")
    expect(teacher.locator("#register")).to_contain_text("Children: 0")
    teacher.get_by_label("Names").fill("\n".join(NAMES))
    teacher.get_by_role("button", name="Add the names").dblclick()
    expect(teacher.locator("summary")).to_have_text(NAMES)
    teacher.get_by_label("Rules").select_option("first-board")
    with teacher.expect_navigation():
        press(teacher, "Save")
    codes = Class(server, re.search(r"/class/\w+", teacher.url)[0]).codes
    return teacher, {name: device(f"{server.origin}/join/{codes[name]}", PHONE) for name in NAMES}


def test_a_tournament_goes_on_through_a_reload_and_a_restart(server, device):
    teacher, children = set_up_class(server, device)
    expect(teacher.locator(".online")).to_have_count(5)
    press(teacher, "Tournament", "link")
    teacher.get_by_label("Clock").select_option("15")
    press(teacher, "Pair round 1")
    seats = teacher.locator(".pairing .X, .pairing .O")
    expect(seats).to_have_count(4)
    x1, o1, x2, o2 = (children[name] for name in seats.all_inner_texts())

    play(x1, o1, "C/NW NW/C")
    tap(o1, "C/S")
    expect(o1.locator("#refusal")).to_contain_text("O must wait")
    for part in "uttt-board", "#news", "#choices":
        expect(x1.locator(part)).to_be_in_viewport(ratio=1)
    check_page(x1)
    x1.reload()
    play(x1, o1, "C/NE")
    play(x2, o2, "C/C")

    server.kill()
    expect(o1.locator("#offline")).to_be_visible()
    server.start()
    expect(o1.locator("#news")).to_contain_text("paused")
    expect(teacher.locator("#offline")).to_be_hidden()
    press(teacher, "Paused. Go on")
    play(o1, x1, "NE/C C/N")
    expect(x1.locator("#news")).to_contain_text("You win!")
    press(x1, "Look back at the game")
    expect(x1.frame_locator("iframe").locator("h1")).to_contain_text("against")

    press(teacher, "All boards", "link")
    expect(teacher.locator(".wall svg")).to_have_count(2)
    check_page(teacher)
    teacher.locator(".wall a").last.click()
    press(x2, "Offer a draw")
    press(o2, "Yes")
    expect(teacher.locator("#news")).to_contain_text("draw")

    press(teacher, "Tournament", "link")
    expect(teacher.locator("td b")).to_have_text(["1", "1", "½", "½", "0"])
    check_page(teacher)
    press(teacher, "Pair round 2")
    expect(x1.locator("dialog")).to_be_hidden()
    expect(x1.get_by_role("button", name="Resign")).to_be_visible()

    press(teacher, "Reports", "link")
    press(teacher, "Make the report")
    press(teacher, "Open the report", "link")
    expect(teacher.locator("section")).to_have_count(5)


def test_a_move_made_without_a_connection_arrives_once(server, device):
    teacher, children = set_up_class(server, device)
    ann, ben = children["Ann"], children["<i>Ben</i>"]
    press(ann, "<i>Ben</i>")
    check_page(ben)
    press(ben, "Yes")
    expect(ann.locator("uttt-board")).to_be_visible()
    expect(ben.locator("uttt-board")).to_be_visible()
    x, o = (ann, ben) if "Your turn" in ann.locator("#news").inner_text() else (ben, ann)
    server.kill()
    expect(x.locator("#offline")).to_be_visible()
    tap(x, "C/C")
    server.start()
    play(o, x, "C/N")
    press(x, "Resign")
    expect(o.locator("#news")).to_contain_text("You win!")

    press(teacher, "Question", "link")
    press(teacher, "Put this puzzle to the class")
    puzzle = uttt.coach.puzzle("win-board", rules="first-board", seed=1)
    expect(ann.locator("#news")).to_contain_text(puzzle.question)
    tap(ann, puzzle.move)
    expect(teacher.locator("#asked")).to_contain_text("Answers so far: 1.")
    press(teacher, "Show the answer")
    expect(ann.locator("#news")).to_contain_text("Well done!")
    check_page(teacher)
