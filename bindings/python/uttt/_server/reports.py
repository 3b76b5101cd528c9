"""A class's games, as a record file and as a report."""

from __future__ import annotations

import asyncio

import uttt
from uttt import coach

from .room import Room
from .school import School

SHARE_OF_REVIEWS = 0.8  # of a report's time; the rest goes on its sheets


async def games_of(room: Room) -> list[uttt.Game]:
    """Get every game that has a move or a result, the earliest first."""
    async with room.lock:
        tables = await room.store.read_games(room.settings.id)
        games = [room.named_game(table) for table in tables]
    return [game for game in games if game.moves or game.is_over]


async def make_report(school: School, room: Room) -> None:
    """Review the finished games on one thread, which leaves the other cores to the class."""
    loop = asyncio.get_running_loop()

    def show(report: str | float | None) -> None:
        room.report = report
        for screen in room.screens:
            if screen.page == "reports":
                screen.is_stale.set()

    def follow(done: float) -> None:
        if school.is_closing or room.is_deleted:
            raise InterruptedError
        loop.call_soon_threadsafe(show, done)

    def write() -> str:
        share = SHARE_OF_REVIEWS
        report = coach.progress(
            games, threads=1, language=room.language, progress=lambda done: follow(share * done)
        )
        return report.to_html(progress=lambda done: follow(share + (1 - share) * done))

    show(0.0)
    games = [game for game in await games_of(room) if game.is_over]
    try:
        show(await school.in_thread("reports", write))
    except InterruptedError:
        show(None)
