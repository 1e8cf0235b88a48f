"""The messages about the night and the games on offer. Those about the cards come from `Hand.told` alone."""

from collections.abc import Collection
from dataclasses import asdict
from typing import Any

from ..games.shelf import Shelf
from ..records.ledger import balances, debts
from ..records.night import Night
from ..records.stacks import stacks
from .client import Client

Json = dict[str, Any]


def night_report(night: Night, online: Collection[int | None]) -> Json:
    """What everyone at the table may know."""
    won, held = balances(night), stacks(night)
    return {
        "type": "night",
        "people": [
            {
                "id": person.id,
                "name": person.name,
                "bot": person.is_bot,
                "away": person.away,
                "left": person.left,
                "online": person.id in online,
                "chips": won[person.id],
                "removed": person.removed,
                "stack": held.get(person.id),
                "bought": person.bought,
                "buy_ins": person.buy_ins,
            }
            for person in night.people
        ],
        "bank": -won.total(),
        "debts": [debt._asdict() for debt in debts(night)],
        "results": [
            {key: getattr(result, key) for key in ("game", "seats", "payoffs", "for_points", "void", "has_log")}
            for result in night.results
        ],
        "dealer": night.dealer,
        "games": night.games,
        "playing": night.is_playing,
        "pace": night.pace,
        "ended": night.ended,
        "seats": night.seats,
        "buy_in": night.buy_in,
        "setup": asdict(night.setups[-1]) if night.setups else None,
        "claims": [{"code": claim.code, "person": claim.person} for claim in night.claims],
        "notices": [{"number": notice.number, "text": notice.text} for notice in night.notices],
    }


def own_report(night: Night, client: Client) -> Json:
    """What is added to the night's report for one client."""
    fault = night.results[-1].detail if client.is_host and night.results else ""
    return {
        "you": client.person,
        "host": client.is_host,
        "fault": fault,
        "claim": next((claim.code for claim in night.claims if claim.token_hash == client.token_hash), None),
        "unseated": night.dead_tokens.get(client.token_hash),
    }


def games_report(shelf: Shelf, client: Client) -> Json:
    return {"type": "games", "games": shelf.listing(), "problems": shelf.problems() if client.is_host else []}


def table_summary(night: Night) -> Json:
    """For the host's list of tables."""
    return {
        "id": night.id,
        "opened": night.opened,
        "names": [person.name for person in night.people if not person.is_bot],
        "games": night.games,
        "playing": night.game if night.is_playing else None,
        "ended": night.ended,
    }
