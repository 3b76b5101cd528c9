"""One class, live. Changes take turns, and nobody is shown one before it is on the disk."""

from __future__ import annotations

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import date

import uttt

from .rows import Child, Question, Row, Table, Tournament, now
from .store import QUESTIONS_LISTED, Store, Stored


@dataclass(eq=False)
class Screen:
    """A page that is open on some device: a child's, or else one of the teacher's."""

    token: str | None
    page: str = ""
    game_id: str = ""
    is_stale: asyncio.Event = field(default_factory=asyncio.Event)
    is_crowded_out: bool = False


class Room:
    """An action changes the rows in memory, and names them to `keep`, inside `changing`."""

    def __init__(self, store: Store, stored: Stored) -> None:
        self.store = store
        self.lock = asyncio.Lock()
        self.screens: list[Screen] = []
        self.challenges: dict[str, tuple[str, int]] = {}  # the opponent and minutes, by challenger
        self.is_deleted = False
        self.report: str | float | None = None  # its page, or how much of it is done
        self._changed: dict[Row, None] = {}
        self._deleted: list[Row] = []
        self._take_up(stored)

    def _take_up(self, stored: Stored) -> None:
        """Go on from what is on the disk, with the clocks stopped where it has them."""
        self.settings = stored.settings
        self.children = {child.id: child for child in stored.children}
        self.tables = {table.id: table for table in stored.tables}
        self.tournaments, self.questions = stored.tournaments, stored.questions
        self.speak()
        for table in stored.tables:
            if table.match.running_clock:
                # An earlier time counts as the last that the match was told.
                table.match.pause(now=0)
                self.settings.is_paused = True
        self._settle()
        self._changed, self._deleted = {}, []

    def speak(self) -> None:
        """Have everything take up the class's language."""
        self.language = uttt.Language(self.settings.language)
        for row in [*self.tables.values(), *self.tournaments, *self.questions]:
            row.speak(self.language)
            row.refresh()

    def refusal(self, id: str, /, **arguments: object) -> ValueError:
        """Word a refusal. The library's own are `ValueError` too, and are shown just the same."""
        return ValueError(self.language.say(id, **arguments))

    @property
    def tournament(self) -> Tournament | None:
        """The one that is under way."""
        return next((each for each in self.tournaments[-1:] if each.is_open), None)

    @property
    def question(self) -> Question | None:
        """The one that is on every screen."""
        return next((each for each in self.questions[-1:] if each.stage != "closed"), None)

    @property
    def online(self) -> set[str]:
        """The ids of the children who have a page open."""
        tokens = {screen.token for screen in self.screens}
        return {child.id for child in self.children.values() if child.token in tokens}

    def child_with(self, token: str | None) -> Child | None:
        """Find whose device has a token."""
        return self._by_token.get(token or "")

    def name_at(self, table: Table, side: str) -> str:
        """Name who plays a side."""
        if side not in table.players:
            return self.language.say("command.serve.computer", level=table.level)
        return self.children[table.players[side]].name

    def named_game(self, table: Table) -> uttt.Game:
        """Copy a game for a record or a review, with the names as they are now."""
        game = table.match.game
        game.language = self.language
        for side in "XO":
            game.tags[side] = self.name_at(table, side)
            if side not in table.players:
                game.tags[f"{side}Type"] = "program"
        return game

    def keep(self, *rows: Row) -> None:
        """Have rows stored at the end of this change."""
        for row in rows:
            row.refresh()
            self._changed[row] = None

    def delete(self, row: Row) -> None:
        """Have a row deleted then."""
        self._deleted.append(row)

    def start_game(self, x: Child | None, o: Child | None, minutes: int) -> Table:
        """Seat two players, who thereby leave any game that they have finished."""
        match = uttt.Match(self.settings.rules, time=60 * minutes or None)
        match.tags["Date"] = date.today().isoformat()
        table = Table(
            class_id=self.settings.id,
            x=x.id if x else None,
            o=o.id if o else None,
            record=match.dumps(),
        )
        table.speak(self.language)
        for child_id in table.players.values():
            if (old := self.seats.get(child_id)) and old.is_over:
                old.leave(child_id)
                self.keep(old)
        self.tables[table.id] = table
        self.keep(table)
        return table

    def keep_game(self, table: Table) -> None:
        """Keep a game that was going on, and enter its result if it has just ended."""
        self.keep(table)
        if not table.is_over:
            return
        for child_id in table.players.values() if table.match.game.moves else []:
            self.children[child_id].last_game = table.id
            self.keep(self.children[child_id])
        if self.tournament and self.tournament.id == table.tournament and table.round:
            swiss = self.tournament.swiss
            number = next(it.table for it in swiss.rounds[table.round - 1] if it.x == table.x)
            swiss.set_result(number, table.match.game.result, round=table.round)
            self.keep(self.tournament)

    def check_flag(self, table: Table, moment: float) -> None:
        """Let a game's time pass."""
        was_running = table.match.running_clock
        table.update(moment)
        if was_running and not table.match.running_clock:
            self.keep_game(table)

    def _settle(self) -> None:
        """Put each child at their latest game. A game runs only while its players all see it."""
        moment = now()
        self._by_token = {child.token: child for child in self.children.values()}
        self.questions = self.questions[-QUESTIONS_LISTED:]
        shown = [table for table in self.tables.values() if not table.is_stopped]
        self.seats = {child_id: table for table in shown for child_id in table.seated}
        for table in list(self.tables.values()):
            is_seen = all(self.seats.get(child_id) is table for child_id in table.players.values())
            should_wait = bool(self.settings.is_paused or self.question or not is_seen)
            self.check_flag(table, moment)
            if not table.is_over and should_wait != table.match.is_paused:
                (table.match.pause if should_wait else table.match.resume)(now=moment)
                self.keep(table)
            if not table.seated:
                del self.tables[table.id]
        self.challenges = {
            challenger: terms
            for challenger, terms in self.challenges.items()
            if self.is_free(challenger) and self.is_free(terms[0])
        }

    def is_free(self, child_id: str) -> bool:
        """Ask whether a child may start a game."""
        child, table = self.children.get(child_id), self.seats.get(child_id)
        return bool(self.settings.allows_challenges and child and child.is_present and not table)

    def show_all(self) -> None:
        """Bring every screen up to date."""
        for screen in self.screens:
            screen.is_stale.set()

    def _show_move(self, table: Table) -> None:
        tokens = [self.children[child_id].token for child_id in table.players.values()]
        for screen in self.screens:
            if screen.token in tokens or screen.page == "wall" or screen.game_id == table.id:
                screen.is_stale.set()

    @asynccontextmanager
    async def changing(self, table: Table | None = None) -> AsyncIterator[None]:
        """Make a change whole, or not at all. Name the game if the change is only a move in it."""
        async with self.lock:
            if self.is_deleted:
                raise self.refusal("command.serve.stale")
            try:
                yield
            except ValueError:
                # An action refuses before it changes anything, but a flag may have fallen.
                if self._changed:
                    await self._commit(None)
                raise
            except Exception:
                await self._start_again()
                raise
            await self._commit(table)

    async def _commit(self, table: Table | None) -> None:
        is_move = table is not None and list(self._changed) == [table] and not table.is_over
        if not is_move:
            self._settle()
        changed, deleted, self._changed, self._deleted = self._changed, self._deleted, {}, []
        try:
            if changed or deleted:
                await self.store.write(changed, deleted)
        except sqlite3.Error as error:
            await self._start_again()
            raise self.refusal("command.serve.not-saved", cause=error) from None
        if table and is_move:
            self._show_move(table)
        else:
            self.show_all()

    async def _start_again(self) -> None:
        self._take_up(await self.store.read_class(self.settings.id))
        self.show_all()
