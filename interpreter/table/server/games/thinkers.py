"""Bots think in other processes, so that no table waits for another's."""

import asyncio
import os
import pickle
import secrets
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import lru_cache
from logging import getLogger

from ....bots.base import Bot, ask
from ....bots.roster import OPPONENT, make_bot, usual_bot
from ....engine.errors import CardnightError
from ....engine.play.game import Game, State
from ....system.signals import ctrl_c_held
from .hand import Hand
from .runner import Gone, Runner
from .workers import new_pool

_WORKERS = max(2, min(4, os.cpu_count() or 1))
_PATIENCE = 8  # seconds


class Thinkers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._jobs: list[Future[str]] = []

    async def move(self, runner: Runner, seat: int, hurry: bool) -> str:
        """In a hurry, or when every worker is taken, the bot plays by the game's rules of thumb. Raises Gone."""
        seed = secrets.randbits(64)
        if forced := await runner.ask(_forced, seat):
            return forced
        state = None if hurry or self._is_busy() else await runner.ask(_pickled, seat)
        if state is not None and not self._is_busy():
            self._pool = self._pool or new_pool(_WORKERS)
            try:
                with ctrl_c_held():  # this may start a worker
                    self._jobs.append(job := self._pool.submit(_think_hard, OPPONENT, state, seat, seed))
                return await asyncio.wait_for(asyncio.wrap_future(job), _PATIENCE)
            except Exception as error:
                getLogger(__name__).warning("A bot played by rule of thumb, for want of an answer: %r", error)
                if isinstance(error, BrokenExecutor):
                    self.close()
        return await runner.ask(_by_rule_of_thumb, seat, seed)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _is_busy(self) -> bool:
        self._jobs = [job for job in self._jobs if not job.done()]
        return len(self._jobs) >= _WORKERS


def _waiting_for(hand: Hand, seat: int) -> State:
    if seat not in hand.state.to_act:
        raise Gone
    return hand.state.copy()


def _forced(hand: Hand, seat: int) -> str | None:
    moves = _waiting_for(hand, seat).moves(seat)
    return str(moves[0]) if moves.is_forced else None


def _pickled(hand: Hand, seat: int) -> bytes:
    return pickle.dumps(_waiting_for(hand, seat))


def _by_rule_of_thumb(hand: Hand, seat: int, seed: int) -> str:
    state = _waiting_for(hand, seat)
    try:
        return _think(usual_bot(state.game), state, seat, seed)
    except CardnightError:
        # A hole in a strategy is no reason to stop the game.
        return _think("random", state, seat, seed)


def _think_hard(name: str, state: bytes, seat: int, seed: int) -> str:
    return _think(name, pickle.loads(state), seat, seed)


@lru_cache(maxsize=32)
def _bot(name: str, game: Game) -> Bot:
    return make_bot(name, game)


def _think(name: str, state: State, seat: int, seed: int) -> str:
    return str(ask(_bot(name, state.game), state, seat, seed))
