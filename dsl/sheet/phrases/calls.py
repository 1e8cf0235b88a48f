"""A built-in in words: its declared phrase, or what a card player would say instead."""

from dataclasses import replace
from string import Formatter

from ...base.english import is_plural, ordinal, plural, singular, spoken
from ...library.builtins import BUILTINS
from ...typed.expressions import Best, Call, Cases, Constant, Expr, Group, Local, Operation, Over, Place, Select, Use
from ..grammar.phrases import Aside, Listing, Noun, Piece, Series, bare, common, series
from ..plain.terms import flattened, given_to, number, zone_of
from ..voice import Voice
from . import lists, names

_ORDERS = {"players": "from the dealer's left", "ranks": "counted up from the lowest rank"}
_HANDS = ("poker", "ace_to_five", "deuce_to_seven")


def declared(form: str, values: list[Noun]) -> list[Piece]:
    """The pieces of a declared phrase, with these in its blanks."""
    pieces: list[Piece] = []
    owner = None
    for words, blank, _, _ in Formatter().parse(form):
        pieces += [owner.owns(words.strip())] if owner else [words.strip()] * bool(words.strip())
        owner = values[int(blank[0])] if blank and blank.endswith("'s") else None
        pieces += [values[int(blank[0])]] if blank and not owner else []
    return pieces


def phrase(voice: Voice, call: Call) -> Noun:
    builtin = BUILTINS[call.name]
    many = call.type.kind == "list" if builtin.plural is None else builtin.plural
    if idiom := _idiom(voice, call):
        return idiom
    form = builtin.phrase_for(len(call.arguments))
    given = [voice.noun(each) for each in call.arguments]
    first, *rest = declared(form, given)
    is_loose = "," in form or any(each.loose for each in given)
    if isinstance(first, str) and first.startswith("the "):
        _, head, *more = first.split()
        if many and is_plural(head):
            return Noun(singular(head), head, True, after=(*more, *rest), loose=is_loose)
        return Noun(first.removeprefix("the "), many=many, after=tuple(rest), loose=is_loose)
    whole = bare(first, *rest, loose=is_loose)
    return (first if isinstance(first, Noun) and not rest else whole).but(many=many)


def _idiom(voice: Voice, call: Call) -> Noun | None:
    match call.name, call.arguments:
        case "distinct", (Over() as over,) if quality := lists.quality_of(voice, over):
            cards = voice.noun(lists.range_of(over))
            return common(quality, True).but(before=("different",), place=("in", cards), holder=cards)
        case "players" | "seated", ():
            return still_in(voice, call).but(many=True, kind="")
        case "pot", ():
            return Noun("amount").then("in the pot")
        case "position", (items, item):
            order = _ORDERS.get(items.name if isinstance(items, Call) else "") or ("among", voice.noun(items))
            return voice.noun(item).owns("place").then(order)
        case "count", (Local() as items,) if voice.noun(items).article == "those":
            return Noun("number").then(("of", voice.noun(items)))
        case "count", (items,):
            counted = still_in(voice, items)
            return Noun("number").then(("of", counted.counted("the" if counted.owner else "", True)))
        case "first", (Call(name="players"),):
            return Noun("first player").then("on the dealer's left")
        case "first" | "top", (items, *count):
            return _end_of(voice, items, call.name == "top", *count)
        case "item", (items, place):
            one, index = lists.one_of(voice, items), number(place)
            return one.but(before=(ordinal(index), *one.before)) if index else one.then(("at", _place(voice, place)))
        case "min" | "max", (items,):
            return _extreme(voice, items, call.name == "max")
        case name, (cards, *wilds) if name in _HANDS:
            return _hand(voice, call, cards, *wilds)
        case "sum", (Over() as over,) if quality := lists.quality_of(voice, over):
            return Noun(f"total {quality}").then(("of", voice.noun(lists.range_of(over))))
        case "abs", (Operation(operator="-", operands=(one, other)),):
            return Noun("gap", loose=True).then(("between", series((voice.noun(one), voice.noun(other)))))
        case "totals", (cards, Constant(value=str(table))):
            return common("total", True).then(("that", voice.noun(cards), "can make"), _going_by(voice, table))
        case "nearest", (Call(name="totals", arguments=(cards, _)), target):
            return Noun("total").then(("of", voice.noun(cards), "that is nearest to", voice.noun(target)))
        case "runs" | "sequences", (cards, size, Constant(value=str(table)) as by, *wilds) if by.type.kind == "table":
            return phrase(voice, replace(call, arguments=(cards, size, *wilds))).then(_going_by(voice, table))
        case "left_of" | "right_of", (player, places) if number(places) is None:
            side = voice.noun(player).owns(call.name.removesuffix("_of"))
            return Noun("player").then(("as many places to", side, "as", voice.noun(places)))
        case "seat", (Constant(value=int(seat)),):
            return voice.names.get(f"seat {seat}") or Noun("player").then(f"in the {ordinal(seat + 1)} seat")
        case _:
            return None


