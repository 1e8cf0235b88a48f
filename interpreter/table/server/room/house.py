"""All that one server holds: its tables, its shelf of games and its bots."""

import asyncio
import secrets

from ..games.pace import PACES
from ..games.runner import Annex, Runner
from ..games.shelf import Shelf
from ..games.thinkers import Thinkers
from ..limits import Limits, Refusal
from ..records.night import Night
from ..records.store import Store, warn
from .reports import games_report
from .table import Table

_LOOK_AGAIN = 0.5  # seconds between two looks at the host's files


class House:
    def __init__(self, store: Store, shelf: Shelf, limits: Limits) -> None:
        self.store, self.shelf, self.limits = store, shelf, limits
        self.tables: dict[str, Table] = {}
        self._thinkers, self._annex = Thinkers(), Annex(limits.tables)
        self._opening = asyncio.Lock()
        self._watcher: asyncio.Task[None] | None = None

    async def start(self) -> None:
        for id, record in await self.store.nights():
            if _is_whole(id, record):
                self._add(record)
            else:
                warn(f"The record of the table {id} is damaged. It stays in {self.store.path}, and is not served.")
        self._watcher = asyncio.create_task(self._watch_shelf())

    async def stop(self) -> None:
        if self._watcher is not None:
            self._watcher.cancel()
        for table in list(self.tables.values()):
            await table.close("")
        self._thinkers.close()
        self._annex.threads.shutdown(wait=False)
        self.store.close()

    def is_host(self, key: str) -> bool:
        return secrets.compare_digest(key.encode("utf-8", "replace"), self.store.host_key.encode())

    async def open_table(self) -> Table:
        async with self._opening:
            if len(self.tables) >= self.limits.tables:
                raise Refusal(f"This server keeps {self.limits.tables} tables at most. Delete an old one first.")
            night = Night()
            await self.store.save(night.id, record := night.to_json())
            return self._add(record)

    async def delete_table(self, table: Table) -> None:
        await table.close("The host has deleted this table.")
        await self.store.delete(table.night.id)
        self.tables.pop(table.night.id, None)

    def _add(self, record: str) -> Table:
        table = Table(record, self.store, Runner(self._annex, self.limits), self._thinkers)
        self.tables[table.night.id] = table
        return table

    async def _watch_shelf(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_AGAIN)
            try:
                has_changed = await asyncio.to_thread(self.shelf.refresh)
            except OSError:
                # A folder may be in the middle of being moved or synced.
                continue
            for table in self.tables.values() if has_changed else ():
                for client in table.clients:
                    client.send(games_report(self.shelf, client))


def _is_whole(id: str, record: str) -> bool:
    try:
        night = Night.from_json(record)
    except ValueError:
        return False
    return night.id == id and night.pace in PACES
