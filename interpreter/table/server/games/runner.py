"""Runs a table's game away from the event loop, so that no rule file can hold up another table.

A game starts in a thread, which costs next to nothing but shares the interpreter with all other tables. One that
proves heavy there is taken up from its log by another process.
"""

import asyncio
import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from time import thread_time
from typing import Any, TypeVar

from ....engine.errors import CardnightError
from ....engine.model.arithmetic import json_number
from ....engine.play.game import Game
from ....system.signals import ctrl_c_held
from ..limits import Limits, Refusal
from .hand import Hand
from .workers import new_pool

T = TypeVar("T")

_PROCESSES = 4  # more heavy games than this share them
_LIGHT = 0.025  # seconds of CPU that one call may take, and not count towards being heavy
_hands: dict[int, Hand] = {}  # in one of the other processes, by their runners' keys


class Gone(Refusal):
    """What was asked about has been cleared away meanwhile."""

    def __str__(self) -> str:
        return "That game is over."


class Lost(CardnightError):
    """The other process has died. The game's log is whole."""


@dataclass(frozen=True)
class Standing:
    """All that a table needs to know of its game. `lines` are what the log has gained by the latest step."""

    to_act: list[int]
    turns: Counter[int]
    events: int
    payoffs: list[int | float] | None
    for_points: bool
    fault: CardnightError | None
    lines: str


class Annex:
    """A thread for each table that needs one just now, and the other processes, which last while a table uses them."""

    def __init__(self, tables: int) -> None:
        self.threads = ThreadPoolExecutor(tables, "game")
        self._users = Counter[ProcessPoolExecutor]()

    def enter(self) -> ProcessPoolExecutor:
        pool = new_pool(1) if len(self._users) < _PROCESSES else min(self._users, key=self._users.__getitem__)
        self._users[pool] += 1
        return pool

    def leave(self, pool: ProcessPoolExecutor, is_broken: bool) -> None:
        self._users[pool] -= 1
        if is_broken or self._users[pool] <= 0:
            del self._users[pool]
            pool.shutdown(wait=False, cancel_futures=True)


class Runner:
    """`standing` is None while there is no game, and `hand` unless the game is in this process."""

    def __init__(self, annex: Annex, limits: Limits) -> None:
        self.standing: Standing | None = None
        self.hand: Hand | None = None
        self._annex, self._limits = annex, limits
        self._pool: ProcessPoolExecutor | None = None
        self._key, self._lock = secrets.randbits(64), asyncio.Lock()
        self._lines, self._excess, self._is_lost = "", 0.0, False

    @property
    def is_heavy_here(self) -> bool:
        return self._pool is None and self._excess > self._limits.heavy_seconds

    async def deal(self, game: Game, stacks: tuple[int, ...], names: Sequence[str], is_heavy: bool) -> None:
        """Raises GameFault if the rules fail before the first decision."""
        if not is_heavy:
            # Compiling is done once, and says nothing of what the moves will cost.
            await asyncio.wrap_future(self._annex.threads.submit(lambda: game.lowered))
        await self._begin(is_heavy, Hand.deal, game, stacks, names)

    async def resume(self, log: str, is_heavy: bool) -> None:
        """Raises LogError."""
        await self._begin(is_heavy, Hand.resume, log)
        self._excess = 0

    async def play(self, seat: int, turn: int, move: str) -> None:
        self._take(await self.ask(_play, seat, turn, move))

    async def ask(self, question: Callable[..., T], *arguments: Any) -> T:
        """`question(hand, *arguments)`, wherever the hand is. It and its answer must be fit to be pickled."""
        async with self._lock:
            if self.standing is None:
                raise Gone
            if self._pool is not None:
                return await self._there(self._pool, _ask_there, question, arguments)
            return await self._here(question, self.hand, *arguments)

    def unsaved(self) -> str:
        """The lines that the log has gained since this was last asked."""
        lines, self._lines = self._lines, ""
        return lines

    def clear(self) -> None:
        self.standing, self.hand, self._lines, self._excess = None, None, "", 0
        if self._pool is not None:
            with suppress(RuntimeError):  # it is broken, or shut down
                self._pool.submit(_forget_there, self._key)
            self._annex.leave(self._pool, self._is_lost)
            self._pool, self._is_lost = None, False

    async def _begin(self, is_heavy: bool, make: Callable[..., Hand], *arguments: Any) -> None:
        async with self._lock:
            if is_heavy:
                self.standing, self.hand, self._pool = None, None, self._pool or self._annex.enter()
                self._take(await self._there(self._pool, _begin_there, make, arguments))
            else:
                self.clear()
                self.hand, standing = await self._here(_begun, make, arguments)
                self._take(standing)

    def _take(self, standing: Standing) -> None:
        self.standing, self._lines = standing, self._lines + standing.lines

    async def _here(self, work: Callable[..., T], *arguments: Any) -> T:
        def timed() -> T:
            began = thread_time()
            try:
                return work(*arguments)
            finally:
                if not self.is_heavy_here:
                    self._excess = max(0, self._excess + thread_time() - began - _LIGHT)

        job = self._annex.threads.submit(timed)
        # Threads that fight over the interpreter all end late, so the loop stands aside while a call is still light.
        return job.result() if wait([job], _LIGHT).done else await asyncio.wrap_future(job)

    async def _there(self, pool: ProcessPoolExecutor, work: Callable[..., T], *arguments: Any) -> T:
        try:
            with ctrl_c_held():  # this may start the process
                job = pool.submit(work, self._key, *arguments)
            return await asyncio.wrap_future(job)
        except BrokenExecutor:
            self._is_lost = self._pool is pool
            raise Lost("The process that ran this game has stopped, and nothing has changed. Try again.") from None


def _standing(hand: Hand) -> Standing:
    state = hand.state
    payoffs = [json_number(payoff) for payoff in state.payoffs] if state.over else None
    for_points = state.game.program.payoff is not None
    return Standing(state.to_act, hand.turns.copy(), hand.events, payoffs, for_points, state.fault, hand.unsaved())


def _begun(make: Callable[..., Hand], arguments: Sequence[Any]) -> tuple[Hand, Standing]:
    hand = make(*arguments)
    return hand, _standing(hand)


def _play(hand: Hand, seat: int, turn: int, move: str) -> Standing:
    hand.play(seat, turn, move)
    return _standing(hand)


def _begin_there(key: int, make: Callable[..., Hand], arguments: Sequence[Any]) -> Standing:
    _hands[key], standing = _begun(make, arguments)
    return standing


def _ask_there(key: int, question: Callable[..., T], arguments: Sequence[Any]) -> T:
    return question(_hands[key], *arguments)


def _forget_there(key: int) -> None:
    _hands.pop(key, None)
