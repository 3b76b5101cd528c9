"""`uttt serve`, through its connections. test_serve_browser.py has the pages themselves."""

import ast
import io
import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

import uttt
from uttt import Move

pytest.importorskip("uvicorn", reason="the platform's wheels are tested without the extra serve")
from serving import Class, Server
from websockets.exceptions import ConnectionClosed, InvalidStatus

SAMPLE = Path(__file__).parents[2] / "data/saved/classes-1.sql"
X_WINS_FIRST_BOARD = "C/NW NW/C C/NE NE/C C/N"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("serve") / "classes.sqlite").start()
    yield server
    server.kill()


@pytest.fixture
def own_server(tmp_path):
    server = Server(tmp_path / "classes.sqlite").start()
    yield server
    server.kill()


def by_side(*pages):
    """X and O, of two children who have just been seated."""
    return sorted(pages, key=lambda page: "Your turn" not in page.look())


def start_game(group, minutes="0", names=("Ann", "Ben")):
    one, other = map(group.child, names)
    assert one.do("challenge", child=group.id_of(names[1]), minutes=minutes) == ""
    assert other.do("accept", child=group.id_of(names[0])) == ""
    return by_side(one, other)


def play(x, o, moves):
    for ply, move in enumerate(moves.split()):
        assert (x, o)[ply % 2].tap(Move(move)) == ""


def games_of(group):
    return list(uttt.load_all(io.BytesIO(group.get("games.uttt").encode())))


def first_board_class(server, names):
    group = server.add_class(names)
    settings = {"name": "4B", "language": "en", "rules": "first-board", "challenges": "1"}
    assert group.page("children").do("settings", **settings) == ""
    return group


