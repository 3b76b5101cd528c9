"""The addresses, and who may use each."""

from __future__ import annotations

import asyncio
import re
import secrets
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import parse_qsl

import segno
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

import uttt
from uttt import coach

from . import limits
from .child_actions import HARDEST_LEVEL
from .forms import MINUTES, Form
from .guards import guarded, policy_for
from .live import RELOAD, Connection
from .reports import games_of
from .room import Room, Screen
from .rows import Child
from .school import School
from .screens import templates
from .teacher_actions import KINDS

TEACHERS_PAGES = ("children", "tournament", "wall", "question", "reports")
COOKIE_SECONDS = 365 * 24 * 60 * 60

templates.globals.update(
    LANGUAGES=uttt.LANGUAGES,
    RULES=list(uttt.Rules),
    DIFFICULTIES=list(coach.Difficulty),
    KINDS=KINDS,
    LEVELS=range(1, HARDEST_LEVEL + 1),
    MINUTES=MINUTES,
    PAGES=TEACHERS_PAGES,
    limits=limits,
)


def _is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def _signed_in(request: Request, cookie: str, value: str, place: str) -> Response:
    """Go on to an address that has no secret in it, as it may be on the projector."""
    response = RedirectResponse(place, 303)
    is_secure = request.url.scheme == "https"
    response.set_cookie(cookie, value, COOKIE_SECONDS, secure=is_secure, httponly=True)
    return response


class Site:
    """A refusal is an `HTTPException` whose detail is a sentence, or the id of one."""

    def __init__(self, school: School, language: uttt.Language, room_address: str | None) -> None:
        self._school, self._language, self._room_address = school, language, room_address
        self._wrong_codes = limits.Rate(limits.WRONG_CODES_PER_MINUTE)
        self._all_wrong_codes = limits.Rate(limits.WRONG_CODES_PER_MINUTE_IN_ALL)
        self._reviews = limits.Rate(limits.REVIEWS_PER_MINUTE)

    def _language_of(self, request: HTTPConnection) -> uttt.Language:
        """Choose a language for a page that is no class's."""
        try:
            return uttt.Game(language=request.headers.get("accept-language", "")).language
        except ValueError:
            return self._language

    def _page(
        self, request: Request, name: str, room: Room | None = None, **facts: object
    ) -> Response:
        language = room.language if room else self._language_of(request)
        template = templates.get_template(f"{name}.html")
        return HTMLResponse(template.render(facts, language=language, say=language.say, room=room))

    async def refuse(self, request: Request, error: Exception) -> Response:
        """Say what was wrong, with the form for a code unless it is the teacher's matter."""
        status, detail = (
            (error.status_code, error.detail) if isinstance(error, HTTPException) else (500, "")
        )
        id = detail if detail.startswith("command.") else "command.serve.not-found"
        is_worded = status in (400, 507)
        problem = detail if is_worded else self._language_of(request).say(id)
        is_teachers = request.url.path.startswith(("/teacher", "/class", "/review"))
        response = self._page(request, "refused" if is_teachers else "sign_in", problem=problem)
        response.status_code = status
        return response

    async def _form(self, request: Request) -> Form:
        body = b""
        async for part in request.stream():
            if len(body := body + part) > limits.LONGEST_FORM:
                raise HTTPException(413, "command.serve.bad-request")
        return Form(dict(parse_qsl(body.decode(errors="replace"))), self._language_of(request))

    def _child(self, request: HTTPConnection) -> tuple[Room, Child] | None:
        token = request.cookies.get("uttt-child")
        found = ((room, room.child_with(token)) for room in self._school.rooms.values())
        return next(((room, child) for room, child in found if child), None)

    def _check_teacher(self, request: HTTPConnection) -> None:
        if not _is_same(request.cookies.get("uttt-teacher", ""), self._school.store.secret):
            raise HTTPException(403, "command.serve.teachers-only")

    def _teachers_room(self, request: HTTPConnection) -> Room:
        self._check_teacher(request)
        if not (room := self._school.rooms.get(request.path_params["class"])):
            raise HTTPException(404)
        return room

    async def home(self, request: Request) -> Response:
        """Show a child's one page, or ask for their code."""
        found = None if "sign-in" in request.query_params else self._child(request)
        if not found:
            return self._page(request, "sign_in", problem="")
        return self._page(request, "child", found[0])

    async def join(self, request: Request) -> Response:
        """Take a code, from a card's link or from the form."""
        try:
            typed = request.path_params.get("code") or (await self._form(request)).text("code")
        except ValueError as error:
            raise HTTPException(400, str(error)) from None
        address = request.client.host if request.client else ""
        if self._wrong_codes.is_spent(address) or self._all_wrong_codes.is_spent():
            raise HTTPException(429, "command.serve.too-many-tries")
        code = re.sub(r"[\W_]", "", typed).upper()
        if found := self._school.find(lambda child: _is_same(code, child.code)):
            return _signed_in(request, "uttt-child", found[1].token, "/")
        self._wrong_codes.take(address)
        self._all_wrong_codes.take()
        raise HTTPException(403, "command.serve.wrong-code")

    async def admit_teacher(self, request: Request) -> Response:
        """Take the link that the command prints."""
        if not _is_same(request.path_params["secret"], self._school.store.secret):
            raise HTTPException(403, "command.serve.teachers-only")
        return _signed_in(request, "uttt-teacher", self._school.store.secret, "/teacher")

    async def classes(self, request: Request) -> Response:
        """List the classes, or add one."""
        self._check_teacher(request)
        if request.method != "POST":
            return self._page(request, "classes", rooms=self._school.rooms.values())
        form, say = await self._form(request), self._language_of(request).say
        if len(self._school.rooms) >= limits.MOST_CLASSES:
            raise HTTPException(
                400, say("command.serve.too-many-classes", count=limits.MOST_CLASSES)
            )
        try:
            room = await self._school.add_class(
                form.name(), form.choice("language", uttt.LANGUAGES)
            )
        except ValueError as error:
            raise HTTPException(400, str(error)) from None
        except sqlite3.Error as error:
            raise HTTPException(507, say("command.serve.not-saved", cause=error)) from None
        return RedirectResponse(f"/class/{room.settings.id}/children", 303)

    async def teachers_page(self, request: Request) -> Response:
        """Show a page of a class, which its connection then fills."""
        self._check_teacher(request)
        if request.path_params["class"] not in self._school.rooms:
            return RedirectResponse("/teacher", 303)
        page = request.path_params["page"]
        if page not in (*TEACHERS_PAGES, "board"):
            raise HTTPException(404)
        return self._page(request, f"teacher/{page}", self._teachers_room(request), page=page)

    async def cards(self, request: Request) -> Response:
        """Show the cards. Their address is the teacher's own, unless only she can reach that."""
        room = self._teachers_room(request)
        is_local = request.url.hostname in ("127.0.0.1", "::1", "localhost")
        address = (is_local and self._room_address) or str(request.base_url).rstrip("/")
        wanted = request.query_params.get("child")
        children = [child for child in room.children.values() if wanted in (None, child.id)]

        def draw(child: Child) -> str:
            picture = segno.make_qr(f"{address}/join/{child.code}", error="m")
            return picture.svg_inline(omitsize=True, light="#fff")

        cards = await self._school.in_thread("moves", lambda: [(it, draw(it)) for it in children])
        is_unreachable = is_local and not self._room_address
        return self._page(
            request,
            "teacher/cards",
            room,
            cards=cards,
            address=address,
            is_unreachable=is_unreachable,
        )

    async def games(self, request: Request) -> Response:
        """Give all the class's games as one record file."""
        text = "\n".join(game.dumps() for game in await games_of(self._teachers_room(request)))
        headers = {"content-disposition": 'attachment; filename="games.uttt"'}
        return Response(text, media_type="text/plain", headers=headers)

    async def report(self, request: Request) -> Response:
        """Show the report that was made last."""
        page = self._teachers_room(request).report
        if not isinstance(page, str):
            raise HTTPException(404)
        return HTMLResponse(page, headers=policy_for(page))

    async def review(self, request: Request) -> Response:
        """Review a finished game, for the teacher or for one who played it."""
        if "class" in request.path_params:
            room, child = self._teachers_room(request), None
        elif found := self._child(request):
            room, child = found
        else:
            raise HTTPException(404)
        tables = await room.store.read_games(room.settings.id, request.path_params["game"])
        if not tables or (child and child.id not in tables[0].players.values()):
            raise HTTPException(404)
        game = room.named_game(tables[0])
        if not game.is_over or not game.moves:
            raise HTTPException(404)
        if child and not self._reviews.take(child.id):
            raise HTTPException(429, "command.serve.too-fast")
        page = await self._school.in_thread(
            "reviews", lambda: coach.review(game, progress=False).to_html()
        )
        return HTMLResponse(page, headers=policy_for(page))

    async def live(self, socket: WebSocket) -> None:
        """Connect a page. One that is no longer allowed loads again, and so learns why."""
        await socket.accept()
        try:
            if "class" in socket.path_params:
                room = self._teachers_room(socket)
                screen = Screen(
                    None, socket.path_params["page"], socket.query_params.get("game", "")
                )
            elif found := self._child(socket):
                room, screen = found[0], Screen(found[1].token)
            else:
                raise HTTPException(403)
        except HTTPException:
            return await socket.close(RELOAD)
        await Connection(socket, self._school, room, screen).run()


