"""Tells a game in plain sentences, from the history in a view. It can say nothing that the view does not hold."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from ....dsl.base.english import capital, ordinal, plural, spoken
from .narration import chips, speeches, values
from .narration.cards import Cards
from .narration.choices import Choices
from .speaker import English, Json, counted_things, joined, some_cards, with_name

NAMES = (
    "Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gia", "Hugo", "Ivy", "Jon", "Kit", "Lena", "Max", "Nia", "Omar",
    "Pia", "Quin", "Rosa", "Sam", "Tess", "Uma", "Vic", "Wren", "Xia", "Yves", "Zoe", "Abe", "Bea", "Cy", "Dot",
    "Eli", "Fay",
)  # fmt: skip
_AHEAD = 5  # the most events that are told with a choice


class Narrator:
    """`view` is any view of the game, for its zones. The seat `you`, if given, is told of as "you".

    Whoever draws the cards in a sentence gives their short forms as `drawn`, and then heeds NO_CARD.
    """

    def __init__(
        self, view: Json, names: Sequence[str] = NAMES, you: int | None = None, drawn: Collection[str] = ()
    ) -> None:
        self._for_points, self._house_deals = view["for_points"], view["house_deals"]
        self._say = English(view, names, you, drawn)
        self._cards = Cards(self._say)
        self._choices = Choices(self._say, self._cards)
        self.named = self._say.named

    def tell(self, events: Sequence[Json]) -> list[str]:
        return [sentence for _, sentence in self.numbered(events)]

    def numbered(self, events: Sequence[Json]) -> list[tuple[int, str]]:
        """Each sentence with the index of the last event that it tells of."""
        return [(index, _finished(sentence)) for index, sentence in self._sentences(events) if sentence]

    def _sentences(self, events: Sequence[Json]) -> Iterator[tuple[int, str]]:
        choosers, chooser, given = set[int](), None, ""
        reason: Json | None = None
        named: list[str | None] = []
        waiting: dict[int, Json] = {}
        index = 0
        while index < len(events):
            event, following = events[index], events[index + 1 : index + _AHEAD]
            kind, sentences = event["event"], list[str]()
            if kind == "chose" and (later := self._carried_out(events, index)):
                waiting[later] = event
            elif kind == "chose" or index in waiting:
                choice = waiting.get(index, event)
                sentences, used = self._choices.tell(choice, following if kind == "chose" else [event, *following])
                if kind != "chose" and not used:
                    sentences += self._event(event, chooser, _no_reason)
                index += used if kind == "chose" else max(used - 1, 0)
                chooser, given = choice["seat"], ""
                named = [] if any(each["event"] == "moved" for each in following[:used]) else choice["picks"]
                choosers.add(choice["seat"])
            elif kind == "said" and (event["of"] == "step" or (event["of"] and _is_won_next(following))):
                # What is worked out is told once for several steps, and gives way to the author's words.
                text = repr((event["words"], event["seats"]))
                if not event["derived"] or not (_is_explained(events, index) or text == given):
                    reason = event
                given = text
            elif kind == "left" and not event["for_good"] and choosers >= set(event["seats"]) and not reason:
                pass  # "Ann drops" has said it.
            elif kind == "shown" and not reason and self._is_told_anyway(event, following, named):
                pass
            elif kind == "shown" and not reason and (more := self._shown_with(events, index)):
                lots = [lot for each in events[index : index + more + 1] for lot in each["lots"]]
                sentences, index = self._cards.all_shown(lots, None), index + more
                choosers.clear()
            elif not reason and (trick := self._trick(event, *following[:1])):
                sentences, index, named = [trick], index + 1, []
            elif kind == "moved" and not reason:
                sentences = self._cards.moved(event, chooser, named)
                named = [card for card in named if not any(card in lot["cards"] for lot in event["lots"])]
                choosers.clear()
            elif reason and not (kind == "paid" and event["how"] == "return"):
                sentences, reason = self._event(event, chooser, partial(speeches.reason, self._say, reason)), None
                choosers.clear()
            else:
                sentences = self._event(event, chooser, _no_reason)
                choosers.clear()
            yield from ((index, sentence) for sentence in sentences)
            index += 1

    def _carried_out(self, events: Sequence[Json], index: int) -> int | None:
        """Of several choices of cards that were made at once: where this one's cards move."""
        choice, at = events[index], index + 1
        is_one_of_several = any(
            each["event"] == "chose" for each in (*events[max(index - 1, 0) : index], *events[at : at + 1])
        )
        if not is_one_of_several or not choice["picks"] or choice["secret"]:
            return None
        while at < len(events) and events[at]["event"] == "chose":
            if events[at]["seat"] == choice["seat"]:
                return None
            at += 1
        while at < len(events) and (event := events[at])["event"] == "moved":
            lot = event["lots"][0]
            if event["picked"] and self._say.owner(lot["zone"]) == choice["seat"]:
                fits = len(lot["cards"]) == len(choice["picks"]) and {*choice["picks"]} <= {*lot["cards"], None}
                return at if fits and at > index + 1 else None
            at += 1
        return None

    def _is_told_anyway(self, event: Json, following: Sequence[Json], named: list[str | None]) -> bool:
        """Whether the cards that are shown were `named` in the choice, or go straight to another player."""
        if event["to"] is None and all(set(lot["cards"]) <= set(named) for lot in event["lots"]):
            return True
        if (
            event["to"] is not None
            or not following
            or following[0]["event"] != "moved"
            or following[0]["how"] != "move"
        ):
            return False
        owners = [self._say.owner(zone) for zone in (event["lots"][0]["zone"], following[0]["to"][0])]
        is_same = [lot["cards"] for lot in event["lots"]] == [lot["cards"] for lot in following[0]["lots"]]
        return is_same and None not in owners and owners[0] != owners[1]

    def _shown_with(self, events: Sequence[Json], index: int) -> int:
        """How many events after this one have the same player show more cards to all."""

        def shower(event: Json) -> int | None:
            is_open = event["event"] == "shown" and event["to"] is None and not event["lots"][1:]
            return self._say.owner(event["lots"][0]["zone"]) if is_open else None

        seat, end = shower(events[index]), index + 1
        while seat is not None and end < len(events) and shower(events[end]) == seat:
            end += 1
        return end - index - 1

    def _trick(self, *pair: Json) -> str:
        """If in one of these events a player takes a whole heap from the table, and the other counts that."""
        say, by_kind = self._say, {event["event"]: event for event in pair}
        taken, count = by_kind.get("moved"), by_kind.get("told")
        if not taken or not count or count["by"] != "1" or count["of_team"] or taken["how"] != "move":
            return ""
        seat, heap = count["seat"], taken["lots"][0]["zone"]
        if not taken["whole"] or say.owner(heap) is not None or seat is None or say.owner(taken["to"][0]) != seat:
            return ""
        if counted_things(count["name"])[0] == plural(spoken(say.name(heap))) and count["text"].isdecimal():
            whose = "your" if seat == say.you else "their"
            return f"{say.does([seat], 'take')} {whose} {ordinal(int(count['text']))} {spoken(say.name(heap))}"
        has = f"{say.verb([seat], 'have')} {with_name(count['text'], count['name'])}"
        return f"{say.does([seat], 'take')} {say.place(heap)}, and now {has}"

    def _event(self, event: Json, chooser: int | None, why: chips.Why) -> list[str]:
        say = self._say
        match event["event"]:
            case "paid":
                return chips.paid(say, event, why)
            case "won":
                return chips.won(say, event, why)
            case "told":
                return [values.told(say, event, why(self._subject(event, chooser)))]
            case "said" if event["of"]:
                return ["the deal ends" + speeches.reason(say, event, ())]
            case _:
                first, *rest = self._plain(event, chooser) or [""]
                return [first and first + why(self._subject(event, chooser)), *rest]

    def _subject(self, event: Json, chooser: int | None) -> list[int]:
        """The players that the event's sentence begins with."""
        seat: int | None = event.get("seat")
        if event.get("of_team") and seat is not None:
            return self._say.team_of(seat)
        if event["event"] in ("moved", "shown"):
            giver, taker = self._say.owner(event["lots"][0]["zone"]), None
            if event["event"] == "moved":
                taker = self._say.owner(event["to"][0])
            seat = taker if giver is None or (taker == chooser and not event.get("picked", True)) else giver
        return event["seats"] if event["event"] == "left" else [] if seat is None else [seat]

    def _plain(self, event: Json, chooser: int | None) -> list[str]:
        say = self._say
        match event["event"]:
            case "began":
                deals = "the house deals" if self._house_deals else say.does([event["dealer"]], "deal")
                return [f"deal {event['deal']}: {deals}"]
            case "moved":
                return self._cards.moved(event, chooser)
            case "shown":
                return self._cards.all_shown(event["lots"], event["to"])
            case "turned":
                return [
                    f"{some_cards(lot['cards'])} {'are' if lot['cards'][1:] else 'is'} turned face down"
                    for lot in event["lots"]
                ]
            case "opened":
                place, cards = say.place(event["lot"]["zone"]), some_cards(event["lot"]["cards"])
                return [f"{place} {'are' if place.endswith('s') else 'is'} laid open{f': {cards}' if cards else ''}"]
            case "shuffled":
                place = say.place(event["lot"]["zone"])
                return [f"{place} {'are' if place.endswith('s') else 'is'} shuffled"]
            case "wagered":
                return [chips.wagered(say, event)]
            case "left":
                return [f"{say.does(event['seats'], 'be')} out of the {'game' if event['for_good'] else 'deal'}"]
            case "confided":
                return [values.confided(say, event)]
            case "said":
                first, *rest = event["words"]
                return [speeches.said(say, event | {"words": [capital(first), *rest]})]
            case "scored":
                holds = [say.named(text) + (f" for {spoken(side)}" if side else "") for side, text in event["sides"]]
                return [f"{say.does([event['seat']], 'have')} {joined(holds)}"]
            case "struck":
                return [f"{say.does(event['seats'], 'be')} beaten on one side, and so struck from all"]
            case "unwon":
                return [chips.unwon(say, event)]
            case "carried":
                return [chips.carried(event)]
            case "ended":
                return [chips.ended(say, event, self._for_points)]
            case _:
                return []


def _no_reason(*_: object) -> str:
    return ""


def _is_explained(events: Sequence[Json], index: int) -> bool:
    """Whether the author has just spoken. Their reason for another step does not say why a game is lost or won, nor
    why other players pay.
    """
    reason, after = events[index], events[index + 1] if index + 1 < len(events) else {}
    is_final = reason["of"] == "end" or after.get("for_good", False)
    recent = events[max(index - 2, 0) : index]
    payers = {payer for each in recent for payer, _, _ in each.get("payments", ())} - {None}
    is_of_others = bool(payers and reason["seats"]) and payers.isdisjoint(reason["seats"])
    before = (each for each in recent if each["event"] == "said" and not each["derived"])
    return any(not ((is_final or is_of_others) and each["of"]) for each in before)


def _is_won_next(events: Sequence[Json]) -> bool:
    kinds = [event["event"] for event in events if event.get("how") != "return"]
    return kinds[:1] == ["won"] and next(event for event in events if event["event"] == "won")["why"] == "named"


def _finished(sentence: str) -> str:
    has_stop = sentence.rstrip("\"'”’)").endswith((".", "!", "?", "…", "。"))
    return sentence[0].upper() + sentence[1:] + "." * (not has_stop)