def test_the_server_uses_only_public_names():
    public = {"uttt": {*uttt.__all__, "coach"}, "coach": set(uttt.coach.__all__)}
    files = list(Path(uttt.__file__).with_name("_server").glob("*.py"))
    assert len(files) > 5
    for node in (node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("uttt"):
            assert node.module == "uttt"
            assert {it.name for it in node.names} <= public["uttt"]
        elif isinstance(node, ast.ImportFrom):
            assert node.level <= 1
        elif isinstance(node, ast.Import):
            assert not any(it.name.startswith("uttt.") for it in node.names)
        elif isinstance(node, ast.Attribute):
            owner = getattr(node.value, "id", "")
            assert node.attr in public.get(owner, {node.attr})
            assert owner == "self" or not node.attr.startswith("_")


def test_without_the_extra_it_says_what_to_install():
    script = (
        "import sys, uttt._commands as c; sys.modules['uvicorn'] = None; exit(c.main(['serve']))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8")
    assert done.returncode == 1
    assert 'pip install "libuttt[serve]"' in done.stderr


def test_it_listens_on_loopback_and_says_how_to_let_the_room_in(server):
    listening = psutil.Process(server.process.pid).net_connections()
    assert {it.laddr.ip for it in listening} == {"127.0.0.1"}
    assert "--host" in server.greeting
    assert sys.platform == "win32" or server.data.stat().st_mode & 0o077 == 0


def test_a_child_moves_only_their_own_side_and_a_repeated_move_counts_once(server):
    group = server.add_class("Ann, Ben, Cy")
    x, o = start_game(group)
    first = x.news["tap"] | {"square": "40"}
    assert "O must wait" in o.do(**first)
    assert group.child("Cy").do(**first)
    assert x.do(**first) == x.do(**first) == ""
    assert o.do(**first)
    assert x.do(**first | {"square": "30"})
    assert "centre board" in o.tap(0)
    assert o.tap(Move("C/N")) == x.do(**first) == ""
    assert games_of(group)[0].moves == [Move("C/C"), Move("C/N")]


def test_a_draw_is_offered_declined_and_agreed(server):
    group = server.add_class("Ann, Ben")
    x, o = start_game(group)
    assert "not offered" in o.decide("accept")
    assert x.decide("offer") == ""
    assert "offers a draw" in o.look()
    assert o.decide("decline") == ""
    assert "have offered" not in x.look()
    assert x.decide("offer") == o.decide("accept") == ""
    assert (games_of(group)[0].result, games_of(group)[0].termination) == ("draw", "agreement")
    assert "over" in x.tap(40)


def test_the_computer_replies_and_is_left_out_of_the_report(server):
    group = server.add_class("<b>Ann</b>\nBen")
    ann = group.child("<b>Ann</b>")
    assert ann.do("computer", level="2", minutes="0") == ann.tap(40) == ""
    ann.wait_for("Your turn")
    assert ann.decide("offer")
    assert ann.decide("resign") == ""
    review = f"/review/{ann.news['tap']['game']}"
    assert "Computer 2" in server.get(review, group.cookie("<b>Ann</b>"))[1]
    assert server.get(review, group.cookie("Ben"))[0] == server.get(review)[0] == 404

    reports = group.page("reports")
    reports.do("report")
    reports.wait_for("Open the report")
    assert re.findall("<bdi>(.*?)</bdi>", group.get("report")) == ["&lt;b&gt;Ann&lt;/b&gt;"]
    assert "<b>Ann" not in json.dumps(ann.regions) + group.get("cards")


def test_a_tournament_enters_its_results_and_the_teacher_overrules_them(server):
    group = first_board_class(server, "Ann, Ben, Cy, Di, Eve")
    children = {name: group.child(name) for name in group.codes}
    teacher = group.page("tournament")
    assert teacher.do("start", name="Cup", minutes="0") == teacher.do("take-back", round="1") == ""
    assert teacher.do("pair", round="1") == teacher.do("pair", round="1") == ""
    x1, o1, x2, o2 = re.findall(r'class="[XO]"[^>]*><bdi>(\w+)', teacher.regions["round"])
    assert sum("You rest this round" in child.look() for child in children.values()) == 1

    play(children[x1], children[o1], X_WINS_FIRST_BOARD)
    play(children[x2], children[o2], "C/C")
    assert "every result" in teacher.do("pair", round="2")
    assert "has moved" in teacher.do("take-back", round="1")
    assert teacher.do("end")
    assert f"{x1} 1 " in teacher.look()

    assert group.page("children").do("present", child=group.id_of(o2), present="0") == ""
    assert f"{x2} 1 " in teacher.look()
    assert children[x2].look()
    assert not children[x2].news["tap"]
    assert teacher.do("result", round="1", table="2", result="ongoing") == ""
    assert children[o2].tap(Move("C/N")) == ""
    assert teacher.do("result", round="1", table="2", result="unplayed") == ""
    assert teacher.do("result", round="1", table="1", result="O") == ""
    assert f"{o1} 1 " in teacher.look()
    assert f"{x1} 0 " in teacher.look()

    assert teacher.do("pair", round="2") == ""
    playing = [name for name, child in children.items() if child.look() and child.news["tap"]]
    assert set(playing) == set(children) - {o2}
    assert [(game.tags["Event"], game.result) for game in games_of(group)] == [
        ("Cup", "X"),
        ("Cup", "ongoing"),
    ]


def test_a_game_waits_for_a_round_a_question_or_a_pause(server):
    group = server.add_class("Ann, Ben")
    x, o = start_game(group, minutes="5")
    play(x, o, "C/C")
    own, teacher = o.news["tap"]["game"], group.page("tournament")
    assert teacher.do("pause", paused="1") == ""
    assert "paused" in o.look()
    assert o.news["view"] is None
    assert "data-runs" not in o.regions["players"]
    assert "paused" in o.do("move", game=own, ply="1", square="30")
    teacher.do("pause", paused="0")

    teacher.do("start", name="Cup", minutes="0")
    x.decide("resign")
    x.do("leave", game=x.news["tap"]["game"])
    assert "paused" in x.look()
    o.look()
    o.do("leave", game=o.news["tap"]["game"])
    assert o.news["tap"]["game"] == own
    assert "data-runs" in o.regions["players"]


def test_answers_arrive_as_a_heat_map(server):
    group = server.add_class("Ann, Ben, Cy")
    children, teacher = [group.child(name) for name in group.codes], group.page("question")
    assert "centre board" in teacher.do("position", position="C/C N/N")
    assert teacher.do("position", position='[Puzzle "win-board"] C/NW NW/C C/NE NE/C') == ""
    assert "centre board" in children[0].tap(0)
    for child, move in zip([*children, children[2]], ["C/N", "C/S", "C/E", "C/N"], strict=True):
        assert child.tap(Move(move)) == ""
    assert "Answers so far: 3" in teacher.look()
    assert "star" not in children[1].news["view"]["svg"]
    game = uttt.loads("C/NW NW/C C/NE NE/C")
    assert teacher.news["view"]["svg"] == game.to_svg(heat={"C/N": 2, "C/S": 1}, heat_values=True)

    teacher.do("stage", stage="answered")
    assert "Well done" in children[0].look()
    assert "does not make three" in children[1].look()
    assert "Right answers: 2" in teacher.look()
    assert re.findall("<bdi>(.*?)</bdi>", teacher.regions["earlier"]) == ["Ben"]
    assert teacher.do("puzzle", kind="block", difficulty="hard", seed="7") == ""
    assert uttt.coach.puzzle("block", "hard", seed=7).question in children[0].look()


def test_a_child_reaches_nothing_of_the_teachers(server):
    group = server.add_class("Ann, Ben")
    cookie, ann = group.cookie("Ann"), group.child("Ann")
    for page in ["children", "cards", "games.uttt", "report", "review/1", "wall"]:
        assert server.get(f"{group.path}/{page}", cookie)[0] == 403
    assert server.get("/teacher", cookie)[0] == server.get("/teacher/guess")[0] == 403
    with pytest.raises(ConnectionClosed):
        server.open(f"{group.path}/children", cookie)
    assert ann.do("pause", paused="1")
    assert ann.do("delete", name="4B")
    assert group.codes["Ben"] not in server.get("/", cookie)[1] + json.dumps(ann.regions)


def test_the_first_page_is_in_the_browsers_language(server):
    spoken = {"it,de-AT;q=0.9": "de", "zh-TW,zh;q=0.9,fr;q=0.8": "fr", "zh-CN,en": "zh", "*": "en"}
    for asked, code in spoken.items():
        assert f'<html lang="{code}"' in server.get("/", languages=asked)[1]


def test_other_sites_change_nothing(server):
    form, other = {"name": "Theirs", "language": "en"}, "http://127.0.0.1:1"
    assert server.get("/teacher", server.teacher, form, origin=other)[0] == 403
    assert "Theirs" not in server.get("/teacher", server.teacher)[1]
    with pytest.raises(InvalidStatus):
        server.open(f"{server.add_class('Ann').path}/children", server.teacher, origin=other)
    assert "unsafe" not in server.get("/")[2]["content-security-policy"]


def test_a_replaced_card_stops_working_on_every_device(server):
    group = server.add_class("Ann")
    code, cookie, ann = group.codes["Ann"], group.cookie("Ann"), group.child("Ann")
    assert server.get("/join", form={"code": f" {code.lower()} "})[0] == 303
    group.page("children").do("card", child=group.id_of("Ann"))
    with pytest.raises(ConnectionClosed):
        ann.wait_for("nothing")
    assert server.get(f"/join/{code}")[0] == 403
    assert "Type the code" in server.get("/", cookie)[1]
    assert "Ann" in group.child("Ann").look()


def test_bad_and_oversized_input_is_refused_by_name(server):
    group = server.add_class("Ann, Ben")
    teacher, ann = group.page("children"), group.child("Ann")
    assert "200 children" in teacher.do("add", names="Sam\n" * 199)
    assert "80 characters" in teacher.do("add", names="Cy\n" + "a" * 81)
    assert "15000 characters" in teacher.do("add", names="a" * 15_001)
    for fields in {"names": 5}, {"names": "\ud800"}, {"names": "a\0"}:
        assert "did not understand" in teacher.do("add", **fields)
    for junk in "[" * 50_000, "7", b"\xff":
        ann.socket.send(junk)
    assert "cannot start" in ann.do("challenge", child=group.id_of("Ann"), minutes="0")
    assert server.get("/join", form={"code": "a" * 3000})[0] == 413
    assert list(group.codes) == ["Ann", "Ben"]
    for _ in range(100):
        ann.socket.send('{"act": "ping"}')
    assert "too much at once" in ann.do("computer", level="1", minutes="0")


def test_a_child_is_renamed_at_any_time_and_removed_until_they_have_played(server):
    group = server.add_class("Ann, Ben, Name")
    teacher = group.page("children")
    play(*start_game(group), "C/C")
    assert teacher.do("remove", child=group.id_of("Name")) == ""
    assert "has played" in teacher.do("remove", child=group.id_of("Ann"))
    assert teacher.do("rename", child=group.id_of("Ann"), name="ben") == ""
    assert (
        {games_of(group)[0].tags[side] for side in "XO"} == set(group.codes) == {"Ben", "ben (2)"}
    )


def test_codes_cannot_be_found_by_trying(own_server):
    code = own_server.add_class("Ann").codes["Ann"]
    assert [own_server.get(f"/join/AAAA{it}")[0] for it in range(11)] == [403] * 10 + [429]
    assert own_server.get(f"/join/{code}")[0] == 429


def clocks(page):
    page.look()
    return [float(it) for it in re.findall('data-seconds="(.*?)"', page.regions["players"])]


def test_after_a_kill_every_game_is_back_and_paused(own_server):
    group = own_server.add_class("Ann, Ben")
    play(*start_game(group, minutes="5"), "C/C C/N N/C")
    cookie, link, [game] = group.cookie("Ann"), own_server.link, games_of(group)
    own_server.kill()
    ann = own_server.start().open("/", cookie)
    assert own_server.link == link
    assert "paused" in ann.look()
    assert clocks(ann) == pytest.approx(
        [300 - game.move_times[2], 300 - game.move_times[1]], abs=0.11
    )
    group.page("wall").do("pause", paused="0")
    assert ann.look()
    assert ann.news["tap"]["ply"] == "3"

    command = [sys.executable, "-m", "uttt", "serve", "--port=0", f"--data={own_server.data}"]
    second = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)
    assert second.returncode == 1
    assert "another uttt serve" in second.stderr


