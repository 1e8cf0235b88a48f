"""A live table. Every change is made under its lock, saved, and only then told to anyone."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Collection
from contextlib import asynccontextmanager
from logging import getLogger
from time import monotonic
from typing import Any

from ....engine.errors import CardnightError, GameFault, LogError
from ....engine.play.game import Game
from ..games.hand import Hand
from ..games.pace import PACES, duration
from ..games.runner import Gone, Lost, Runner
from ..games.thinkers import Thinkers
from ..limits import Refusal
from ..records.night import Night, Result
from ..records.seating import hashed
from ..records.store import Store, warn
from .client import Client, encoded
from .reports import night_report, own_report

_THINKING_AT_ONCE = 4  # of more bots than this in one sealed choice, the first choose in a hurry
_Reader = tuple[int | None, int | None]  # a seat, and how many events it has been told; None to catch up


class Table:
    def __init__(self, record: str, store: Store, runner: Runner, thinkers: Thinkers) -> None:
        self._record, self._store, self._thinkers = record, store, thinkers
        self.night = Night.from_json(record)
        self.runner = runner
        self.clients: set[Client] = set()
        self._lock = asyncio.Lock()
        self._is_loaded = self._is_closed = False
        self._arriving = 0
        self._bots: asyncio.Task[None] | None = None
        self._shown_until = 0.0  # when the pages will have shown all that has happened

    async def enter(self, client: Client, token: str) -> None:
        self._arriving += 1
        try:
            async with self.change():
                client.token_hash = hashed(token)
                self.clients.add(client)
        finally:
            self._arriving -= 1

    async def exit(self, client: Client) -> None:
        async with self._lock:
            self.clients.discard(client)
            if self.clients or self._arriving:
                self._tell_night()
            else:
                # An empty table keeps no game in memory; the log has it.
                self._note_weight()
                self._unload()

    @asynccontextmanager
    async def change(self, *, is_move: bool = False) -> AsyncGenerator[None]:
        """Whoever raises a Refusal must not have changed anything. After any other error, the stored table counts."""
        async with self._lock:
            if self._is_closed:
                raise Refusal("This table has been closed.")
            try:
                await self._load()
                yield
                has_news = self._settle() or not is_move
                self._know_clients()
                news = await self._game_news()
                await self._save(has_news)
            except Refusal:
                raise
            except BaseException:
                self.night = Night.from_json(self._record)
                self._know_clients()
                self._unload()
                raise
            self._tell_game(news)
            if has_news:
                self._tell_night()
            if (self._bots is None or self._bots.done()) and self._bots_to_act():
                self._bots = asyncio.create_task(self._play_bots())

    async def close(self, why: str) -> None:
        async with self._lock:
            self._is_closed = True
            if self._bots is not None:
                self._bots.cancel()
            for client in self.clients:
                client.drop(why)
            self._unload()

    async def log(self, number: int) -> str | None:
        """Only of a game whose end has been saved, since it shows every card."""
        async with self._lock:
            is_over = 1 <= number <= len(self.night.results)
        return await self._store.log(self.night.id, number) or None if is_over else None

    def seat_of(self, client: Client) -> int | None:
        seats = self.night.seats
        return seats.index(client.person) if client.person is not None and client.person in seats else None

    async def deal(self, game: Game, stacks: tuple[int, ...]) -> None:
        """Within a change, once the night has seated the players."""
        night = self.night
        names = [night.person(id).name for id in night.seats]
        try:
            await self.runner.deal(game, stacks, names, night.game in night.heavy)
        except GameFault as fault:
            self._void_for(fault)

    def void(self, why: str, detail: str = "") -> None:
        """Within a change. The ledger learns of chips only when a game ends, so every stake is as good as returned."""
        night, has_log = self.night, self.runner.standing is not None
        night.end_game(Result(night.game, night.seats, None, void=why, detail=detail, has_log=has_log))

    def _void_for(self, fault: CardnightError) -> None:
        told = fault.diagnostic.message if isinstance(fault, GameFault) else ""
        self.void(f"The rules have a hole. {told}".strip(), str(fault))

    def _note_weight(self) -> bool:
        """Whether the game must go on in another process."""
        if self.runner.is_heavy_here and self.night.game not in self.night.heavy:
            self.night.heavy.append(self.night.game)
        return self.runner.is_heavy_here

    def _unload(self) -> None:
        self.runner.clear()
        self._is_loaded = False

    async def _load(self) -> None:
        if self._note_weight():
            await self._save(True)
            self._unload()
        if self._is_loaded:
            return
        night = self.night
        if night.is_playing or (night.results and night.results[-1].has_log):
            try:
                await self.runner.resume(await self._store.log(night.id, night.games), night.game in night.heavy)
            except LogError as error:
                warn(f"The log of game {night.games} at the table {night.id} is damaged, and is kept as it is. {error}")
                if night.is_playing:
                    self.void("The game could not be resumed.", str(error))
                    await self._save(True)
        self._is_loaded = True

    def _settle(self) -> bool:
        """Enters a game that has just ended in the ledger."""
        standing = self.runner.standing
        if standing is None or not self.night.is_playing:
            return False
        if standing.fault is not None:
            self._void_for(standing.fault)
        elif standing.payoffs is not None:
            self.night.end_game(Result(self.night.game, self.night.seats, standing.payoffs, standing.for_points))
        return not self.night.is_playing

    async def _save(self, has_news: bool) -> None:
        record = self.night.to_json() if has_news else self._record
        lines = self.runner.unsaved()
        if lines or record != self._record:
            await self._store.save(self.night.id, None if record == self._record else record, self.night.games, lines)
            self._record = record

    def _know_clients(self) -> None:
        holders = {person.token_hash: person.id for person in self.night.people}
        for client in self.clients:
            client.person = holders.get(client.token_hash)

    async def _game_news(self) -> dict[Client, tuple[str, int]]:
        """For each client that is behind, its message and how many milliseconds that takes to show."""
        standing, night = self.runner.standing, self.night
        readers: dict[Client, _Reader] = {}
        for client in self.clients:
            seat, told = self.seat_of(client), client.told
            if standing and told != (night.games, seat, standing.events):
                since = 0 if (told[0] if told else None) == night.games - 1 else None
                readers[client] = seat, told[2] if told and told[:2] == (night.games, seat) else since
        if not readers:
            return {}
        heading = {"type": "game", "number": night.games, "people": night.seats}
        messages = await self.runner.ask(_messages, heading, set(readers.values()), night.pace)
        return {client: messages[reader] for client, reader in readers.items()}

    def _tell_game(self, news: dict[Client, tuple[str, int]]) -> None:
        standing, longest = self.runner.standing, 0
        for client, (text, takes) in news.items():
            assert standing is not None
            client.send_text(text)
            client.told, longest = (self.night.games, self.seat_of(client), standing.events), max(longest, takes)
        if longest:
            self._shown_until = monotonic() + longest / 1000

    def _tell_night(self) -> None:
        night = self.night
        report = night_report(night, {client.person for client in self.clients})
        for client in self.clients:
            client.told = client.told or (night.games, None, 0)
            client.send(report | own_report(night, client))

    def _bots_to_act(self) -> list[int]:
        """None while nobody is watching, so that a game is found as it was left."""
        standing, night = self.runner.standing, self.night
        if standing is None or not night.is_playing or not self.clients:
            return []
        return [seat for seat in standing.to_act if not night.person(night.seats[seat]).plays_by_hand]

    async def _play_bots(self) -> None:
        while True:
            async with self._lock:
                standing, seats = self.runner.standing, self._bots_to_act()
                if standing is None or not seats:
                    return
                seat, turn, number = seats[0], standing.turns[seats[0]], self.night.games
            # An uneven pause, which thinking runs within, keeps a forced move from being known by its speed.
            pause = 0 if len(standing.to_act) > 1 else PACES[self.night.pace] * (400 + secrets.randbelow(500)) / 1000
            due = max(monotonic(), self._shown_until) + pause
            try:
                move = await self._thinkers.move(self.runner, seat, hurry=len(seats) > _THINKING_AT_ONCE)
                await asyncio.sleep(due - monotonic())
                async with self.change(is_move=True):
                    now = self.runner.standing
                    if now and seat in self._bots_to_act() and (self.night.games, now.turns[seat]) == (number, turn):
                        await self.runner.play(seat, turn, move)
            except Gone:
                continue
            except CardnightError as error:
                getLogger(__name__).warning("A bot could not move, and will try again. %s", error)
                await asyncio.sleep(2)
                async with self._lock:
                    if isinstance(error, Lost):
                        self._unload()
                    # On their return the game is read from its log.
                    for client in () if self._is_loaded else self.clients:
                        client.drop("")


def _messages(
    hand: Hand, heading: dict[str, Any], readers: Collection[_Reader], pace: str
) -> dict[_Reader, tuple[str, int]]:
    reports = {reader: hand.told(*reader, pace) for reader in readers}
    return {reader: (encoded(heading | report), duration(report["beats"])) for reader, report in reports.items()}
