"""Speaks of seats, zones and cards in English, for narration."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from ....dsl.base.cards import RANK_NAMES
from ....dsl.base.english import a, conjugated, is_plural, listed, nth, plural, singular, spoken

Json = dict[str, Any]

NO_CARD = "\u2060"  # an invisible sign after an author's word that is spelt like a card, as "As" is

_PARTICIPLES = (
    "ed", "aken", "idden", "aid", "urnt", "rawn", "current", "seen", "shown", "showing", "won", "kept", "beaten",
)  # fmt: skip
_AFTER_THINGS = ("left", "lost", "made", "held", "bid", "in", "on", "to", "of", "for", "this", "so")


class English:
    """The seat `you`, if there is one, is spoken to. `drawn` are the words that the reader will see as cards."""

    def __init__(self, view: Json, names: Sequence[str], you: int | None, drawn: Collection[str]) -> None:
        zones: Sequence[Json] = view["zones"]
        self.zones, self.teams = zones, [seat["team"] for seat in view["seats"]]
        self._names, self._players, self.you, self._drawn = names, len(self.teams), you, drawn
        self.piles: dict[str | None, int] = {
            f"{_holder(zone)}{zone['name']}{zone['pile']}": number for number, zone in enumerate(zones) if zone["pile"]
        }

    def owner(self, zone: int) -> int | None:
        return self.zones[zone]["owner"]

    def name(self, zone: int) -> str:
        return self.zones[zone]["name"]

    def team_of(self, seat: int) -> list[int]:
        return [other for other, team in enumerate(self.teams) if team == self.teams[seat]]

    def they(self, seats: Sequence[int]) -> str:
        return "you" if self.you in seats and not self.is_everyone(seats) else "they"

    def into(self, zone: int, subject: int | None = None) -> str:
        """Such as "on the table" or "in the crib"."""
        site = self.zones[zone]
        is_surface = site["name"] in ("table", "board", "discards") or site["lies"] in ("stack", "column")
        return f"{'on' if is_surface else 'in'} {self.place(zone, subject)}"

    def who(self, seat: int) -> str:
        return "you" if seat == self.you else self._names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.you else f"{self._names[seat]}'s"

    def all_of(self, seats: Sequence[int]) -> str:
        return joined([self.who(seat) for seat in sorted(seats, key=lambda seat: seat != self.you)])

    def is_all(self, seats: Sequence[int]) -> bool:
        return len(set(seats)) == self._players

    def is_everyone(self, seats: Sequence[int]) -> bool:
        """Two go by their names."""
        return self.is_all(seats) and self._players > 2

    def does(self, seats: Sequence[int], verb: str) -> str:
        if self.is_everyone(seats):
            return f"everyone {_conjugated(verb)}"
        return f"{self.all_of(seats)} {self.verb(seats, verb)}"

    def verb(self, seats: Sequence[int], verb: str) -> str:
        if len(seats) > 1 or seats[0] == self.you:
            return "are" if verb == "be" else spoken(verb)
        return _conjugated(verb)

    def each(self, seats: Sequence[int]) -> str:
        return " each" if len(seats) > 1 and not self.is_everyone(seats) else ""

    def place(self, zone: int, subject: int | None = None) -> str:
        """`subject` is the seat that the sentence is about."""
        site = self.zones[zone]
        name = pile_name(site)
        if site["team"] is not None:
            return f"{self._of_team(site['team'], subject)} {name}{' cards' * is_participle(name)}"
        if site["pile"] and site["owner"] is None:
            return name
        name += " cards" * is_participle(name)
        if site["owner"] is None:
            return f"the {name}"
        return f"{'their' if self.you != site['owner'] == subject else self.whose(site['owner'])} {name}"

    def _of_team(self, team: int, subject: int | None) -> str:
        seats = [seat for seat, each in enumerate(self.teams) if each == team]
        if self.you in seats or subject in seats:
            return ("your" if self.you in seats else "their") + " team's" * (len(seats) > 1)
        return f"{self.all_of(seats)}'s" if 0 < len(seats) < 3 else f"team {team + 1}'s"

    def quoted(self, words: str) -> str:
        """An author's, none of which is to be drawn as a card."""
        return re.sub(r"\w+", lambda word: word[0] + NO_CARD * (word[0] in self._drawn), words)

    def named(self, text: str) -> str:
        """With names in place of `seat0` and the like."""

        def name(found: re.Match[str]) -> str:
            seat = int(found[1])
            return found[0] if seat >= self._players else f"{self.whose(seat)} " if found[2] else self.who(seat)

        text = re.sub(r"\bteam([0-9]{1,2})\.(?=\w)", r"team \1's ", text)
        return re.sub(r"\bseat([0-9]{1,2})\b(\.(?=\w))?", name, text)


def _holder(zone: Json) -> str:
    """What stands before a pile's name in a move."""
    if zone["team"] is not None:
        return f"team{zone['team'] + 1}."
    return "" if zone["owner"] is None else f"seat{zone['owner']}."


def ranks(word: str) -> str:
    """Such as "tens" for `T`."""
    name = RANK_NAMES.get("T" if word == "10" else word, spoken(word))
    return plural(name) if name[-1].isalpha() else name


def pile_name(zone: Json) -> str:
    """Of a zone in a view: "board", or "box 2" for the second pile of `boxes`."""
    name = spoken(zone["name"])
    return f"{re.sub('(?<=[sx])es$|s$', '', name)} {zone['pile']}" if zone["pile"] else name


def is_participle(name: str) -> bool:
    """Such as `turned` or `taken`, which cannot follow "the" alone."""
    return name.endswith(_PARTICIPLES) or name in ("up", "down")


def is_title(name: str) -> bool:
    """Whether a player can be "the" that, as with `declarer`."""
    return name not in ("turn", "last", "next")


def some_cards(cards: Sequence[str | None]) -> str:
    known, unknown = " ".join(card for card in cards if card), cards.count(None)
    more = "more " if known else ""
    hidden = "" if not unknown else f"{unknown} {more}cards" if unknown > 1 else "another card" if known else "a card"
    return " and ".join(filter(None, (known, hidden)))


def with_name(number: str, name: str) -> str:
    """Such as "3 tricks" and "1 trick"; or, where the name is no plural, "a score of 12"."""
    name = spoken(name)
    if name.endswith(" count"):
        name = plural(name.removesuffix(" count"))
    if name in ("place", "position") and number.isdecimal():
        return f"{nth(int(number))} {name}"
    if is_participle(name) and " " not in name:
        return f"{number} {name}"
    things, done = counted_things(name)
    return f"{number} {singular(things) if number == '1' else things}{done}" if things else f"{a(name)} of {number}"


def counted_things(name: str) -> tuple[str, str]:
    """What a name counts, if it is a plural, and the words after that: "tricks" and " won"."""
    words = spoken(name).removeprefix("number of ").split(" ")
    after = (at for at, word in enumerate(words) if is_participle(word) or word in _AFTER_THINGS)
    end = next((at for at in after if at and is_plural(words[at - 1])), len(words))
    things = " ".join(words[:end])
    return (things, "".join(f" {word}" for word in words[end:])) if is_plural(things) else ("", "")


def joined(words: Sequence[str]) -> str:
    return listed(words, "and", "")


def _conjugated(word: str) -> str:
    verb, *rest = word.split("_")
    return " ".join([conjugated(verb), *rest])
