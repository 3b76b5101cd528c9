"""Load `uttt serve`, on one core and over loopback, with children who move every two seconds."""

from __future__ import annotations

import argparse
import asyncio
import gc
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

import uttt

CLASS_SIZE = 20
SECONDS_PER_MOVE = 1  # of either player


class Browser:
    """A device, with its cookie."""

    def __init__(self, origin: str) -> None:
        self._origin, self._cookie = origin, ""
        self.socket: ClientConnection
        self.news: asyncio.Queue[tuple[float, dict[str, Any]]] = asyncio.Queue()

    def get(self, path: str, form: dict[str, str] | None = None) -> tuple[str, str]:
        """Give the path that it is sent on to, if any, and the page."""
        headers = {"Origin": self._origin, "Cookie": self._cookie}
        with closing(HTTPConnection(urlsplit(self._origin).netloc)) as connection:
            connection.request("POST" if form else "GET", path, urlencode(form or {}), headers)
            response = connection.getresponse()
            self._cookie = response.getheader("set-cookie", self._cookie).partition(";")[0]
            return response.getheader("location", ""), response.read().decode()

    async def open(self, path: str) -> None:
        """Connect a page, and note when each message arrives."""
        self.socket = await connect(
            self._origin.replace("http", "ws") + path,
            origin=Origin(self._origin),
            additional_headers={"Cookie": self._cookie},
            proxy=None,
        )

        async def listen() -> None:
            async for text in self.socket:
                news = json.loads(text)
                news["is_to_move"] = bool((news.pop("view", None) or {}).get("turn"))
                self.news.put_nowait((time.perf_counter(), news))

        self._listening = asyncio.create_task(listen())

    async def do(self, **fields: object) -> dict[str, Any]:
        """Send an action, and give the message that answers it."""
        await self.socket.send(json.dumps(fields | {"number": 1}))
        while "done" not in (news := (await self.news.get())[1]):
            pass
        if news["refusal"]:
            raise RuntimeError(news["refusal"])
        return news


async def seat_class(origin: str, link: str, page: str) -> list[tuple[Browser, Browser, str]]:
    """Add a class and pair a timed round on a page that stays open. Give each X, O and game."""
    teacher = Browser(origin)
    teacher.get(link)
    place = teacher.get("/teacher", {"name": "Class", "language": "en"})[0].removesuffix("children")
    await teacher.open(place + page)
    await teacher.do(act="add", names="\n".join(f"Child {number}" for number in range(CLASS_SIZE)))
    await teacher.do(act="start", name="Cup", minutes="15")
    games: dict[str, list[Browser]] = {}
    for code in re.findall('"code">(.*?)<', teacher.get(f"{place}cards")[1]):
        child = Browser(origin)
        child.get(f"/join/{code}")
        await child.open("/")
        _, first = await child.news.get()
        games.setdefault(first["tap"]["game"], []).insert(0 if first["is_to_move"] else 1, child)
    return [(x, o, id) for id, (x, o) in games.items()]


async def play(x: Browser, o: Browser, id: str, seconds: float, delays: list[float]) -> None:
    """Play random moves on schedule, and note how long each takes to reach the opponent."""
    game, chance = uttt.Game(), random.Random(id)
    start = time.perf_counter() + chance.uniform(0, SECONDS_PER_MOVE)
    while not game.is_over and (ply := len(game.moves)) * SECONDS_PER_MOVE < seconds:
        await asyncio.sleep(start + ply * SECONDS_PER_MOVE - time.perf_counter())
        mover, opponent = (o, x) if ply % 2 else (x, o)
        move, sent = chance.choice(game.legal_moves()), time.perf_counter()
        game.play(move)
        await mover.do(act="move", game=id, ply=str(ply), square=str(int(move)))
        while (news := await opponent.news.get())[1]["tap"]["ply"] != str(ply + 1):
            pass
        delays.append(news[0] - sent)


async def measure(server: psutil.Process, link: str, children: int, seconds: float) -> str:
    """Give one line of the table."""
    origin, _, secret = link.partition("/teacher")
    games = []
    for number in range(children // CLASS_SIZE):
        games += await seat_class(origin, f"/teacher{secret}", "tournament" if number else "wall")
    delays: list[float] = []
    gc.disable()  # A pause here would be laid at the server's door.
    server.cpu_percent()
    await asyncio.gather(*(play(*game, seconds, delays) for game in games))
    load, megabytes = server.cpu_percent(), server.memory_info().rss / 1e6
    delays.sort()
    shown = [f"{1000 * delays[int(share * (len(delays) - 1))]:8.1f}" for share in (0.5, 0.99, 1)]
    return f"{2 * len(games):8} {len(delays):8} {' '.join(shown)} {load:7.0f}% {megabytes:8.0f}"


def main() -> None:
    """Start a server for each number of children. The children have the other cores."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--seconds", type=float, default=40)
    arguments = parser.parse_args()
    own, *others = psutil.Process().cpu_affinity() or [0]
    psutil.Process().cpu_affinity(others or [own])
    print("children    moves  50% (ms) 99% (ms) max (ms)    core       MB")
    for children in arguments.children:
        # Beside the sources, as a temporary folder may be in memory.
        with tempfile.TemporaryDirectory(dir=Path("build")) as folder:
            command = [sys.executable, "-m", "uttt", "serve", "--port=0", f"--data={folder}/data"]
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
                server = psutil.Process(process.pid)
                server.cpu_affinity([own])
                link = next(iter(process.stdout or [""])).split()[-1]
                try:
                    print(asyncio.run(measure(server, link, children, arguments.seconds)))
                finally:
                    process.kill()


if __name__ == "__main__":
    main()
