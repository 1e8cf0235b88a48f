"""Tells of cards that are dealt, moved and shown."""

from collections.abc import Collection, Sequence

from .....dsl.base.english import spoken
from ...model.zones import DECK
from ..speaker import English, Json, is_participle, pile_name, some_cards


class Cards:
    def __init__(self, say: English) -> None:
        self._say = say

    def moved(self, event: Json, chooser: int | None, named: Collection[str | None] = ()) -> list[str]:
        """`chooser` made the latest choice, and `named` these cards in it."""
        if event["how"] == "gather":
            return []
        if event["how"] != "move":
            return self._deal(event) if event["how"] == "deal" else [self.swap(event)]
        lots = list(zip(event["lots"], event["to"], strict=True))
        if event["under"]:
            return [self._move_under(lot, to) for lot, to in lots]
        to = lots[0][1]
        taker = self._say.owner(to)
        if taker in (None, chooser) and not self._say.zones[to]["pile"] and self._say.zones[to]["name"] != "hand":
            lots = [(lot, to) for lot, to in lots if None in lot["cards"] or not set(lot["cards"]) <= set(named)]
        if lots[1:] and taker is not None and all(self._say.owner(lot["zone"]) is None for lot, _ in lots):
            cards = [card for lot, _ in lots for card in lot["cards"]]
            return [f"{self._say.does([taker], 'take')} {some_cards(cards)}"]
        return list(filter(None, (self.move(event, lot, to, chooser) for lot, to in lots)))

    def _deal(self, event: Json) -> list[str]:
        say = self._say
        lots: list[tuple[int, list[str | None]]] = [
            (to, lot["cards"]) for to, lot in zip(event["to"], event["lots"], strict=True)
        ]
        seats = [owner for to, _ in lots if (owner := self._say.owner(to)) is not None]
        known = [(to, cards) for to, cards in lots if any(cards)]
        sentences: list[str] = []
        if 1 < len(set(seats)) == len(lots) > len(known):
            sentences = [f"{say.does(seats, 'get')} {some_cards([None] * len(lots[0][1]))}{say.each(seats)}"]
            lots = known
        elif len(lots) > 2 and not known and (piles := self._row_of_piles([to for to, _ in lots])):
            cards, first = lots[0][1], say.zones[lots[0][0]]
            if seats and first["pile"] == 1 and not cards[1:]:
                whose = "your" if seats[0] == say.you else "their"
                return [f"{say.does(seats[:1], 'get')} {len(lots)} cards face down in {whose} {spoken(first['name'])}"]
            return [f"{some_cards(cards)} {'is' if len(cards) == 1 else 'are'} dealt to each of {piles}"]
        is_summed_up, source = bool(sentences), event["lots"][0]["zone"]
        for to, cards in lots:
            zone: Json = say.zones[to]
            are = "is" if len(cards) == 1 else "are"
            if zone["owner"] is not None:
                verb, rest = self.getting(event, to, cards)
                whose = "yours" if zone["owner"] == say.you else say.whose(zone["owner"])
                is_same = is_summed_up and rest == some_cards(cards)
                sentences.append(f"{whose} {are} {rest}" if is_same else f"{say.does([zone['owner']], verb)} {rest}")
            elif len(cards) > 8 and source != DECK:
                sentences.append(f"{len(cards)} cards go from {say.place(source)} to {say.place(to)}")
            elif all(cards) and zone["name"].endswith(("card", "starter")) and len(cards) == 1:
                sentences.append(f"{cards[0]} is turned up as {say.place(to)}")
            elif all(cards) and is_participle(zone["name"]):
                sentences.append(f"{some_cards(cards)} {are} turned up")
            else:
                sentences.append(f"{some_cards(cards)} {are} dealt to {say.place(to)}")
        return sentences

    def getting(self, event: Json, to: int, cards: list[str | None]) -> tuple[str, str]:
        """The verb, and the rest of the sentence, for cards that are dealt to a player."""
        zone, source = self._say.zones[to], event["lots"][0]["zone"]
        is_open = event["face_up"] or (zone["seen"] == "public" and zone["name"] != "hand")
        if self._say.owner(source) == zone["owner"]:
            return ("turn_up", some_cards(cards)) if is_open else ("take", some_cards(cards))
        whence = "" if source == DECK else f" from {self._say.place(source)}"
        if zone["pile"]:
            return "get", f"{some_cards(cards)}{whence} in {pile_name(zone)}"
        how = " face up" if is_open else " face down" if zone["seen"] == "hidden" else ""
        where = "" if how or zone["name"] == "hand" else f" for {self._say.place(to, zone['owner'])}"
        return "get", some_cards(cards) + whence + how + where

    def _row_of_piles(self, zones: list[int]) -> str:
        """Such as "columns 2 to 7", if these are piles that lie side by side."""
        first, last = self._say.zones[zones[0]], self._say.zones[zones[-1]]
        if not first["pile"] or zones != list(range(zones[0], zones[-1] + 1)):
            return ""
        whose = "" if first["owner"] is None else f"{self._say.whose(first['owner'])} "
        is_one_zone = last["pile"] == first["pile"] + len(zones) - 1
        return f"{whose}{spoken(first['name'])} {first['pile']} to {last['pile']}" if is_one_zone else ""

    def move(self, event: Json, lot: Json, to: int, chooser: int | None = None) -> str:
        say, cards, source = self._say, some_cards(lot["cards"]), self._say.place(lot["zone"], self._say.owner(to))
        giver, taker, one = self._say.owner(lot["zone"]), self._say.owner(to), len(lot["cards"]) == 1
        if lot["zone"] == to:
            return ""
        if giver is None and taker is not None and say.zones[to]["pile"]:
            return f"{say.does([taker], 'put')} {cards} from {source} {say.into(to, taker)}"
        if giver is not None:
            if event["picked"] and taker is None and self._say.zones[to]["seen"] == "hidden":
                # The choice has told of these cards.
                return ""
            if taker == giver and say.zones[to]["name"] == "hand":
                return f"{say.does([giver], 'pick_up')} {cards}"
            if taker in (None, giver):
                return f"{say.does([giver], 'put')} {cards} {say.into(to, giver)}"
            if taker == chooser and not event["picked"]:
                return f"{say.does([taker], 'take')} {cards} from {say.who(giver)}"
            return f"{say.does([giver], 'give')} {cards} to {say.who(taker)}"
        name, is_known = say.name(lot["zone"]), event["whole"] and one and all(lot["cards"])
        if is_known and name.endswith("card"):
            card = f"{source}, {cards}"
            return f"{card}, goes to {say.place(to)}" if taker is None else f"{say.does([taker], 'take')} {card}"
        if taker is not None:
            if is_known and is_participle(name):
                return f"{say.does([taker], 'take')} {cards}"
            if event["whole"] and not one and self._say.zones[lot["zone"]]["seen"] == "public":
                return f"{say.does([taker], 'take')} {source}"
            return f"{say.does([taker], 'take')} {cards} from {source}"
        was_open, is_open = (self._say.zones[zone]["seen"] == "public" for zone in (lot["zone"], to))
        if say.zones[to]["name"] == "aside":
            return f"{cards} {'is' if one else 'are'} set aside"
        if is_open and not was_open and (is_participle(say.zones[to]["name"]) or lot["zone"] != DECK):
            return f"{cards} {'is' if one else 'are'} turned up from {source}"
        is_cleared = (
            (event["whole"] or event["lots"][1:]) and (was_open or not any(lot["cards"])) and lot["zone"] != DECK
        )
        if is_cleared and to != DECK and not self._say.zones[to]["pile"]:
            # Clearing the table is no news, but which of several piles the cards join is.
            return ""
        many = f"{len(lot['cards'])} cards" if len(lot["cards"]) > 8 else cards
        return f"{many} {'goes' if one else 'go'} from {source} to {say.place(to)}"

    def _move_under(self, lot: Json, to: int) -> str:
        say, giver, count = self._say, self._say.owner(lot["zone"]), len(lot["cards"])
        cards = f"{count} cards" if count > 8 else some_cards(lot["cards"])
        if giver is not None:
            return f"{say.does([giver], 'put')} {cards} under {say.place(to, giver)}"
        whence = "" if lot["zone"] == to else f" from {say.place(lot['zone'])}"
        return f"{cards}{whence} {'goes' if count == 1 else 'go'} under {say.place(to)}"

    def swap(self, event: Json) -> str:
        say = self._say
        one, other = sorted(event["lots"], key=lambda lot: self._say.owner(lot["zone"]) is None)
        giver, taker = self._say.owner(one["zone"]), self._say.owner(other["zone"])
        given, got = some_cards(one["cards"]), some_cards(other["cards"])
        partner = say.place(other["zone"], giver) if taker in (None, giver) else say.who(taker)
        if giver is None:
            return f"{given} from {say.place(one['zone'])} and {got} from {partner} change places"
        cards = f", giving {given} and getting {got}" if any(one["cards"] + other["cards"]) else ""
        return f"{say.does([giver], 'swap')} with {partner}{cards}"

    def all_shown(self, lots: Sequence[Json], to: list[int] | None) -> list[str]:
        """What one player shows from several zones is told together."""
        owners = {self._say.owner(lot["zone"]) for lot in lots}
        if to is None and len(owners) == 1 and None not in owners:
            lots = [{**lots[0], "cards": [card for lot in lots for card in lot["cards"]]}]
        return [self.shown(lot, to) for lot in lots]

    def shown(self, lot: Json, to: list[int] | None) -> str:
        say, owner, cards = self._say, self._say.owner(lot["zone"]), some_cards(lot["cards"])
        if to == []:
            return f"{cards} in {say.place(lot['zone'])} {'are' if lot['cards'][1:] else 'is'} shown in secret"
        if to is not None and not (owner is not None and say.is_all(to)):
            return f"{say.does(to, 'look')} at {cards} in {say.place(lot['zone'], None if to[1:] else to[0])}"
        if owner is None:
            return f"{cards} {'is' if len(lot['cards']) == 1 else 'are'} turned up in {say.place(lot['zone'])}"
        return f"{say.does([owner], 'show')} {cards}"
