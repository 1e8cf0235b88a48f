"""Finds the wild cards: those that the rules give as such to a ranking or a meld, and then the jokers too."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ....dsl.library.types import CARDS
from ....dsl.typed.constants import VARIES, Constants
from ....dsl.typed.expressions import Best, Binding, Call, Cases, Expr, Local, Over, Select
from ....dsl.typed.program import Program
from ....dsl.typed.steps import If
from ....dsl.typed.walk import children, rules_of, walk
from .known import Known

# By built-in, how many of its values come before any wild cards.
_BEFORE_WILDS = {"poker": 1, "ace_to_five": 1, "deuce_to_seven": 1, "sets": 2, "runs": 2, "sequences": 2}
_MOST = 12  # ways to be wild in one game; each is worked out at every beat

Conditions = tuple[tuple[Expr, bool], ...]


class _Way(NamedTuple):
    """The `cards` are wild if each of the `conditions` comes out as it says. They may speak of the `names`."""

    cards: Expr
    conditions: Conditions
    names: tuple[Binding, ...]


class Wilds:
    def __init__(self, program: Program) -> None:
        calls = list(_calls(program))
        self._has_wild_jokers = bool(calls)
        self._ways = [way for call, conditions in calls if (way := _way(call, conditions))][:_MOST]
        self.are_possible = bool(self._ways)

    def among(self, known: Known, view: dict[str, Any]) -> list[tuple[int, int]]:
        """Each wild card that the seat knows, after its zone."""
        zones, jokers = view["zones"], known.code.pack.jokers
        if not self._ways and not (self._has_wild_jokers and jokers):
            return []
        # What is wild for one player may rest on cards of theirs that the seat does not know.
        unsure = {zone["owner"] for zone in zones if zone["name"] == "hand" and None in zone["cards"]} | {None}
        found: list[tuple[int, int]] = []
        for number, cards in enumerate(known.core.z):
            owner = view["seat"] if zones[number]["owner"] is None else zones[number]["owner"]
            player = None if owner in unsure else owner
            wild = jokers.union(*(_cards(way, known, player, cards) for way in self._ways if cards))
            found += [(number, card) for card in cards if card in wild]
        return found


def _cards(way: _Way, known: Known, player: int | None, lying: list[int]) -> list[int]:
    given = [(name, player if name.type.kind == "player" else lying) for name in way.names]
    if any(value is None for _, value in given):
        return []
    if any(known.value(test, *given) is not holds for test, holds in way.conditions):
        return []
    pack = known.core.code.pack
    wild = set[int](known.value(way.cards, *given) or ())
    return [card for card in lying if card in wild or pack.named_as[card] in wild]


def _calls(program: Program) -> Iterator[tuple[Call, Conditions]]:
    """Those that these options can reach, each with the cases that it stands under."""
    constants, seen = Constants(program.settings), set[object]()
    waiting: list[tuple[object, Conditions]] = [(root, ()) for root in (*rules_of(program), program.worth) if root]
    while waiting:
        node, conditions = waiting.pop()
        if node in seen:
            continue
        seen.add(node)
        if isinstance(node, Call) and node.name in _BEFORE_WILDS:
            yield node, conditions
        if isinstance(node, Cases):
            for test, value in node.cases:
                waiting += [(test, conditions), (value, (*conditions, (test, True)))]
                conditions = (*conditions, (test, False))
            waiting.append((node.otherwise, conditions))
        elif isinstance(node, If) and (holds := constants.of(node.test)) is not VARIES:
            waiting += [(step, conditions) for step in (node.steps if holds else node.otherwise)]
        else:
            waiting += [(inner, conditions) for inner in children(node)]


def _way(call: Call, conditions: Conditions) -> _Way | None:
    """None unless the table alone says which the wild cards are."""
    cards = next((each for each in call.arguments[_BEFORE_WILDS[call.name] :] if each.type.holds("card")), None)
    if cards is None:
        return None
    # In `sets(cards, 3, cards where card.rank is 2)`, any cards may stand for `cards`.
    judged = {name for name in _free(call.arguments[0]) if name.type == CARDS and isinstance(cards, Select)}
    players = {name for name in _free(cards) if name.type.kind == "player"}
    if _free(cards) - judged - players or len(players) > 1:
        return None
    kept = tuple((test, holds) for test, holds in conditions if _free(test) <= players)
    return _Way(cards, kept, tuple(_free(cards)))


def _free(expr: Expr) -> set[Binding]:
    nodes = list(walk(expr, follow=False))
    bound = {node.item for node in nodes if isinstance(node, Select | Best | Over)}
    return {node.binding for node in nodes if isinstance(node, Local)} - bound
