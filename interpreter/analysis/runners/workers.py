"""Plays a job's batches on this machine's cores.

Each worker is a process with a pipe of its own. The standard pools either cannot be stopped in mid-batch, which
Ctrl-C needs, or wait for ever for a worker that was killed.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any

from ...engine.codegen.machine_code import hush
from ...engine.errors import CardnightError, SetupError
from ...system.signals import ctrl_c_held
from ..figures.tallies import Job, Tally
from .batches import Batches, Done, prepare, work

_BATCH_SECONDS = 0.15
_TRIAL_SECONDS = 0.02  # of play in this process, to learn how long the run will take
_WORTH_A_POOL = {"fork": 0.25, "spawn": 3.0}  # seconds of work; a spawned worker must first import and compile
_WORTH_COMPILING = 1.5  # seconds of work in CPython, for each table
_MOST_ON_WINDOWS = 63  # pipes that it can wait on at once, before Python 3.13


def on_cores(job: Job, games: int, workers: int) -> Generator[list[Tally], None, None]:
    """The tallies so far, as each batch ends. A short run stays in this process, and in CPython."""
    batches = Batches(games)
    # Forking is quick and copies any bot, but is safe only where no other thread might hold a lock.
    method = "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"
    if sys.platform == "win32" and sys.version_info < (3, 13):
        workers = min(workers, _MOST_ON_WINDOWS)
    alone = workers == 1 or multiprocessing.current_process().daemon
    while batches.left:
        knows_pace = batches.seconds >= _TRIAL_SECONDS
        if knows_pace and not job.native and batches.seconds_left >= _WORTH_COMPILING * len(job.tables):
            job = replace(job, native=True)
            prepare(job)
            batches.forget_pace()
        elif not alone and knows_pace and batches.seconds_left >= _WORTH_A_POOL[method]:
            yield from _in_processes(job, batches, min(workers, len(batches.left)), method)
        else:
            yield batches.note(work(job, batches.take(_BATCH_SECONDS if alone and knows_pace else _TRIAL_SECONDS)))


def _in_processes(job: Job, batches: Batches, workers: int, method: str) -> Generator[list[Tally], None, None]:
    context: Any = multiprocessing.get_context(method)
    processes: list[Any] = []
    sent: dict[Any, deque[range]] = {}
    orphans: list[range] = []  # batches whose worker died
    if method == "spawn":
        _check_copyable(job)
    try:
        if method == "spawn" and sys.platform != "win32":
            resource_tracker.ensure_running()  # left to the first worker's start, this would let Ctrl-C through
        for _ in range(workers):
            ours, theirs = context.Pipe()
            # Ctrl-C must not come between starting a process and remembering it.
            with ctrl_c_held():
                process = context.Process(target=_serve, args=(job, theirs), daemon=True)
                process.start()
                processes.append(process)
            theirs.close()
            sent[ours] = deque()
        while batches.left or orphans or any(sent.values()):
            if not sent:
                raise CardnightError("Every worker process has died. Try again with one worker.")
            # A second batch waits in the pipe, so that no worker stands idle.
            for depth in (1, 2):
                for pipe, queue in sent.items():
                    if len(queue) < depth and (orphans or batches.left):
                        queue.append(orphans.pop() if orphans else batches.take(_BATCH_SECONDS, workers))
                        with suppress(OSError):
                            pipe.send(queue[-1])
            ready: list[Any] = wait(list(sent))
            for pipe in ready:
                try:
                    answer: Done | Exception = pipe.recv()
                except (EOFError, OSError):
                    orphans += sent.pop(pipe)
                    pipe.close()
                    continue
                if isinstance(answer, Exception):
                    raise answer
                sent[pipe].popleft()
                yield batches.note(answer)
    except OSError as error:
        raise SetupError(f"{workers} workers could not be run ({error.strerror}). Try fewer.") from error
    finally:
        with ctrl_c_held():
            for process in processes:
                process.kill()
            for process in processes:
                process.join()
            for pipe in sent:
                pipe.close()


def _check_copyable(job: Job) -> None:
    try:
        pickle.dumps(job)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise SetupError(f"A bot cannot be copied to other processes ({error}). Use one worker.") from error


def _serve(job: Job, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    hush()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            games = pipe.recv()
            try:
                answer = work(job, games)
            except Exception as error:
                answer = _portable(error)
            pipe.send(answer)


def _portable(error: Exception) -> Exception:
    """A programmer's bot has raised it, and they will want to know where."""
    told = "".join(traceback.format_exception(error))
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        return RuntimeError(told)
    copy.add_note(f"In a worker process:\n{told}")
    return copy


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