def test_a_copy_of_the_file_alone_is_whole_however_the_server_ended(own_server, tmp_path):
    own_server.add_class("Ann, Ben", name="Year 4")
    own_server.kill()
    own_server.data = shutil.copy(own_server.data, tmp_path / "backup.sqlite")
    assert "Year 4" in own_server.start().get("/teacher", own_server.teacher)[1]


def test_a_flag_falls_with_nobody_looking(own_server):
    group = own_server.add_class("Ann, Ben")
    play(*start_game(group, minutes="3"), "C/C")
    own_server.kill()
    with closing(sqlite3.connect(own_server.data)) as database, database:
        [(record,)] = database.execute("SELECT record FROM games")
        shorter = re.sub(r'OClock "[^"]*"', 'OClock "0:00:00.1"', record)
        database.execute("UPDATE games SET record = ?", [shorter])
    own_server.start()
    wall = group.page("wall")
    wall.do("pause", paused="0")
    wall.wait_for("O ran out of time")
    assert games_of(group)[0].termination == "time"


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on another process's files")
def test_a_full_disk_refuses_the_move_and_says_so(own_server):
    group = own_server.add_class("Ann, Ben")
    x, o = start_game(group, minutes="5")
    play(x, o, "C/C")
    process = psutil.Process(own_server.process.pid)
    limits = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, limits[1]))
    assert "could not be saved" in o.tap(Move("C/N"))
    assert "paused" in x.look()
    assert len(games_of(group)[0].moves) == 1

    process.rlimit(psutil.RLIMIT_FSIZE, limits)
    assert group.page("wall").do("pause", paused="0") == o.tap(Move("C/S")) == ""
    assert games_of(group)[0].last_move == Move("C/S")


