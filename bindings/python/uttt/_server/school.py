"""All the classes, and what goes on by itself: flags that fall, and the computer's moves."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

import uttt

from .limits import GAMES_PER_MINUTE, Rate
from .room import Room
from .rows import Child, SchoolClass, Table, now
from .store import Store

TICK_SECONDS = 0.25
RETRY_SECONDS = 2

T = TypeVar("T")


class School:
    """Each kind of slow work has threads of its own, so that a report holds up no game."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.rooms = {each.settings.id: Room(store, each) for each in store.read_classes()}
        self.new_games = Rate(GAMES_PER_MINUTE)
        self.is_closing = False
        self._threads = {
            "moves": ThreadPoolExecutor(2),
            "reviews": ThreadPoolExecutor(1),
            "reports": ThreadPoolExecutor(1),
        }
        self._jobs: dict[str, asyncio.Task[None]] = {}

    def find(self, is_wanted: Callable[[Child], bool]) -> tuple[Room, Child] | None:
        """Find a child in any class."""
        found = ((room, child) for room in self.rooms.values() for child in room.children.values())
        return next((each for each in found if is_wanted(each[1])), None)

    async def add_class(self, name: str, language: str) -> Room:
        """Store a new class, or raise `sqlite3.Error`."""
        settings = SchoolClass(name=name, language=language)
        await self.store.write([settings])
        self.rooms[settings.id] = Room(self.store, await self.store.read_class(settings.id))
        return self.rooms[settings.id]

    async def delete_class(self, room: Room) -> None:
        """Delete a class with all that it has done."""
        async with room.changing():
            room.delete(room.settings)
        room.is_deleted = True
        self.rooms.pop(room.settings.id, None)

    async def in_thread(self, kind: str, work: Callable[[], T]) -> T:
        """Do slow work off the event loop."""
        return await asyncio.get_running_loop().run_in_executor(self._threads[kind], work)

    def start_job(self, key: str, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Start a job, unless one with this key is under way."""
        if key not in self._jobs:
            self._jobs[key] = asyncio.create_task(job())
            self._jobs[key].add_done_callback(lambda _: self._jobs.pop(key))

    async def keep_time(self) -> None:
        """Look at every game a few times a second, for as long as the server runs."""
        while True:
            await asyncio.sleep(TICK_SECONDS)
            moment = now()
            for room in self.rooms.values():
                for table in room.tables.values():
                    if table.deadline <= moment or table.awaits_computer:
                        self.start_job(table.id, partial(self._attend, room, table))

    async def _attend(self, room: Room, table: Table) -> None:
        """Let a flag fall, or make the computer's move if the game has waited for it."""
        game, move = table.match.game, None
        if table.level and table.awaits_computer:
            engine = uttt.Engine(level=table.level, seed=None)
            move = await self.in_thread("moves", lambda: engine.best_move(game))
        try:
            async with room.changing(table):
                if room.tables.get(table.id) is not table:
                    return
                room.check_flag(table, moment := now())
                is_awaited = table.awaits_computer and table.match.game.moves == game.moves
                if move is not None and is_awaited:
                    table.match.play(game.turn, move, now=moment)
                    room.keep_game(table)
        except ValueError:
            await asyncio.sleep(RETRY_SECONDS)

    def close(self) -> None:
        """Drop the slow work that has not begun, and have a report stop."""
        self.is_closing = True
        for job in self._jobs.values():
            job.cancel()
        for threads in self._threads.values():
            threads.shutdown(wait=False, cancel_futures=True)
