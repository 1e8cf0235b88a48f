"""Bots think in two other processes, so that no table waits for another's.

Only one of the two makes machine code, which takes some seconds for each game, and more memory than all the tables.
The other thinks in Python while that one compiles, or is taken.
"""

import asyncio
import os
import pickle
import secrets
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import lru_cache
from logging import getLogger
from time import monotonic

from ....bots.base import Bot, ask
from ....bots.roster import OPPONENT, make_bot, usual_bot
from ....engine.codegen import machine_code
from ....engine.errors import CardnightError
from ....engine.play.game import Game, State
from ....system.signals import ctrl_c_held
from .hand import Hand
from .runner import Gone, Runner
from .workers import new_pool

_PATIENCE = 8  # seconds
_MOST_COMPILED = 3  # games; each takes 15 to 45 MB, which only the end of its process gives back
_STALE = 60  # seconds without a thought, after which a game may make room for another


class _Thinker:
    """A process, started when first needed, that does one job at a time."""

    def __init__(self, work: Callable[[str, bytes, int, int], str]) -> None:
        self._work = work
        self._pool: ProcessPoolExecutor | None = None
        self._job: Future[str] | None = None

    @property
    def is_free(self) -> bool:
        return self._job is None or self._job.done()

    def begin(self, state: bytes, seat: int, seed: int) -> Future[str]:
        self._pool = self._pool or new_pool(1)
        with ctrl_c_held():  # this may start the process
            self._job = self._pool.submit(self._work, OPPONENT, state, seat, seed)
        return self._job

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._job = None


class Thinkers:
    def __init__(self) -> None:
        self._fast, self._slow = _Thinker(_think_hard), _Thinker(_think_in_python)
        self._compiled: dict[int, float] = {}  # when each game was last thought about, by the hash of its rules

    async def move(self, runner: Runner, seat: int, hurry: bool) -> str:
        """In a hurry, or when both processes are taken, the bot plays by the game's rules of thumb. Raises Gone."""
        seed = secrets.randbits(64)
        if forced := await runner.ask(_forced, seat):
            return forced
        if not hurry and (self._fast.is_free or self._slow.is_free):
            rules, state = await runner.ask(_pickled, seat)
            try:
                if job := self._begin(hash(rules), state, seat, seed):
                    return await asyncio.wait_for(asyncio.wrap_future(job), _PATIENCE)
            except Exception as error:
                getLogger(__name__).warning("A bot played by rule of thumb, for want of an answer: %r", error)
                if isinstance(error, BrokenExecutor):
                    self.close()
        return await runner.ask(_by_rule_of_thumb, seat, seed)

    def close(self) -> None:
        self._fast.close()
        self._slow.close()
        self._compiled.clear()

    def _begin(self, game: int, state: bytes, seat: int, seed: int) -> Future[str] | None:
        is_compiled = game in self._compiled
        if is_compiled:
            self._compiled[game] = monotonic()
        if self._fast.is_free and (is_compiled or self._admit(game)):
            job = self._fast.begin(state, seat, seed)
            # The first thought about a game compiles it, and nobody waits for that.
            if is_compiled:
                return job
        return self._slow.begin(state, seat, seed) if self._slow.is_free else None

    def _admit(self, game: int) -> bool:
        if len(self._compiled) >= _MOST_COMPILED:
            if monotonic() - min(self._compiled.values()) < _STALE:
                return False
            self._fast.close()
            self._compiled.clear()
        self._compiled[game] = monotonic()
        return True


def _waiting_for(hand: Hand, seat: int) -> State:
    if seat not in hand.state.to_act:
        raise Gone
    return hand.state.copy()


def _forced(hand: Hand, seat: int) -> str | None:
    moves = _waiting_for(hand, seat).moves(seat)
    return str(moves[0]) if moves.is_forced else None


def _pickled(hand: Hand, seat: int) -> tuple[bytes, bytes]:
    """The rules with their options, and the state."""
    return pickle.dumps(hand.state.game), pickle.dumps(_waiting_for(hand, seat))


def _by_rule_of_thumb(hand: Hand, seat: int, seed: int) -> str:
    state = _waiting_for(hand, seat)
    try:
        return _think(usual_bot(state.game), state, seat, seed)
    except CardnightError:
        # A hole in a strategy is no reason to stop the game.
        return _think("random", state, seat, seed)


def _think_hard(name: str, state: bytes, seat: int, seed: int) -> str:
    return _think(name, pickle.loads(state), seat, seed)


def _think_in_python(name: str, state: bytes, seat: int, seed: int) -> str:
    os.environ[machine_code.SETTING] = "python"
    machine_code.hush()
    return _think_hard(name, state, seat, seed)


@lru_cache(maxsize=32)
def _bot(name: str, game: Game) -> Bot:
    return make_bot(name, game)


def _think(name: str, state: State, seat: int, seed: int) -> str:
    return str(ask(_bot(name, state.game), state, seat, seed))
