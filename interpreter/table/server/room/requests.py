"""What a page can ask for, and who may ask it. docs/table.md lists the requests."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass
from operator import attrgetter
from typing import Any, TypeVar, cast

from .....dsl.sheet import as_html
from ....authoring.sheets import sheet_of
from ....engine.errors import SetupError
from ....engine.play.game import Game
from ..games.hand import Hand
from ..games.pace import PACES
from ..games.shelf import Shelf, describe, least_stack, takes_stacks
from ..limits import Limits, Refusal
from ..records import seating, stacks
from ..records.night import Claim, Person, Setup
from .client import Client
from .table import Table

Json = dict[str, Any]
T = TypeVar("T", str, int, bool)


class Request:
    """A JSON object from a stranger, of which nothing is trusted."""

    def __init__(self, text: str | None) -> None:
        try:
            fields = json.loads(text or "")
        except (ValueError, RecursionError):
            fields = None
        self._fields = cast(Json, fields) if isinstance(fields, dict) else {}
        self.id = self._fields["id"] if type(self._fields.get("id")) is int else None

    def has(self, name: str) -> bool:
        return self._fields.get(name) is not None

    def get(self, name: str, kind: type[T]) -> T:
        value = self._fields.get(name)
        if type(value) is not kind:
            wanted = "text" if kind is str else "a whole number" if kind is int else "true or false"
            raise Refusal(f"A request is a JSON object, and this one's `{name}` must be {wanted}.")
        return cast(T, value)

    def options(self) -> dict[str, str]:
        given: object = self._fields.get("options", {})
        if not isinstance(given, dict) or not all(type(value) is str for value in cast(Json, given).values()):
            raise Refusal("`options` must give each option's value as text.")
        return cast(dict[str, str], given)


@dataclass
class Visit:
    """One client at one table."""

    client: Client
    table: Table
    shelf: Shelf
    limits: Limits

    async def answer(self, request: Request) -> Json:
        """Raises Refusal. By the time that it returns, whatever the request changed is on the disk."""
        handlers: dict[str, Callable[[Request], Awaitable[Json | None]]] = {
            "move": self._move,
            "try": self._try,
            "sit": self._sit,
            "claim": self._claim,
            "grant": self._grant,
            "deny": self._deny,
            "away": self._away,
            "back": self._back,
            "leave": self._leave,
            "describe": self._describe,
            "rules": self._rules,
            "deal": self._deal,
            "buy_in": self._buy_in,
            "rebuy": self._rebuy,
            "call_off": self._call_off,
            "pace": self._pace,
            "end": self._end,
        }
        action = request.get("do", str)
        if action == "ping":
            return {}
        if action not in handlers:
            raise Refusal(f"There is no such request. `do` can be {', '.join(handlers)} or ping.")
        return await handlers[action](request) or {}

    async def _move(self, request: Request) -> None:
        number, turn, move = request.get("number", int), request.get("turn", int), request.get("move", str)
        async with self.table.change(is_move=True):
            await self.table.runner.play(self._seat_in(number), turn, move)

    async def _try(self, request: Request) -> Json:
        number, turn, move = request.get("number", int), request.get("turn", int), request.get("move", str)
        async with self.table.change(is_move=True):
            return await self.table.runner.ask(Hand.tried, self._seat_in(number), turn, move)

    def _seat_in(self, number: int) -> int:
        table = self.table
        if not table.night.is_playing or number != table.night.games:
            raise Refusal("That game is over.")
        if (seat := table.seat_of(self.client)) is None:
            raise Refusal("You are not in this game.")
        if not self._me().is_here:
            raise Refusal("A bot is playing for you. Take your seat back first.")
        return seat

    async def _sit(self, request: Request) -> Json:
        async with self.table.change():
            token = self._newcomers_token(request)
            seating.sit(self.table.night, request.get("name", str), token, self.limits)
            self.client.token_hash = seating.hashed(token)
        return {"token": token}

    async def _claim(self, request: Request) -> Json:
        async with self.table.change():
            night, token = self.table.night, self._newcomers_token(request)
            seating.claim(night, night.person(request.get("person", int)), token, self.limits)
            self.client.token_hash = seating.hashed(token)
        return {"token": token}

    def _newcomers_token(self, request: Request) -> str:
        if self.client.person is not None:
            raise Refusal("You have a seat already.")
        self._check_open()
        return request.get("token", str) if request.has("token") else seating.new_token()

    async def _grant(self, request: Request) -> None:
        self._check_host("give a seat to another device")
        async with self.table.change():
            seating.grant(self.table.night, self._claim_named(request), self.limits)

    async def _deny(self, request: Request) -> None:
        """The host may, and so may whoever holds the seat. Whoever asked for it takes the request back so."""
        async with self.table.change():
            claim = self._claim_named(request)
            if claim.token_hash == self.client.token_hash:
                self.table.night.claims.remove(claim)
                return
            if claim.person != self.client.person:
                self._check_host("answer for someone else's seat")
            seating.deny(self.table.night, claim)

    def _claim_named(self, request: Request) -> Claim:
        for claim in self.table.night.claims:
            if claim.code == request.get("code", int):
                return claim
        raise Refusal("That request has been answered, or taken back.")

    async def _away(self, request: Request) -> None:
        async with self.table.change():
            self.table.night.step_away(self._subject(request))

    async def _back(self, _: Request) -> None:
        async with self.table.change():
            self.table.night.come_back(self._me(), self.limits)

    async def _leave(self, request: Request) -> None:
        async with self.table.change():
            person = self._subject(request)
            seating.remove(self.table.night, person, by_host=person.id != self.client.person)

    async def _describe(self, request: Request) -> Json:
        about = describe(await self._game(request))
        before = (asdict(setup) for setup in self.table.night.setups if setup.game == request.get("game", str))
        return about | {"setup": next(before, None)}

    async def _rules(self, request: Request) -> Json:
        """Of a game on the shelf, or else of the one on the table, as it was dealt."""
        if request.has("game"):
            game = await self._game(request)
        else:
            async with self.table.change(is_move=True):
                if self.table.runner.standing is None:
                    raise Refusal("No game has been dealt yet.")
                game: Game = await self.table.runner.ask(attrgetter("state.game"))
        return {"html": await asyncio.to_thread(lambda: as_html(sheet_of(game), whole_page=False))}

    async def _deal(self, request: Request) -> None:
        self._check_may_deal(request)
        game, players = await self._game(request), request.get("players", int)
        stack, least = request.get("stack", int) if request.has("stack") else None, least_stack(game)
        async with self.table.change():
            self._check_may_deal(request)
            night, short = self.table.night, stacks.short_of(self.table.night, least)
            brings_chips = night.buy_in is not None and least > 0
            if night.buy_in is not None and stack is not None:
                raise Refusal("This night has a buy-in, so everyone plays the stack that they have.")
            if not (ready := len(night.ready(short))):
                raise Refusal(f"Nobody here has the chips for {game.name}, which takes a stack of {least} or more.")
            chips = _seated(game, players, least if brings_chips and takes_stacks(game) else stack)
            key, counts = request.get("game", str), game.player_counts
            setup = Setup(key, game.name, request.options(), players, stack, counts, least, ready - players)
            night.begin_game(setup, short)
            if brings_chips:
                brought = stacks.bring_chips(night, least)
                chips = game.seated(players, brought) if takes_stacks(game) else chips
            await self.table.deal(game, chips)

    async def _buy_in(self, request: Request) -> None:
        self._check_host("set a buy-in")
        async with self.table.change():
            self._check_open()
            stacks.set_buy_in(self.table.night, request.get("chips", int) if request.has("chips") else None)

    async def _rebuy(self, request: Request) -> None:
        async with self.table.change():
            self._check_open()
            stacks.rebuy(self.table.night, self._subject(request))

    async def _call_off(self, request: Request) -> None:
        self._check_host("call a game off")
        async with self.table.change():
            if not self.table.night.is_playing or request.get("number", int) != self.table.night.games:
                raise Refusal("That game is over.")
            self.table.void("The host called it off.")

    async def _pace(self, request: Request) -> None:
        self._check_host("set the pace")
        if (pace := request.get("pace", str)) not in PACES:
            raise Refusal(f"The pace is one of {', '.join(PACES)}.")
        async with self.table.change():
            self.table.night.pace = pace

    async def _end(self, request: Request) -> None:
        self._check_host("end the night")
        async with self.table.change():
            if self.table.night.is_playing:
                raise Refusal("Finish this game first, or call it off.")
            self.table.night.ended = request.get("ended", bool)

    async def _game(self, request: Request) -> Game:
        return await asyncio.to_thread(self.shelf.game, request.get("game", str), request.options())

    def _me(self) -> Person:
        if self.client.person is None:
            raise Refusal("Sit down first.")
        return self.table.night.person(self.client.person)

    def _subject(self, request: Request) -> Person:
        """The person whom the request names, or else the sender."""
        if not request.has("person") or request.get("person", int) == self.client.person:
            return self._me()
        self._check_host("do that for someone else")
        person = self.table.night.person(request.get("person", int))
        if person.is_bot:
            raise Refusal("Bots come and go with the number of players that the dealer picks.")
        return person

    def _check_host(self, deed: str) -> None:
        if not self.client.is_host:
            raise Refusal(f"Only the host can {deed}.")

    def _check_open(self) -> None:
        if self.table.night.ended:
            raise Refusal("The night is over.")

    def _check_may_deal(self, request: Request) -> None:
        """The dealer may and the host may; when a bot has the deal, anyone who is seated."""
        night = self.table.night
        self._check_open()
        if night.is_playing or request.get("number", int) != night.games + 1:
            raise Refusal("That game has been dealt already.")
        if night.games >= self.limits.games:
            raise Refusal(f"A night has {self.limits.games} games at most. Ask the host for a new table.")
        if night.dealer is None or not any(person.plays_by_hand for person in night.people):
            raise Refusal("Somebody has to sit down first.")
        dealer = night.person(night.dealer)
        if not (self.client.is_host or self._me() is dealer or (dealer.is_bot and self._me().is_here)):
            raise Refusal(f"It is for {dealer.name} to pick the game.")


def _seated(game: Game, players: int, stack: int | None) -> tuple[int, ...]:
    try:
        if stack is None or players not in game.player_counts:
            return game.seated(players)
        return game.seated(players, [stack] * players)
    except SetupError as error:
        raise Refusal(str(error)) from None
