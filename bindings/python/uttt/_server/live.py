"""A page's connection. It sends actions, and is sent whatever has changed on its screen."""

from __future__ import annotations

import asyncio
import json
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from . import child_actions, teacher_actions
from .forms import Form
from .limits import DEVICES_PER_CHILD, MESSAGES_PER_TEN_SECONDS, Rate
from .room import Room, Screen
from .school import School
from .screens import Shown, shown_on

# What page.js does when the connection is closed with these codes.
RELOAD = 4000
GIVE_UP = 4001

WALL_PACE_SECONDS = 0.25


class Connection:
    """A slow device holds up nobody: it is sent the screen as it is when it can take it."""

    def __init__(self, socket: WebSocket, school: School, room: Room, screen: Screen) -> None:
        self._socket, self._school, self._room, self._screen = socket, school, room, screen
        self._rate = Rate(MESSAGES_PER_TEN_SECONDS, 10)
        self._reply: dict[str, Any] = {}
        self._sent = Shown("", view="")

    async def run(self) -> None:
        """Serve the page until it goes."""
        room, screen = self._room, self._screen
        room.screens.append(screen)
        own = [other for other in room.screens if other.token == screen.token]
        for oldest in own[:-DEVICES_PER_CHILD] if screen.token else []:
            oldest.is_crowded_out = True
        room.show_all()
        sender = asyncio.create_task(self._send())
        try:
            while (event := await self._socket.receive())["type"] == "websocket.receive":
                await self._answer(event.get("text") or "")
                screen.is_stale.set()
        finally:
            sender.cancel()
            room.screens.remove(screen)
            room.show_all()

    async def _answer(self, text: str) -> None:
        room, token = self._room, self._screen.token
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            fields = {}
        form, refusal = Form(fields, room.language), ""
        try:
            if not self._rate.take():
                raise room.refusal("command.serve.too-fast")
            if fields.get("act") == "ping":
                return
            if token:
                await child_actions.act(self._school, room, token, form)
            else:
                await teacher_actions.act(self._school, room, form)
        except ValueError as error:
            refusal = str(error)
        number = fields.get("number")
        self._reply = {"done": number if type(number) is int else None, "refusal": refusal}

    def _message(self, shown: Shown) -> str:
        sent, reply, self._sent, self._reply = self._sent, self._reply, shown, {}
        regions = {id: html for id, html in shown.regions.items() if sent.regions.get(id) != html}
        news = {"language": self._room.language, "mode": shown.mode, "tap": shown.tap}
        text = json.dumps(reply | news | {"regions": regions})
        return text if shown.view == sent.view else f'{text[:-1]}, "view": {shown.view}}}'

    async def _send(self) -> None:
        room, screen = self._room, self._screen
        # Starlette raises RuntimeError for a connection that has just been closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            while await screen.is_stale.wait():
                async with room.lock:
                    screen.is_stale.clear()
                    shown = shown_on(room, screen)
                if not shown or screen.is_crowded_out:
                    return await self._socket.close(GIVE_UP if shown else RELOAD)
                await self._socket.send_text(self._message(shown))
                if screen.page == "wall":
                    await asyncio.sleep(WALL_PACE_SECONDS)