def still_in(voice: Voice, items: Expr) -> Noun:
    """Elsewhere a reader takes it for granted that the players are those still in."""
    one, source = lists.one_of(voice, items), items.source if isinstance(items, Select | Best) else items
    is_players = isinstance(source, Call) and source.name == "players"
    return one.but(place="still in") if is_players and voice.book.rules.drops_out else one


def _going_by(voice: Voice, table: str) -> Piece:
    return Aside(f"by {names.worth(voice.book, table)}") if len(voice.book.program.tables) > 1 else ""


def _place(voice: Voice, place: Expr) -> Piece:
    if given := given_to(place, "position"):
        return "the same place as", voice.noun(given[1]), "has among", voice.noun(given[0])
    return "the place given by", voice.noun(place)


def _hand(voice: Voice, call: Call, cards: Expr, wilds: Expr | None = None) -> Noun:
    low, high = call.name.replace("_", "-") + " low", f"{spoken(call.type.ranking or 'poker')} hand"
    hand, source = Noun(high if call.name == "poker" else low, before=("best",)), voice.noun(cards)
    hand = hand.but(owner=source.owner) if zone_of(cards) == "hand" else hand.then(("from", source))
    if wilds is None or isinstance(wilds, Constant):
        return hand
    is_named = isinstance(wilds, Use) and "wild" in wilds.definition.name
    return hand.then(("using", voice.noun(wilds)) if is_named else Aside(("with", voice.noun(wilds), "wild")))


def _end_of(voice: Voice, items: Expr, last: bool, count: Expr | None = None) -> Noun:
    count = None if number(count) == 1 else count
    end = "last" if last else "first"
    match items:
        case Place() if items.zone.name in voice.book.rules.one_card:
            return voice.noun(items)
        case Use() if count is None and f"only {items.definition.name}" in voice.names:
            return lists.one_of(voice, items)
        case Best() if count is None:
            return lists.the_best(voice, items, last)
        case Operation(operator="otherwise") if count is None:
            return lists.fallbacks([_end_of(voice, each, last) for each in flattened(items, "otherwise")])
        case Call(name="sorted", arguments=(inner,)):
            end, items = "highest" if last else "lowest", inner
        case Select(test=Operation(operator="in", operands=(Constant(), Place()))) if count is None:
            return lists.one_of(voice, items)
        case _:
            end = ("newest" if zone_of(items) == "hand" else "top") if items.type.is_place and last else end
    one = lists.one_of(voice, items)
    if one.holder and one.holder.kind == "player" and one.place and not one.owner:
        one = one.holder.owns(one.placeless)
    elif items.type.kind == "pile":
        one = voice.noun(items).owns(common("card"))
    elif end == "top" and not one.owner:
        one = common("card").then(("of", voice.noun(items).but(kind="", key=None)))
    if count and number(count) is None:
        return one.but(many=True, before=(end, *one.before)).then(Aside(("as many as", voice.noun(count))))
    return one.but(many=bool(count), before=(end, voice.noun(count) if count else "", *one.before))


def _extreme(voice: Voice, items: Expr, highest: bool) -> Noun | None:
    end = "highest" if highest else "lowest"
    match items:
        case Group(items=(one, other)) if number(one) is not None or number(other) is not None:
            limit, value = (one, other) if number(one) is not None else (other, one)
            said, bound = voice.noun(value), (f"but at {'least' if highest else 'most'}", voice.noun(limit))
            return bare(said, ",", bound, loose=True) if said.loose else bare(said, Aside(bound))
        case Group():
            nouns, is_hand = tuple(map(voice.noun, items.items)), items.items[0].type.kind == "high"
            end = "better" if is_hand and highest else end if nouns[2:] else "greater" if highest else "lesser"
            inline: Piece = f"the {end} of", series(nouns)
            if is_loose := any(each.loose for each in nouns):
                inline = Series(nouns, ", or"), f", whichever is {'higher' if highest else 'lower'}"
            is_plain = not (any(each.is_listed for each in nouns) or any(isinstance(n, Cases) for n in items.items))
            return bare(Listing(inline if is_plain else "", f"the {end} of these", nouns), loose=is_loose and is_plain)
        case Call(name="totals"):
            return voice.noun(items).but(many=False, before=(end,))
        case Select(source=Call(name="totals"), test=Operation(operator="<=", operands=(Local(), most))):
            total = voice.noun(items.source).but(many=False, before=(end,))
            return total.then(("without going over", voice.noun(most)))
        case Over() if quality := lists.quality_of(voice, items):
            return Noun(quality, plural(quality), before=(end,)).then(("among", voice.noun(lists.range_of(items))))
        case _:
            return None