def test_a_deleted_class_leaves_no_trace(own_server):
    group, other = own_server.add_class("Zacharias, Ben", "Owls"), own_server.add_class("Cy")
    x, _ = start_game(group, names=("Zacharias", "Ben"))
    teacher = group.page("reports")
    assert "nothing was deleted" in teacher.do("delete", name="Owl")
    with pytest.raises(ConnectionClosed):
        teacher.do("delete", name="Owls")
    with pytest.raises(ConnectionClosed):
        x.wait_for("nothing")
    assert list(other.codes) == ["Cy"]
    assert other.page("wall").do("pause", paused="0") == ""
    stored = b"".join(file.read_bytes() for file in own_server.data.parent.iterdir())
    assert b"Cy" in stored
    assert b"Zacharias" not in stored
    assert b"Owls" not in stored


def test_the_database_of_version_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old")) as database:
        database.executescript(SAMPLE.read_text("utf-8"))
    server = Server(tmp_path / "old").start()
    try:
        path = re.search(r'href="(/class/\w+)', server.get("/teacher", server.teacher)[1])[1]
        group = Class(server, path)
        assert list(group.codes) == ["Ann", "Zoë", "小明", "Di", "Eve"]
        assert [game.result for game in games_of(group)] == ["X", "ongoing"]
        assert "Spring cup" in group.page("tournament").look()
        assert "Who was wrong" in group.page("question").look()
        assert sum("paused" in group.child(name).look() for name in group.codes) == 2
    finally:
        server.kill()


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("CREATE TABLE marks (name)", "another program's"),
        (SAMPLE.read_text("utf-8") + "PRAGMA user_version = 2;", "later version"),
    ],
    ids=["foreign", "later"],
)
def test_any_other_database_is_refused_and_left_alone(tmp_path, script, complaint):
    with closing(sqlite3.connect(tmp_path / "file")) as database:
        database.executescript(script)
    before = (tmp_path / "file").read_bytes()
    command = [sys.executable, "-m", "uttt", "serve", "--port=0", f"--data={tmp_path / 'file'}"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)
    assert complaint in done.stderr
    assert (tmp_path / "file").read_bytes() == before


