"""One open page: who is behind it, how much it has been told, and what is waiting to be sent to it."""

import asyncio
import json
from collections import deque
from typing import Any


def encoded(message: dict[str, Any]) -> str:
    return json.dumps(message, separators=(",", ":"))


class Client:
    """Sending never waits, so a slow client holds up nobody. One that falls too far behind is dropped."""

    def __init__(self, unsent_bytes: int) -> None:
        self.token_hash = ""
        self.person: int | None = None  # who holds that token, as of the latest change
        self.is_host = False
        self.told: tuple[int, int | None, int] | None = None  # the game's number, the seat and the count of events
        self.dropped: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._room, self._unsent, self._ready = unsent_bytes, deque[str](), asyncio.Event()

    def send(self, message: dict[str, Any]) -> None:
        self.send_text(encoded(message))

    def send_text(self, text: str) -> None:
        if self._room < 0:
            self.drop("")
            return
        self._room -= len(text)
        self._unsent.append(text)
        self._ready.set()

    def drop(self, why: str) -> None:
        """Given a reason, the page shows it and stays away. With none, it connects again."""
        if not self.dropped.done():
            self.dropped.set_result(why)

    async def next_text(self) -> str:
        while not self._unsent:
            self._ready.clear()
            await self._ready.wait()
        text = self._unsent.popleft()
        self._room += len(text)
        return text
