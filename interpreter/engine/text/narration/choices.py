"""Tells of a choice. It makes one sentence with what plainly follows from it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from .....dsl.base.english import nth, spoken
from ..speaker import English, Json, joined, ranks, some_cards
from .cards import Cards
from .chips import payment

# A move's word is told as a verb ("Ann stays") unless it is plainly not one ("Ann says high").
_SAID = frozenset((
    "all", "banker", "black", "both", "down", "even", "high", "higher", "in", "low", "lower", "no", "none", "odd",
    "out", "over", "player", "red", "tie", "under", "up", "yes", "slam", "solo", "liar", "nil", "blind", "alone",
    "heads", "tails", "left", "right", "true", "false", "grand", "misere",
))  # fmt: skip
_CARRYING = ("move", "shift", "add")
_DRAWING = ("draw", "take", "buy")
# Whatever comes after one of these is not its doing.
_IDLE = ("check", "decline", "drop", "fold", "hold", "keep", "pass", "stand", "stay", "stick", "stop")
_TAKING = ("beat", "capture", "cover", "match", "pair", "take", "trump")
_WITH = ("attack", "defend", "knock", "open")
_NAMING = ("call", "choose", "declare", "name", "pick", "select")
_WAYS = ("left", "right", "across")
_NEEDING_AN_OBJECT = ("take", "give", "leave", "name", "put", "get", "make", "use", "consult", "retract")
_BEFORE_PLAYER = {
    "at": ("look", "peek", "point"),
    "from": ("borrow", "buy", "draw", "steal", "take"),
    "with": ("compare", "exchange", "share", "swap", "trade"),
    "for": ("vote",),
}
_NOTHING: Json = {"event": ""}


@dataclass
class _Telling:
    """`used` of the `following` events are told with the choice, in its `picks` or its `tail`."""

    seat: int
    word: str
    picks: list[str | None]
    following: Sequence[Json]
    tail: str = ""
    used: int = 0

    def next(self, kind: str, how: str | None = None) -> Json | None:
        event = self.following[self.used] if self.used < len(self.following) else _NOTHING
        return event if event["event"] == kind and how in (None, event.get("how")) else None


class Choices:
    def __init__(self, say: English, cards: Cards) -> None:
        self._say, self._cards = say, cards

    def tell(self, event: Json, following: Sequence[Json]) -> tuple[list[str], int]:
        """Also gives how many more events that tells."""
        say, seat = self._say, event["seat"]
        it = _Telling(seat, event["word"], list(event["picks"]), following)
        if whole := self._in_other_words(it):
            return [whole], it.used
        move = it.next("moved", "move")
        if move and self._points_at(it, move) and say.owner(move["lots"][0]["zone"]) == seat:
            return [], 0  # it only points at one's own cards, and their move says the rest
        asked = next((pick for pick in it.picks if pick and re.fullmatch("seat[0-9]+", pick)), None)
        self._with_cards(it)
        self._with_values(it)
        if it.word in _IDLE and not it.picks:
            it.following = it.following[: it.used]
        self._with_chips(it)
        is_said = it.word in _SAID or not it.word.isascii()
        more = [] if is_said else self._with_draw(it, is_apart=asked is not None)
        self._with_values(it)
        picks = [ranks(pick) if pick and pick in event["ranks"] else pick for pick in it.picks]
        if len(picks) == 2 and picks[0] == asked and event["ranks"]:
            picks.insert(1, "for")
        elif asked and picks == [asked]:
            picks[:0] = [link for link, words in _BEFORE_PLAYER.items() if it.word in words]
        elif picks[1:] and event["takes_cards"] and [(pick or "").isdecimal() for pick in picks[:2]] == [True, False]:
            picks.insert(1, "with")
        picks = [say.place(say.piles[pick], seat) if pick in say.piles else pick and spoken(pick) for pick in picks]
        what = say.named(some_cards(picks)) or ("nothing" if event["takes_cards"] else "")
        does = f"{say.does([seat], 'say')} {spoken(it.word)} {what}" if is_said else self._doing(it, what, asked)
        return [does.rstrip() + " in secret" * event["secret"] + it.tail, *more], it.used

    def _doing(self, it: _Telling, what: str, asked: str | None) -> str:
        """The player, the choice's word as a verb, and `what` it is made with."""
        verb, _, rest = it.word.partition("_")
        if it.word in _NEEDING_AN_OBJECT and not (what or it.tail):
            return f"{self._say.does([it.seat], 'choose')} to {it.word}"
        if what and verb in _NAMING and rest.isalpha() and rest not in (*_SAID, "a", "card", "rank", "suit", "player"):
            return f"{self._say.does([it.seat], verb)} {what} as {rest}"
        if what and rest in _WAYS:
            return f"{self._say.does([it.seat], verb)} {what}" + f" {rest}" * (not it.tail)
        return f"{self._say.does([it.seat], it.word)}{' with' * bool(it.word in _WITH and what and not asked)} {what}"

    def _in_other_words(self, it: _Telling) -> str:
        """Where what follows says all that the choice would."""
        say, seat = self._say, it.seat
        move, swap, shown = it.next("moved", "move"), it.next("moved", "swap"), it.next("shown")
        if move and it.word in ("take", "look") and not it.picks and not move["under"]:
            is_own = it.word == "look" or all(say.owner(lot["zone"]) is None for lot in move["lots"])
            if is_own and say.owner(move["to"][0]) == seat and len(told := self._cards.moved(move, seat)) == 1:
                it.used = 1
                return told[0]
        is_all = move and not it.picks and move["whole"] and say.owner(move["lots"][0]["zone"]) == seat
        if move and is_all and say.name(move["to"][0]).startswith(it.word):
            it.used = 1
            return f"{say.does([seat], it.word)} {some_cards(move['lots'][0]['cards'])}"
        if shown and shown["to"] is None and self._points_at(it, shown):
            it.used, lot = 1, shown["lots"][0]
            return f"{say.does([seat], it.word)} {say.place(lot['zone'], seat)}: {some_cards(lot['cards'])}"
        if swap and it.word.split("_")[0] in ("swap", "exchange", "trade"):
            it.used = 1
            return self._cards.swap(swap)
        kinds = [event["event"] for event in it.following if event["event"] != "said"]
        if kinds[:1] == ["shown"] and it.word == "swap" and not it.picks:
            # A card is shown in place of the swap.
            return f"{say.does([seat], 'try')} to swap"
        if shown and it.word == "look" and shown["to"] == [seat] and not shown["lots"][1:]:
            it.used = 1
            return self._cards.shown(shown["lots"][0], [seat])
        return ""

    def _points_at(self, it: _Telling, event: Json) -> bool:
        """Whether all that was chosen is the pile that the event's cards are from."""
        return [self._say.piles.get(pick) for pick in it.picks] == [event["lots"][0]["zone"]]

    def _with_cards(self, it: _Telling) -> None:
        say, move = self._say, it.next("moved", "move")
        places = [pick for pick in it.picks if pick and re.fullmatch(r"\d+(st|nd|rd|th)", pick)]
        if places:
            self._by_place(it, places, move if move and not move["lots"][1:] else None)
        if places or move is None:
            return
        to, cards = move["to"][0], [card for lot in move["lots"] for card in lot["cards"]]
        giver, taker = say.owner(move["lots"][0]["zone"]), say.owner(to)
        onto = [pick for pick in it.picks if say.piles.get(pick) == to]
        there = f" {'to' if it.word in _CARRYING else 'on'} {say.place(to, it.seat)}"
        if move["under"] and not onto:
            return
        if move["lots"][1:]:
            # Cards from several zones go to one, where all can see them.
            it.used = int(None not in cards and set(cards) == set(it.picks))
            own = [card for lot in move["lots"] if say.owner(lot["zone"]) == it.seat for card in lot["cards"]]
            if it.used and own and len(own) < len(cards) and it.word in _TAKING:
                it.picks = [*(card for card in cards if card not in own), "with", *own]
        elif onto and None not in cards and cards[0] in it.picks and not move["picked"]:
            it.picks, it.tail, it.used = cards, there, 1
        elif giver not in (it.seat, None):
            if move["picked"] and taker is None and it.picks == cards and None not in cards:
                it.tail, it.used = f" from {say.place(move['lots'][0]['zone'])}", 1
        elif giver is not None or move["picked"]:
            named = [pick for pick in it.picks if pick not in onto]
            is_unseen = it.picks.count(None) == len(cards) and (move["picked"] or not any(cards))
            if is_unseen or (None not in cards and set(named) == set(cards)):
                it.picks, it.used = cards + [pick for pick in named if pick and pick not in cards], 1
                it.tail = "" if taker in (None, it.seat) else f" to {say.who(taker)}"
                it.tail = there if onto else it.tail

    def _by_place(self, it: _Telling, places: list[str], move: Json | None) -> None:
        say, seat = self._say, it.seat
        giver, taker = (say.owner(move["lots"][0]["zone"]), say.owner(move["to"][0])) if move else (None, None)
        is_taken = (
            move is not None and move["picked"] and not move["under"] and (giver == seat or taker in (None, seat))
        )
        # After a choice made at once, the cards that move next may be another player's.
        if move and is_taken:
            is_taken = set(places) == {nth(at + 1) for at in move["lots"][0]["places"] or ()}
        source = f" from {say.who(giver)}" if is_taken and giver is not None and giver != seat else ""
        it.picks = [pick for pick in it.picks if pick not in places and not (source and pick == f"seat{giver}")]
        it.picks.insert(0, f"the {joined(places)} card{'s' * (len(places) > 1)}{source}")
        if move and is_taken and taker in (None, seat):
            cards = move["lots"][0]["cards"]
            it.tail, it.used = f" ({some_cards(cards)})" if any(cards) else "", 1

    def _with_values(self, it: _Telling) -> None:
        """Those that only note down what was chosen."""
        while (told := it.next("told")) and told["seat"] in (it.seat, None) and not told["by"]:
            last = told["text"].rpartition(", ")[2]
            is_picked = ("T" if told["is_rank"] and last == "10" else last) in it.picks
            is_done = last == "yes" and re.fullmatch(rf"(is_|has_)?{re.escape(it.word)}(.?e)?d", told["name"])
            if told["zone"] is not None or not (is_picked or is_done):
                return
            it.used += 1

    def _with_chips(self, it: _Telling) -> None:
        paid = it.next("paid")
        if not paid or paid["payments"][1:] or paid["payments"][0][0] != it.seat:
            return
        ((payer, payee, chips),) = paid["payments"]
        verb, rest = payment(self._say, paid["how"], payer, payee)
        it.used += 1
        if it.word == "pay" and not it.picks:
            it.tail = f" {chips}{rest.replace(' in ', ' into ')}"
        elif it.picks != [str(chips)] or paid["how"] == "pay":
            it.tail += f" and {self._say.verb([it.seat], verb)} {chips}{rest}"

    def _with_draw(self, it: _Telling, is_apart: bool) -> list[str]:
        """A card from the deck is told apart where it could be taken for another player's answer."""
        say, deal = self._say, it.next("moved", "deal")
        if deal and it.word in _DRAWING and not (it.picks or it.tail) and self._is_for_all(deal):
            it.tail = f" {some_cards(deal['lots'][0]['cards'])} for {say.place(deal['to'][0])}"
            it.used += 1
            return []
        if not deal or list(map(say.owner, deal["to"])) != [it.seat]:
            return []
        cards, source = deal["lots"][0]["cards"], deal["lots"][0]["zone"]
        verb, rest = self._cards.getting(deal, deal["to"][0], cards)
        it.used += 1
        if is_apart:
            return [f"{say.does([it.seat], 'draw')} {some_cards(cards)} from {say.place(source, it.seat)}"]
        if it.word in _DRAWING and not it.picks and not it.tail:
            it.tail = f" {rest}"
        else:
            it.tail += f"{',' * (' and ' in it.tail)} and {say.verb([it.seat], verb)} {rest}"
        return []

    def _is_for_all(self, deal: Json) -> bool:
        """Whether the cards go face up to one zone of the table."""
        return not deal["to"][1:] and self._say.owner(deal["to"][0]) is None and all(deal["lots"][0]["cards"])