def make_app(school: School, language: uttt.Language, room_address: str | None) -> ASGIApp:
    """Make the server. ``room_address`` is where other devices reach it, if they can."""
    site = Site(school, language, room_address)
    colours = "".join(f"--{name}: {colour}; " for name, colour in uttt.palette().items())

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        school.start_job("time", school.keep_time)
        yield
        school.close()
        await asyncio.sleep(0)

    routes = [
        Route("/", site.home),
        WebSocketRoute("/", site.live),
        Route("/join", site.join, methods=["POST"]),
        Route("/join/{code}", site.join),
        Route("/review/{game}", site.review),
        Route("/teacher", site.classes, methods=["GET", "POST"]),
        Route("/teacher/{secret}", site.admit_teacher),
        Route("/class/{class}/cards", site.cards),
        Route("/class/{class}/games.uttt", site.games),
        Route("/class/{class}/report", site.report),
        Route("/class/{class}/review/{game}", site.review),
        Route("/class/{class}/{page}", site.teachers_page),
        WebSocketRoute("/class/{class}/{page}", site.live),
        Route("/board.js", Response(uttt.board_script(), media_type="text/javascript")),
        Route("/colours.css", Response(f":root {{ {colours}}}", media_type="text/css")),
        Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
    ]
    handlers = {HTTPException: site.refuse}
    return guarded(Starlette(routes=routes, lifespan=lifespan, exception_handlers=handlers))
