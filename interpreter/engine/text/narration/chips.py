"""Tells of chips that are paid, and of pots that are won or stay."""

from collections.abc import Callable

from .....dsl.base.english import ordinal, spoken
from ..speaker import English, Json, joined
from .speeches import retold

Why = Callable[..., str]  # what follows a sentence about some players, which may name one other


def wagered(say: English, event: Json) -> str:
    amounts = {"bet": f" {event['total']}", "raise": f" to {event['total']}", "call": f" {event['chips']}"}
    return say.does([event["seat"]], event["word"]) + amounts.get(event["word"], "") + ", all in" * event["all_in"]


def payment(say: English, how: str, payer: int | None, payee: int | None) -> tuple[str, str]:
    """Its verb, and what follows the number."""
    source = "the bank" if how == "pay" else "the pot"
    if payer is None:
        return ("take_back", " that nobody matched") if how == "return" else ("get", f" from {source}")
    if how == "pay":
        return "pay", f" to {source if payee is None else say.who(payee)}"
    return ("post", "") if how == "post" else ("put", " in the pot")


def paid(say: English, event: Json, why: Why) -> list[str]:
    """Those who pay or get the same, for the same reason, are told of together."""
    groups: dict[tuple[str, str, int, int | None, str], list[int]] = {}
    is_lone = len({payer for payer, _, _ in event["payments"]}) == 1 < len(event["payments"])
    for payer, payee, chips in event["payments"]:
        seat = payee if payer is None else payer
        other = None if payer is None else payee
        own = why([seat], other, is_lone).replace("you ", "they ").replace("your ", "their ")
        groups.setdefault((*payment(say, event["how"], payer, payee), chips, other, own), []).append(seat)
    return [
        f"{say.does(seats, verb)} {chips}{say.each(seats)}{rest}{why(seats, other, is_lone)}"
        for (verb, rest, chips, other, _), seats in groups.items()
    ]


def won(say: English, event: Json, why: Why) -> list[str]:
    order = sorted(range(len(event["seats"])), key=lambda at: event["seats"][at] != say.you)
    seats, chips = ([each[at] for at in order if each] for each in (event["seats"], event["chips"]))
    number = event["pot"]
    pot = "the pot" if not number else "the main pot" if number == 1 else f"the {ordinal(number - 1)} side pot"
    told = joined([say.named(text) for text in dict.fromkeys(event["told"]) if text != "none"])
    how = f" with {told}" if told else ", as the last one in" if event["why"] == "last" and not number else ""
    takes, split = say.does(seats, "share" if seats[1:] else "take"), ""
    if seats[1:]:
        # Uneven shares go by the order of the names.
        takes = takes if len(set(chips)) == 1 else f"{say.all_of(seats)} share"
        split = f": {chips[0]} each" if len(set(chips)) == 1 else f": {joined(list(map(str, chips)))}"
    if event["side"]:
        gets = split or f"{',' * (',' in how)} and {say.verb(seats, 'win')} {chips[0]}"
        sentence = f"{takes} {spoken(event['side'])}{f' in {pot}' if number else ''}{how}{gets}"
    elif sum(chips):
        size = f", {sum(chips)} chip{'s' * (sum(chips) > 1)}{',' * bool(how)}" if number > 1 else f" of {sum(chips)}"
        sentence = f"{takes} {pot}{size}{how}{split}"
    else:
        sentence = say.does(seats, "win") + " the deal" * (event["why"] == "named") + how
    return [sentence + why(seats), *([retold(say, event["edge"], seats, True)] if event["edge"] else [])]


def unwon(say: English, event: Json) -> str:
    side = f" for {spoken(event['side'])}" if event["side"] else ""
    if event["tied"]:
        return f"{say.does(event['tied'], 'tie')}{side}, and a tie wins nothing"
    return f"nobody wins: you win only if {event['needs']}" if event["needs"] else "nobody qualifies to win"


def carried(event: Json) -> str:
    return f"{'nobody is left in, so ' * event['deserted']}the pot of {event['chips']} stays for the next deal"


def ended(say: English, event: Json, for_points: bool) -> str:
    payoffs: list[float] = event["payoffs"]
    if for_points:
        return f"result: {', '.join(f'{points} for {say.who(seat)}' for seat, points in enumerate(payoffs))}"
    gains = (f"{say.who(seat)} {gain:{'+' if gain else ''}}" for seat, gain in enumerate(payoffs))
    return f"chips won and lost: {', '.join(gains)}"
