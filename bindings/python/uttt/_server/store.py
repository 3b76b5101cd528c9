"""The database. One thread uses it, and changes that wait together share one trip to the disk."""

from __future__ import annotations

import asyncio
import secrets
import sqlite3
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from .rows import Child, Question, Row, SchoolClass, Table, Tournament

APPLICATION_ID = int.from_bytes(b"uttt", "big")
VERSION = 1
QUESTIONS_LISTED = 10
GATHERING_SECONDS = 0.004  # A trip to the disk costs as much for one change as for several.

_OF_CLASS = "id TEXT PRIMARY KEY, class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE"
_SCHEMA = f"""
CREATE TABLE teacher (secret TEXT NOT NULL);
CREATE TABLE classes (
    id TEXT PRIMARY KEY, name TEXT, language TEXT, rules TEXT, allows_challenges INT, is_paused INT
);
CREATE TABLE children (
    {_OF_CLASS}, name TEXT, code TEXT UNIQUE, token TEXT UNIQUE, is_present INT, last_game TEXT
);
CREATE TABLE games (
    {_OF_CLASS}, x TEXT, o TEXT, record TEXT, level INT, tournament TEXT, round INT,
    x_has_left INT, o_has_left INT, is_stopped INT
);
CREATE INDEX games_by_class ON games (class_id);
CREATE TABLE tournaments ({_OF_CLASS}, minutes INT, text TEXT, is_open INT);
CREATE TABLE questions ({_OF_CLASS}, record TEXT, kind TEXT, stage TEXT, answers_text TEXT);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
"""

Statement = tuple[str, tuple[Any, ...]]
R = TypeVar("R", bound=Row)
T = TypeVar("T")


@dataclass(frozen=True)
class Stored:
    """What a class needs in memory, each list from the earliest on."""

    settings: SchoolClass
    children: list[Child]
    tables: list[Table]
    tournaments: list[Tournament]
    questions: list[Question]


def _saving(row: Row) -> Statement:
    columns = row.columns()
    names, marks = ", ".join(columns), ", ".join("?" * len(columns))
    updates = ", ".join(f"{name} = excluded.{name}" for name in columns if name != "id")
    insert = f"INSERT INTO {row.TABLE} ({names}) VALUES ({marks})"
    return f"{insert} ON CONFLICT (id) DO UPDATE SET {updates}", tuple(columns.values())


class Store:
    """Opens or makes the file, or raises `ValueError` with the cause."""

    def __init__(self, path: Path) -> None:
        if not path.exists():
            path.touch(mode=0o600)
        self._thread = ThreadPoolExecutor(1)
        self._waiting: list[tuple[list[Statement], asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        try:
            self._database = sqlite3.connect(path, timeout=0, check_same_thread=False)
            self._database.row_factory = sqlite3.Row
            self._prepare(path)
            self.secret: str = self._database.execute("SELECT secret FROM teacher").fetchone()[0]
        except sqlite3.Error as error:
            cause = "another uttt serve has it open" if "locked" in str(error) else error
            raise ValueError(f"{path}: {cause}") from None

    def _prepare(self, path: Path) -> None:
        run = self._database.execute
        run("PRAGMA locking_mode = EXCLUSIVE")
        is_new = not run("SELECT 1 FROM sqlite_master").fetchone()
        if not is_new and run("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise ValueError(f"{path} is another program's database")
        if run("PRAGMA user_version").fetchone()[0] > VERSION:
            raise ValueError(f"{path} was saved by a later version of libuttt")
        for name in (
            # Not a write-ahead log, without which a copy of the file would lack the latest changes.
            "journal_mode = DELETE",
            "journal_size_limit = 0",
            "synchronous = FULL",
            "fullfsync = ON",
            "foreign_keys = ON",
            "secure_delete = ON",
        ):
            run(f"PRAGMA {name}")
        self._database.executescript("BEGIN EXCLUSIVE; COMMIT;")  # the lock is then kept
        if is_new:
            secret = f"INSERT INTO teacher VALUES ('{secrets.token_hex(16)}');"
            self._database.executescript(f"BEGIN; {_SCHEMA} {secret} COMMIT;")

    def close(self) -> None:
        """Finish any write."""
        self._thread.shutdown()
        self._database.close()

    async def _in_thread(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)

    def _select(self, kind: type[R], clause: str, *values: object) -> list[R]:
        found = self._database.execute(f"SELECT * FROM {kind.TABLE} {clause}", values)
        return [kind(**row) for row in found]

    def _read_class(self, id: str) -> Stored:
        in_order = "WHERE class_id = ? {} ORDER BY rowid".format
        in_use = "AND (x IS NOT NULL AND NOT x_has_left OR o IS NOT NULL AND NOT o_has_left)"
        return Stored(
            self._select(SchoolClass, "WHERE id = ?", id)[0],
            self._select(Child, in_order(""), id),
            self._select(Table, in_order(in_use), id),
            self._select(Tournament, in_order(""), id),
            self._select(Question, f"{in_order('')} DESC LIMIT {QUESTIONS_LISTED}", id)[::-1],
        )

    def read_classes(self) -> list[Stored]:
        """Read every class, before any other work begins."""
        return [self._read_class(row.id) for row in self._select(SchoolClass, "ORDER BY rowid")]

    async def read_class(self, id: str) -> Stored:
        """Read one class again."""
        return await self._in_thread(self._read_class, id)

    async def read_games(self, class_id: str, id: str | None = None) -> list[Table]:
        """Read all of a class's games, the earliest first, or the one that has this id."""
        clause = "WHERE class_id = ? AND id = coalesce(?, id) ORDER BY rowid"
        return await self._in_thread(self._select, Table, clause, class_id, id)

    async def write(self, changed: Iterable[Row], deleted: Iterable[Row] = ()) -> None:
        """Return once all of it is on the disk, or raise `sqlite3.Error` and store none of it."""
        statements = [_saving(row) for row in changed]
        statements += [(f"DELETE FROM {row.TABLE} WHERE id = ?", (row.id,)) for row in deleted]
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, written))
        if not self._writer or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        await asyncio.shield(written)

    async def _write_waiting(self) -> None:
        while self._waiting:
            await asyncio.sleep(GATHERING_SECONDS)
            batch, self._waiting = self._waiting, []
            try:
                await self._in_thread(self._commit, [one for some, _ in batch for one in some])
            except sqlite3.Error as error:
                for _, written in batch:
                    written.set_exception(error)
            else:
                for _, written in batch:
                    written.set_result(None)

    def _commit(self, statements: list[Statement]) -> None:
        with self._database:
            for statement in statements:
                self._database.execute(*statement)
