"""Tells of named values that change or are announced."""

from .....dsl.base.cards import read_number
from .....dsl.base.english import a, is_plural, singular, spoken
from ..speaker import English, Json, counted_things, is_participle, is_title, ranks, with_name

_COUNTED = ("points", "score")
_ADJECTIVES = ("blind", "vulnerable", "alone", "safe", "bust", "out", "in", "open", "ready", "active", "dead", "alive")
_LINKS = ("to ", "in ", "on ", "at ", "for ")


def told(say: English, event: Json, why: str = "") -> str:
    """`why` is the words that give the reason."""
    seat = event["seat"]
    if seat is not None:
        seats = say.team_of(seat) if event["of_team"] else [seat]
        return _counted(say, event, seats, why) or _of_players(say, event, seats) + why
    return _of_table(say, event, len(say.teams)) + why


def _of_table(say: English, event: Json, players: int) -> str:
    text, name = event["text"], spoken(event["name"])
    place = "" if event["zone"] is None else f" on {say.place(event['zone'])}"
    holder = next((each for each in range(players) if text == f"seat{each}"), None)
    whose = "" if event["zone"] is None else f" of {say.place(event['zone'])}"
    if holder is not None and is_title(name):
        return f"{say.does([holder], 'be')} the {name}{whose}"
    if name.startswith(_LINKS) and text in ("0", "none"):
        return f"there is nothing more {name}{place}"
    if text == "yes" and is_participle(name):
        return name + place
    if text == "none":
        return f"there {'are' if is_plural(name) else 'is'} no {name}{place} now"
    return f"{name}{whose if read_number(text) is not None else place}: {value(say, text, event['is_rank'])}"


def _counted(say: English, event: Json, seats: list[int], why: str) -> str:
    """Of points that are scored, and of things that are gained or lost."""
    text, name, by = event["text"], spoken(event["name"]), read_number(event["by"])
    size, have = event["by"].lstrip("-"), say.verb(seats, "have")
    things, done = counted_things(name)
    if by and name in _COUNTED:
        change = f"{say.does(seats, 'score' if by > 0 else 'lose')} {size}{why}"
    elif by and things and (not done or done == " left"):
        some = a(singular(things)) if size == "1" else f"{size} {things}"
        change = f"{say.does(seats, 'gain' if by > 0 else 'lose')} {some}{why}"
        if by < 0 and not why.startswith(":") and not text.startswith("-"):
            return f"{change}, and {have} {'none' if text == '0' else text} left"
    else:
        return ""
    now = ". That makes" if why.startswith(":") else f", and now {have}"
    return change if event["by"] == text else f"{change}{now} {text}"


def _of_players(say: English, event: Json, seats: list[int]) -> str:
    text, name = event["text"], spoken(event["name"])
    if read_number(text) is not None and not event["is_rank"]:
        return f"{say.does(seats, 'take' if name in ('place', 'position') else 'have')} {with_name(text, name)}"
    if text in ("yes", "no") and name.startswith(("is ", "has ")):
        verb, _, rest = name.partition(" ")
        denial = "" if text == "yes" else "not " if verb == "is" or is_participle(rest) else "no "
        return f"{say.does(seats, 'be' if verb == 'is' else 'have')} {denial}{rest}"
    if text in ("yes", "no") and (name in _ADJECTIVES or name.endswith(("ing", "ed"))):
        return f"{say.does(seats, 'be')} {'not ' * (text == 'no')}{name}"
    if text == "none":
        return f"{say.does(seats, 'have')} no {name}"
    whose = say.whose(seats[0]) + " team's" * bool(seats[1:])
    return f"{whose} {name}: {value(say, text, event['is_rank'])}"


def value(say: English, text: str, is_rank: bool = False) -> str:
    return ranks(text) if is_rank else say.named(text.replace("_", " "))


def confided(say: English, event: Json) -> str:
    name = spoken(event["name"])
    hear = f"{say.does(event['to'], 'be')} told" if event["to"] else "word is passed in secret"
    if event["text"] is None:
        return f"{hear} about {name}"
    whose = "" if event["seat"] is None else f"{say.whose(event['seat'])} "
    given = f" ({say.named(', '.join(event['given']))})" if event["given"] else ""
    place = "" if event["zone"] is None else f" on {say.place(event['zone'])}"
    return f"{hear} about {whose}{name}{given}{place}: {value(say, event['text'])}"
