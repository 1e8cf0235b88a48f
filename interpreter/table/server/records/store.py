"""The database: each table's night as one JSON record, and each game as the lines of its log.

One thread owns the connection. Writes that arrive while it is busy share the next transaction, so that a hundred
tables do not wait for a hundred flushes of the disk.
"""

import asyncio
import hashlib
import os
import secrets
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from logging import getLogger
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .....dsl.diagnostics.render import plain
from ....engine.errors import CardnightError, SetupError
from .rescue import Remains, find_damage, lenient_text, read_key, read_remains

VERSION = 2
# A record of format 1 lacks the buy-in and the requests for seats, and reads as a night that has neither. So only the
# file's number changes, which keeps an older cardnight from taking the newer records for damaged ones.
_READABLE = (1, VERSION)
FILE = "tables.sqlite"
_SCHEMA = (
    "CREATE TABLE host (key TEXT NOT NULL)",
    "CREATE TABLE nights (id TEXT PRIMARY KEY, record TEXT NOT NULL)",
    "CREATE TABLE logs (night TEXT NOT NULL, game INTEGER NOT NULL, lines TEXT NOT NULL)",
    "CREATE INDEX logs_by_game ON logs (night, game)",
)

Write = tuple[str, tuple[object, ...]]


class StoreError(CardnightError):
    """The database could not be read or written. A write that failed has left no trace."""


class Store:
    """A file with damaged pages is never written to. What is whole in it is served from a copy."""

    def __init__(self, folder: Path) -> None:
        path = folder / FILE
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            while path.exists() and (damage := find_damage(path, _READABLE)):
                path = _rescue(path, damage)
            self._db = _open(path)
        except (OSError, sqlite3.Error, StoreError) as error:
            busy = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            why = "another `cardnight serve` is using it" if busy else getattr(error, "strerror", None) or error
            raise SetupError(
                plain(f"The tables cannot be kept in {path}: {why}. Name another folder with `--data`.")
            ) from None
        key = read_key(self._db)
        if key is None:
            warn(f"{path} has no host key. The host's link has a new one, which lasts until the server stops.")
        self.path, self.host_key = path, key or _new_key()
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[Sequence[Write], asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def nights(self) -> list[tuple[str, str]]:
        """The id and the record of each."""
        return await self._rows(
            "SELECT CAST(id AS TEXT), coalesce(CAST(record AS TEXT), '') FROM nights ORDER BY rowid"
        )

    async def log(self, night: str, game: int) -> str:
        query = "SELECT coalesce(CAST(lines AS TEXT), '') FROM logs WHERE night = ? AND game = ? ORDER BY rowid"
        return "".join(lines for (lines,) in await self._rows(query, night, game))

    async def save(self, night: str, record: str | None, game: int = 0, lines: str = "") -> None:
        """Returns once the night's new record, if any, and more lines of a game's log are on the disk, together."""
        writes: list[Write] = []
        if record is not None:
            keep = "INSERT INTO nights VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET record = excluded.record"
            writes.append((keep, (night, record)))
        if lines:
            writes.append(("INSERT INTO logs VALUES (?, ?, ?)", (night, game, lines)))
        await self._commit(writes)

    async def delete(self, night: str) -> None:
        await self._commit(
            [("DELETE FROM nights WHERE id = ?", (night,)), ("DELETE FROM logs WHERE night = ?", (night,))]
        )

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()

    async def _rows(self, query: str, *values: object) -> list[Any]:
        def read() -> list[Any]:
            try:
                return self._db.execute(query, values).fetchall()
            except sqlite3.Error as error:
                warn(f"{self.path} cannot be read: {error}.")
                raise StoreError(f"The database cannot be read: {error}.") from None

        return await asyncio.wrap_future(self._thread.submit(read))

    async def _commit(self, writes: Sequence[Write]) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((writes, done))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await asyncio.shield(done)

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            job = self._thread.submit(self._write, [write for writes, _ in batch for write in writes])
            try:
                await asyncio.wrap_future(job)
            except sqlite3.Error as error:
                warn(f"{self.path} cannot be written: {error}.")
                for _, done in batch:
                    done.set_exception(StoreError(f"That could not be saved, so it does not count: {error}."))
            else:
                for _, done in batch:
                    done.set_result(None)

    def _write(self, writes: Sequence[Write]) -> None:
        with self._db:
            self._db.execute("BEGIN")
            for statement, values in writes:
                self._db.execute(statement, values)


def warn(words: str) -> None:
    """For the host's terminal."""
    getLogger(__name__).warning("%s", plain(words))


def _new_key() -> str:
    return secrets.token_urlsafe(18)


def _open(path: Path, remains: Remains | None = None) -> sqlite3.Connection:
    """Takes the file for this process alone. A new one starts with the remains of another, if there are any."""
    if not path.exists():
        # It holds the cards of the hands in play.
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    db = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
    db.text_factory = lenient_text
    try:
        _prepare(db, remains or Remains())
        # Looking for damage after a crash leaves this, and one who has the file alone does not use it.
        Path(f"{path.resolve()}-shm").unlink(missing_ok=True)
    except BaseException:
        db.close()
        raise
    return db


def _prepare(db: sqlite3.Connection, remains: Remains) -> None:
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    [version] = db.execute("PRAGMA user_version").fetchone()
    is_new = version == 0 and db.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    if not is_new and version not in _READABLE:
        raise StoreError(f"it is of format {version}, and this cardnight reads formats 1 and {VERSION}")
    db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain flush ends in the disk's own cache
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    with db:
        db.execute("BEGIN EXCLUSIVE")
        if version != VERSION:
            db.execute(f"PRAGMA user_version = {VERSION}")
        if is_new:
            for statement in _SCHEMA:
                db.execute(statement)
            db.execute("INSERT INTO host VALUES (?)", (remains.key or _new_key(),))
            db.executemany("INSERT INTO nights VALUES (?, ?)", remains.nights)
            db.executemany("INSERT INTO logs VALUES (?, ?, ?)", remains.logs)


def _rescue(path: Path, damage: str) -> Path:
    """Gives the copy. It is named after the damaged bytes, so the next start finds it, and a later mishap does not."""
    with open(path, "rb") as file:
        copy = path.with_name(f"rescued-{hashlib.file_digest(file, 'sha256').hexdigest()[:8]}.sqlite")
    losses: list[str] = []
    if not copy.exists():
        if (remains := read_remains(path)) is None:
            raise StoreError(f"its first page is damaged, or it is no database ({damage}). It is left as it is")
        _write_copy(copy, remains)
        losses = remains.losses + ["The host's key is lost, so the host's link is a new one."] * (not remains.key)
    warn(f"{path} is damaged ({damage}), and is left as it is. What was whole in it is served from {copy.name}.")
    for loss in losses:
        warn(loss)
    return copy


def _write_copy(copy: Path, remains: Remains) -> None:
    """Whole or not at all."""
    with TemporaryDirectory(prefix=".cardnight-", dir=copy.parent) as folder:
        with closing(_open(draft := Path(folder, FILE), remains)) as db:
            # Closing would do this too, but would keep quiet about a full disk.
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        os.replace(draft, copy)
