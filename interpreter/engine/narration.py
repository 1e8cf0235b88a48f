"""Tells a game in plain sentences, from the history in a view. It can say nothing that the view does not hold."""

import re
from collections.abc import Sequence
from typing import Any

from ...dsl.diagnostics import listed

Json = dict[str, Any]

NAMES = (
    "Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gia", "Hugo", "Ivy", "Jon", "Kit", "Lena", "Max", "Nia", "Omar",
    "Pia", "Quin", "Rosa", "Sam", "Tess", "Uma", "Vic", "Wren", "Xia", "Yves", "Zoe", "Abe", "Bea", "Cy", "Dot",
    "Eli", "Fay",
)  # fmt: skip
# A move's word is told as a verb ("Ann stays") unless it is plainly not one ("Ann says high").
_SAID = frozenset((
    "all", "banker", "black", "both", "down", "even", "high", "higher", "in", "low", "lower", "no", "none", "odd",
    "out", "over", "player", "red", "tie", "under", "up", "yes",
))  # fmt: skip


class Narrator:
    """`view` is any view of the game, for its zones. The seat `you`, if given, is told of as "you"."""

    def __init__(self, view: Json, names: Sequence[str] = NAMES, you: int | None = None) -> None:
        self._zones, self._for_points = view["zones"], view["for_points"]
        self._names, self._you = names, you

    def tell(self, events: Sequence[Json]) -> list[str]:
        return [sentence for _, sentence in self.numbered(events)]

    def numbered(self, events: Sequence[Json]) -> list[tuple[int, str]]:
        """Each sentence with the index of the last event that it tells of."""
        found: list[tuple[int, str]] = []
        told: set[int] = set()
        for index, event in enumerate(events):
            sentences = (
                []
                if index in told
                else self._choice(events, index, told)
                if event["event"] == "chose"
                else self._event(event)
            )
            found += [(index + (index + 1 in told), sentence[0].upper() + sentence[1:] + ".") for sentence in sentences]
        return found

    def named(self, text: str) -> str:
        """With names in place of `seat0` and the like."""

        def name(seat: re.Match[str]) -> str:
            return (
                seat[0]
                if int(seat[1]) >= len(self._names)
                else self._whose(int(seat[1])) + " "
                if seat[2]
                else self._who(int(seat[1]))
            )

        return re.sub(r"\bseat([0-9]{1,2})\b(\.)?", name, text)

    def _event(self, event: Json) -> list[str]:
        match event["event"]:
            case "began":
                return [f"deal {event['deal']}: {self._does([event['dealer']], 'deal')}"]
            case "moved":
                return (
                    self._deal(event)
                    if event["how"] == "deal"
                    else self._swap(event)
                    if event["how"] == "swap"
                    else self._move(event)
                )
            case "shown":
                return [self._shown(lot, event["to"]) for lot in event["lots"]]
            case "shuffled":
                return [f"{self._place(event['lot']['zone'])} is shuffled"]
            case "wagered":
                amount = {
                    "bet": f" {event['total']}",
                    "raise": f" to {event['total']}",
                    "call": f" {event['chips']}",
                }
                return [
                    self._does([event["seat"]], event["word"])
                    + amount.get(event["word"], "")
                    + ", all in" * event["all_in"]
                ]
            case "paid":
                return self._paid(event)
            case "left":
                return [f"{self._does(event['seats'], 'be')} out of the {'game' if event['for_good'] else 'deal'}"]
            case "told":
                owner = self._whose(event["seat"]) + " " if event["seat"] is not None else ""
                place = f" on {self._place(event['zone'])}" if event["zone"] is not None else ""
                return [f"{owner}{_spaced(event['name'])}{place}: {self.named(event['text'])}"]
            case "scored":
                holds = [self.named(text) + (f" for {_spaced(side)}" if side else "") for side, text in event["sides"]]
                return [f"{self._does([event['seat']], 'have')} {_and(holds)}"]
            case "struck":
                return [f"{self._does(event['seats'], 'be')} beaten on one side after going for more, and cannot win"]
            case "won":
                return [self._won(event)]
            case "carried":
                return [f"nobody wins, and the pot of {event['chips']} stays for the next deal"]
            case "ended":
                results = [
                    f"{self._who(seat)} {payoff:{'' if self._for_points or not payoff else '+'}}"
                    for seat, payoff in enumerate(event["payoffs"])
                ]
                return [f"{'result' if self._for_points else 'chips won and lost'}: {', '.join(results)}"]
            case _:
                return []

    def _choice(self, events: Sequence[Json], index: int, told: set[int]) -> list[str]:
        """A choice and what plainly follows from it make one sentence."""
        event = events[index]
        seat, word, picks = event["seat"], event["word"], list(event["picks"])
        after: Json = events[index + 1] if index + 1 < len(events) else {"event": ""}
        tail = ""
        if after["event"] == "moved" and after["picked"] and len(after["lots"]) == 1 and picks:
            cards = after["lots"][0]["cards"]
            if picks.count(None) == len(cards) or sorted(filter(None, picks)) == sorted(filter(None, cards)):
                picks = cards + [pick for pick in picks if pick and pick not in cards]
                owner = self._zones[after["to"][0]]["owner"]
                tail = "" if owner in (None, seat) else f" to {self._who(owner)}"
                told.add(index + 1)
        elif after["event"] == "left" and after["seats"] == [seat] and not after["for_good"]:
            told.add(index + 1)
        elif (
            after["event"] == "moved"
            and after["how"] == "deal"
            and [self._zones[to]["owner"] for to in after["to"]] == [seat]
            and not picks
        ):
            tail = f" and {self._verb([seat], 'get')} {_cards(after['lots'][0]['cards'])}"
            told.add(index + 1)
        if word in _SAID or not word.isascii():
            return [
                " ".join(
                    [
                        self._does([seat], "say"),
                        _spaced(word),
                        *([self.named(_cards(picks))] if picks else []),
                    ]
                )
                + tail
            ]
        if event["picks"] == [] and event["takes_cards"]:
            return [f"{self._does([seat], word)} nothing"]
        return [" ".join([self._does([seat], word), *([self.named(_cards(picks))] if picks else [])]) + tail]

    def _deal(self, event: Json) -> list[str]:
        lots = [(to, lot["cards"]) for to, lot in zip(event["to"], event["lots"], strict=True)]
        owners = [self._zones[to]["owner"] for to, _ in lots]
        known = [(to, cards) for to, cards in lots if any(cards)]
        sentences: list[str] = []
        if len(lots) > 1 and None not in owners and len(known) < len(lots):
            sentences, lots = (
                [f"{self._all(list(dict.fromkeys(owners)))} each get {_cards([None] * len(lots[0][1]))}"],
                known,
            )
        for to, cards in lots:
            zone = self._zones[to]
            if zone["owner"] is None:
                sentences.append(f"{_cards(cards)} {'is' if len(cards) == 1 else 'are'} dealt to {self._place(to)}")
            else:
                where = "" if zone["name"] == "hand" else f" for {self._place(to)}"
                sentences.append(
                    f"{self._does([zone['owner']], 'get')} {_cards(cards)}{where}{' face up' * event['face_up']}"
                )
        return sentences

    def _move(self, event: Json) -> list[str]:
        sentences: list[str] = []
        for lot, to in zip(event["lots"], event["to"], strict=True):
            giver, taker, cards = (
                self._zones[lot["zone"]]["owner"],
                self._zones[to]["owner"],
                _cards(lot["cards"]),
            )
            if giver is None and taker is None:
                sentences.append(
                    f"{cards} {'goes' if len(lot['cards']) == 1 else 'go'} from {self._place(lot['zone'])} to {self._place(to)}"
                )
            elif giver is None:
                sentences.append(f"{self._does([taker], 'take')} {cards} from {self._place(lot['zone'])}")
            elif taker in (None, giver):
                sentences.append(f"{self._does([giver], 'put')} {cards} in {self._place(to)}")
            else:
                sentences.append(f"{self._does([giver], 'give')} {cards} to {self._who(taker)}")
        return sentences

    def _swap(self, event: Json) -> list[str]:
        one, other = sorted(event["lots"], key=lambda lot: self._zones[lot["zone"]]["owner"] is None)
        giver, taker = self._zones[one["zone"]]["owner"], self._zones[other["zone"]]["owner"]
        partner = self._place(other["zone"]) if taker in (None, giver) else self._who(taker)
        if giver is None:
            return [
                f"{_cards(one['cards'])} from {self._place(one['zone'])} changes places with {_cards(other['cards'])} from {partner}"
            ]
        return [
            f"{self._does([giver], 'give')} {_cards(one['cards'])} to {partner} and {self._verb([giver], 'get')} {_cards(other['cards'])}"
        ]

    def _shown(self, lot: Json, to: list[int] | None) -> str:
        owner, cards = self._zones[lot["zone"]]["owner"], _cards(lot["cards"])
        if to is not None:
            return f"{self._does(to, 'look')} at {cards} in {self._place(lot['zone'])}"
        if owner is None:
            return f"{cards} {'is' if len(lot['cards']) == 1 else 'are'} turned up in {self._place(lot['zone'])}"
        return f"{self._does([owner], 'show')} {cards}"

    def _paid(self, event: Json) -> list[str]:
        groups: dict[tuple[int | None, int], list[int]] = {}
        for payer, payee, chips in event["payments"]:
            groups.setdefault((None if payer is None else payee, chips if payer is not None else -chips), []).append(
                payee if payer is None else payer
            )
        sentences: list[str] = []
        for (payee, chips), seats in groups.items():
            each = " each" * (len(seats) > 1)
            if event["how"] == "return":
                sentences.append(f"{self._does(seats, 'take')} back {-chips} that nobody matched")
            elif chips < 0:
                sentences.append(
                    f"{self._does(seats, 'get')} {-chips}{each} from the {'bank' if event['how'] == 'pay' else 'pot'}"
                )
            elif event["how"] == "pay":
                sentences.append(
                    f"{self._does(seats, 'pay')} {chips}{each} to {'the bank' if payee is None else self._who(payee)}"
                )
            else:
                sentences.append(
                    f"{self._does(seats, 'post')} {chips}{each}"
                    if event["how"] == "post"
                    else f"{self._does(seats, 'put')} {chips}{each} in the pot"
                )
        return sentences

    def _won(self, event: Json) -> str:
        seats, chips = event["seats"], event["chips"]
        pot = ("the pot", "the main pot", f"side pot {event['pot'] - 1}")[min(event["pot"], 2)]
        told = _and([self.named(text) for text in dict.fromkeys(event["told"])])
        why = f" with {told}" if told else ", as the last one in" if event["why"] == "last" and not event["pot"] else ""
        verb = "take" if len(seats) == 1 else "share"
        split = (
            ""
            if len(seats) == 1
            else f": {chips[0]} each"
            if len(set(chips)) == 1
            else f": {_and(list(map(str, chips)))}"
        )
        if event["side"]:
            gets = f" and {self._verb(seats, 'win')} {chips[0]}" if len(seats) == 1 else split
            return f"{self._does(seats, verb)} {_spaced(event['side'])}{f' in {pot}' * bool(event['pot'])}{why}{gets}"
        return (
            f"{self._does(seats, verb)} {pot} of {sum(chips)}{why}{split}"
            if sum(chips)
            else self._does(seats, "win") + why
        )

    def _who(self, seat: int) -> str:
        return "you" if seat == self._you else self._names[seat]

    def _whose(self, seat: int) -> str:
        return "your" if seat == self._you else f"{self._names[seat]}'s"

    def _all(self, seats: Sequence[int]) -> str:
        return _and([self._who(seat) for seat in seats])

    def _does(self, seats: Sequence[int], verb: str) -> str:
        return f"{self._all(seats)} {self._verb(seats, verb)}"

    def _verb(self, seats: Sequence[int], verb: str) -> str:
        verb, *rest = verb.split("_")
        if len(seats) > 1 or seats[0] == self._you:
            verb = "are" if verb == "be" else verb
        elif verb in ("be", "have"):
            verb = "is" if verb == "be" else "has"
        else:
            verb = re.sub(r"(?<=[^aeiou])y$", "ie", verb) + (
                "es" if verb.endswith(("s", "sh", "ch", "x", "z", "o")) else "s"
            )
        return " ".join([verb, *rest])

    def _place(self, zone: int) -> str:
        site = self._zones[zone]
        name = _spaced(site["name"]) + (f" {site['pile']}" if site["pile"] else "")
        return f"the {name}" if site["owner"] is None else f"{self._whose(site['owner'])} {name}"


def _cards(cards: Sequence[str | None]) -> str:
    known, unknown = " ".join(card for card in cards if card), cards.count(None)
    hidden = "" if not unknown else "a card" if unknown == 1 else f"{unknown} cards"
    return " and ".join(filter(None, (known, hidden)))


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _and(words: Sequence[str]) -> str:
    return listed(words, "and", "")
