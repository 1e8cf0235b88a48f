"""The life of a page's WebSocket: admission, its hello, then requests in and messages out."""

import asyncio
from collections import Counter
from contextlib import suppress
from logging import getLogger

from starlette.websockets import WebSocket, WebSocketDisconnect

from ....engine.errors import CardnightError
from ..games.runner import Lost
from ..limits import Allowance, Refusal
from ..room.client import Client
from ..room.house import House
from ..room.reports import games_report
from ..room.requests import Request, Visit
from ..room.table import Table
from .addresses import Address, is_loopback
from .guard import sender

PROTOCOL = 1
FINAL, TRY_AGAIN = 4000, 1013  # close codes


class Sockets:
    def __init__(self, house: House, address: Address) -> None:
        self._house, self._address, self._limits = house, address, house.limits
        self._by_sender, self._by_table = Counter[str](), Counter[str]()

    async def serve(self, socket: WebSocket) -> None:
        id, source = socket.path_params["id"], sender(socket.scope)
        # A browser tells a page nothing of a refused handshake, so refusals are given as the reason for closing.
        await socket.accept()
        if (table := self._house.tables.get(id)) is None:
            await _close(socket, FINAL, "There is no such table. Ask the host for the link again.")
        elif crowded := self._crowding(id, source):
            await _close(socket, TRY_AGAIN, crowded)
        else:
            self._by_sender[source] += 1
            self._by_table[id] += 1
            try:
                await self._visit(socket, table)
            finally:
                self._by_sender -= Counter([source])
                self._by_table -= Counter([id])

    def _crowding(self, id: str, source: str) -> str | None:
        if self._by_table.total() >= self._limits.connections:
            return "The server has all the connections that it can take."
        if self._by_table[id] >= self._limits.table_connections:
            return "This table has all the connections that it can take."
        if self._by_sender[source] >= self._limits.address_connections and not is_loopback(source):
            return "There are too many connections from your address."
        return None

    async def _visit(self, socket: WebSocket, table: Table) -> None:
        client = Client(self._limits.unsent_bytes)
        reader = asyncio.create_task(self._read(socket, Visit(client, table, self._house.shelf, self._limits)))
        writer = asyncio.create_task(_write(socket, client))
        why = await client.dropped
        writer.cancel()
        await _close(socket, FINAL if why else TRY_AGAIN, why)
        reader.cancel()
        await table.exit(client)

    async def _read(self, socket: WebSocket, visit: Visit) -> None:
        client, allowance, excess = visit.client, Allowance(self._limits.messages_a_second), 0
        try:
            hello = await asyncio.wait_for(_receive(socket), self._limits.hello_seconds)
            await self._greet(hello, visit)
            while excess < 100:
                request = await _receive(socket)
                if allowance.take():
                    # A change that has begun is seen through, even if its sender goes.
                    await asyncio.shield(_answer(visit, request))
                else:
                    excess += 1
                    client.send({"type": "reply", "id": request.id, "refused": "Too many messages. Slow down."})
            client.drop("This page sent too many messages.")
        except Refusal as refusal:
            client.drop(str(refusal))
        except Lost:
            pass  # the page connects again, and the game is read from its log
        except CardnightError as error:
            getLogger(__name__).warning("The table %s could not be opened. %s", visit.table.night.id, error)
            client.drop("The server cannot read or save this table. The host's terminal says why.")
        except (WebSocketDisconnect, TimeoutError):
            pass
        finally:
            client.drop("")

    async def _greet(self, hello: Request, visit: Visit) -> None:
        if hello.get("protocol", int) != PROTOCOL:
            raise Refusal("This page is of another version than the server. Reload it.")
        client, table = visit.client, visit.table
        client.is_host = hello.has("host") and self._house.is_host(hello.get("host", str))
        link = f"{self._address.for_guests}/t/{table.night.id}"
        client.send({"type": "welcome", "link": link, "private": self._address.is_private})
        client.send(games_report(visit.shelf, client))
        await asyncio.shield(table.enter(client, hello.get("token", str) if hello.has("token") else ""))


async def _answer(visit: Visit, request: Request) -> None:
    try:
        reply = await visit.answer(request)
    except Refusal as refusal:
        reply = {"refused": str(refusal)} | refusal.more
    except CardnightError as error:
        reply = {"refused": str(error)}
    except Exception:
        getLogger(__name__).exception("A request failed.")
        reply = {"refused": "Something went wrong in the server, and nothing has changed."}
    visit.client.send({"type": "reply", "id": request.id} | reply)


async def _receive(socket: WebSocket) -> Request:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return Request(message.get("text"))


async def _write(socket: WebSocket, client: Client) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_text(await client.next_text())
    client.drop("")


async def _close(socket: WebSocket, code: int, reason: str) -> None:
    # Starlette raises RuntimeError if the socket is closed already.
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        await asyncio.wait_for(socket.close(code, reason), 2)
