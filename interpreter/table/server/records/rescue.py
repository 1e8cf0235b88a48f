"""Finds the damage in a database, and reads what is whole. Nothing here writes to it."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .night import Night

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)  # the last for a missing column
# SQLite's message may quote damaged bytes, and a length that is nonsense may exhaust the memory.
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)
_LONGEST_GAP = 50_000  # row numbers that cannot be read, after which no more are looked for


@dataclass
class Remains:
    """The rows that are whole, and a sentence for each thing that is lost."""

    key: str | None = None
    nights: list[tuple[str, str]] = field(default_factory=list[tuple[str, str]])
    logs: list[tuple[str, int, str]] = field(default_factory=list[tuple[str, int, str]])
    losses: list[str] = field(default_factory=list[str])


def lenient_text(data: bytes) -> str:
    """With SQLite's own decoding, one damaged byte would fail a query for every row."""
    return data.decode("utf-8", "replace")


def read_key(db: sqlite3.Connection) -> str | None:
    with suppress(*_UNREADABLE):
        for (key,) in db.execute("SELECT key FROM host"):
            if isinstance(key, str) and key.strip() and key.isascii() and key.isprintable():
                return key
    return None


def open_untouched(path: Path) -> sqlite3.Connection:
    # Even a reader leaves files behind, unless it is told that nothing has been written ahead.
    mode = "mode=ro" if Path(f"{path.resolve()}-wal").exists() else "immutable=1"
    db = sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", timeout=1, uri=True)
    db.text_factory = lenient_text
    return db


def find_damage(path: Path, versions: Collection[int]) -> str | None:
    """In SQLite's words. Raises sqlite3.Error if the file cannot be read for another reason, such as a lock."""
    with closing(open_untouched(path)) as db:
        try:
            if db.execute("PRAGMA user_version").fetchone()[0] not in versions:
                return None
            db.execute("SELECT id, record, night, game, lines FROM nights, logs LIMIT 0")
            [found] = db.execute("PRAGMA integrity_check(1)").fetchone()
        except UnicodeDecodeError as error:
            return lenient_text(error.object)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF not in _DAMAGE:
                raise
            return str(error)
    return None if found == "ok" else found.splitlines()[-1]


def read_remains(path: Path) -> Remains | None:
    """None if the file's first page, which says where all else is, is damaged itself."""
    with closing(open_untouched(path)) as db:
        try:
            db.execute("PRAGMA writable_schema = ON")  # this also lets a file that was cut short be read
            if not db.execute("SELECT 1 FROM sqlite_master").fetchall():
                return None
        except _UNREADABLE:
            return None
        remains, lines = Remains(read_key(db)), defaultdict[str, dict[int, list[str]]](dict)
        for id, game, text in _rows(db, "logs", (str, int, str)):
            lines[id].setdefault(game, []).append(text)
        nights: dict[str, Night] = {}
        for id, record in _rows(db, "nights", (str, str)):
            with suppress(ValueError):
                if (night := Night.from_json(record)).id == id and id not in nights:
                    nights[id] = night
                    remains.nights.append((id, record))
        for id in dict.fromkeys([*_listed(db), *lines]):
            if id not in nights:
                remains.losses.append(f"The table {str(id)[:20]} is lost.")
        for id, night in nights.items():
            lost: list[str] = []
            for game in range(1, night.games + 1):
                rows = lines[id].get(game, [])
                # A log that lacks its last rows would pass for a game in which those moves were never made.
                if rows and len(rows) >= _indexed(db, id, game) and all(map(_is_json, rows)):
                    remains.logs.append((id, game, "".join(rows)))
                elif game > len(night.results) or night.results[game - 1].has_log:
                    lost.append(str(game))
            if lost:
                games = f"game{'s' * bool(lost[1:])} {', '.join(lost)}"
                remains.losses.append(f"The table {id} has its ledger, but has lost the log of {games}.")
        return remains


def _rows(db: sqlite3.Connection, table: str, kinds: tuple[type, ...]) -> Iterator[tuple[Any, ...]]:
    """Each is sought by its number, since a scan would end at the first damaged page."""
    # The columns go by their places, since their names may be what is damaged.
    columns = ", ".join(f"c{place}" for place in range(len(kinds)))
    query = f"WITH t (n, {columns}) AS (SELECT rowid, * FROM {table}) SELECT * FROM t WHERE n >= ? ORDER BY n LIMIT 1"
    number = gap = 0
    while gap < _LONGEST_GAP:
        try:
            row = db.execute(query, (number,)).fetchone()
        except _UNREADABLE:
            row = ()
        if row is None:
            return
        if row and number <= row[0] < 2**62:
            number, gap = row[0] + 1, 0
            if tuple(map(type, row[1:])) == kinds:
                yield row[1:]
        else:
            number, gap = number + 1, gap + 1


def _is_json(lines: str) -> bool:
    """SQLite reads a long row whose last page is damaged without a word."""
    try:
        for line in lines.split("\n")[:-1]:
            json.loads(line)
    except (ValueError, RecursionError):
        return False
    return lines.endswith("\n")


def _listed(db: sqlite3.Connection) -> Iterator[str]:
    """The index may still name the tables whose records are gone."""
    with suppress(*_UNREADABLE):
        yield from (id for (id,) in db.execute("SELECT id FROM nights ORDER BY id"))


def _indexed(db: sqlite3.Connection, night: str, game: int) -> int:
    """How many rows the index knows of, or 0 if it is the index that is damaged."""
    try:
        query = "SELECT count(*) FROM logs INDEXED BY logs_by_game WHERE night = ? AND game = ?"
        return db.execute(query, (night, game)).fetchone()[0]
    except _UNREADABLE:
        return 0