def test_a_view_is_what_the_board_asks_for():
    game = uttt.loads("C/NW NW/C C/NE NE/C", language="es")
    view = json.loads(json.dumps(uttt.view_of(game, stars=["C/N"])))
    assert [
        at for at, square in enumerate(view["squares"]) if square["legal"]
    ] == game.legal_moves()
    assert [view["squares"][Move(it)]["sends"] for it in ("C/S", "C/C")] == [7, 4]
    assert (view["svg"], view["turn"], view["language"]) == (game.to_svg(stars=["C/N"]), "X", "es")
    assert all(square["legal"] for square in uttt.view_of(game, mode="point")["squares"])
    assert uttt.view_of(game, mode="watch")["refusal"]
    assert "O" in uttt.last_move_text(game)
    with pytest.raises(ValueError, match="play, watch, point"):
        uttt.view_of(game, mode="look")


def test_only_a_game_with_moves_is_offered_for_review(server):
    ann = server.add_class("Ann").child("Ann")
    for moves in [], [40]:
        assert "last game" not in ann.look()
        ann.do("computer", level="1", minutes="0")
        for move in moves:
            ann.tap(move)
        ann.decide("resign")
        ann.do("leave", game=ann.news["tap"]["game"])
    assert "last game" in ann.look()


def test_a_childs_devices_games_and_reviews_are_limited(server):
    group = server.add_class("Ann")
    cookie = group.cookie("Ann")
    oldest, *_, ann = (server.open("/", cookie) for _ in range(5))
    with pytest.raises(ConnectionClosed, match="4001"):
        oldest.wait_for("nothing")
    assert ann.do("computer", level="1", minutes="0") == ann.tap(40) == ann.decide("resign") == ""
    review = f"/review/{ann.news['tap']['game']}"
    assert [server.get(review, cookie)[0] for _ in range(7)] == [200] * 6 + [429]
    refusals = [ann.do("computer", level="1", minutes="0") for _ in range(10)]
    assert ["too much" in refusal for refusal in refusals] == [False] * 9 + [True]
