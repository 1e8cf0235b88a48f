"""The routes."""

import io
import mimetypes
import re
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from pathlib import Path

import segno
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from ....engine.errors import CardnightError
from ..records.seating import hashed
from ..room.house import House
from ..room.reports import table_summary
from ..room.table import Table
from .addresses import Address
from .guard import Guard
from .sockets import Sockets

PAGE = Path(__file__).parents[2] / "page"


def make_app(house: House, address: Address) -> ASGIApp:
    # Windows may have scripts registered as plain text, which a browser will not run as modules.
    mimetypes.add_type("text/javascript", ".js")

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncGenerator[None]:
        await house.start()
        yield
        await house.stop()

    def table_of(request: Request) -> Table:
        if (table := house.tables.get(request.path_params["id"])) is None:
            raise HTTPException(404, "There is no such table.")
        return table

    def check_host(request: Request) -> None:
        if not house.is_host(_bearer(request)):
            raise HTTPException(403, "Only the host can do that, from the link that `cardnight serve` printed.")

    async def start_page(_: Request) -> Response:
        return FileResponse(PAGE / "start.html")

    async def table_page(request: Request) -> Response:
        return FileResponse(PAGE / "table.html", 200 if request.path_params["id"] in house.tables else 404)

    async def tables(request: Request) -> Response:
        check_host(request)
        if request.method == "POST":
            return JSONResponse(table_summary((await house.open_table()).night), 201)
        summaries = [table_summary(table.night) for table in house.tables.values()]
        return JSONResponse({"tables": summaries, "problems": house.shelf.problems()})

    async def delete_table(request: Request) -> Response:
        check_host(request)
        await house.delete_table(table_of(request))
        return Response(status_code=204)

    def qr_code(request: Request) -> Response:
        picture = io.BytesIO()
        link = f"{address.for_guests}/t/{table_of(request).night.id}"
        segno.make_qr(link).save(picture, kind="svg", border=3, light="#fff", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def seat(request: Request) -> Response:
        """Whose a token is, so that a page can try a link before it gives up the token that it has."""
        if (person := table_of(request).night.holder(hashed(_bearer(request)))) is None:
            raise HTTPException(403, "That token holds no seat at this table.")
        return JSONResponse({"id": person.id, "name": person.name})

    def own_link(request: Request) -> Response:
        """A link that carries those of the sender's secrets that are good, and the rows of its QR code."""
        night, token, key = table_of(request).night, _bearer(request), request.headers.get("x-host-key", "")
        carried = [f"seat={token}"] * bool(night.holder(hashed(token))) + [f"host={key}"] * house.is_host(key)
        if not carried:
            raise HTTPException(403, "You have no seat at this table.")
        link = f"{address.for_guests}/t/{night.id}#{'&'.join(carried)}"
        rows = ["".join(map(str, row)) for row in segno.make_qr(link).matrix]
        return JSONResponse({"link": link, "rows": rows})

    async def log(request: Request) -> Response:
        table, number = table_of(request), request.path_params["number"]
        if not re.fullmatch("[0-9]{1,6}", number) or (text := await table.log(int(number))) is None:
            raise HTTPException(404, "Only a finished game has a log.")
        name = "-".join(["game", number, *re.findall("[a-z0-9]+", table.night.results[int(number) - 1].game.lower())])
        saved_as = {"content-disposition": f'attachment; filename="{name[:60]}.jsonl"'}
        return Response(text, media_type="application/jsonl", headers=saved_as)

    async def refused(_: Request, error: Exception) -> Response:
        return PlainTextResponse(str(error), 409)

    routes = [
        Route("/", start_page),
        Route("/tables", tables, methods=["GET", "POST"]),
        Route("/tables/{id}", delete_table, methods=["DELETE"]),
        Route("/t/{id}", table_page),
        Route("/t/{id}/qr.svg", qr_code),
        Route("/t/{id}/seat", seat, methods=["POST"]),
        Route("/t/{id}/link", own_link, methods=["POST"]),
        Route("/t/{id}/logs/{number}", log),
        WebSocketRoute("/t/{id}/socket", Sockets(house, address).serve),
        Mount("/page", StaticFiles(directory=PAGE)),
    ]
    app = Starlette(routes=routes, lifespan=lifespan, exception_handlers={CardnightError: refused})
    return Guard(app, address, house.limits)


def _bearer(request: Request) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")
