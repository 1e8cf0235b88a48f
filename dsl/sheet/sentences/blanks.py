"""What a choice is made with: so many cards, a number, a suit; and which of them are allowed."""

from dataclasses import replace

from ...base.english import figure, plural, several, spoken
from ...typed.expressions import Call, Cases, Expr, Group, Operation, Place, Select, Use
from ...typed.steps import Choice, Slot
from ..grammar.layout import Line, by_cases, headed
from ..grammar.phrases import Aside, Clause, Noun, Piece, bare, common, quote, series
from ..grammar.speaker import length
from ..phrases import lists, names, nouns
from ..plain.terms import flattened, given_to, mentions, number, same, size
from ..voice import Voice


def picked(voice: Voice, choice: Choice, chooser: Noun, verb: str) -> tuple[Piece, list[Line], Voice]:
    """What is picked, the rules on what may be, and a voice that has names for it."""
    said, rules = list[Piece](), list[Line]()
    types = [slot.binding.type for slot in choice.slots]
    kinds = ["card" if type.kind == "list" and type.item.kind == "card" else names.thing(type) for type in types]
    for slot, type, kind in zip(choice.slots, types, kinds, strict=True):
        own = spoken(slot.binding.name)
        kind = own if kind == "word" else kind
        is_twin = kinds.count(kind) > 1 and own not in (kind, plural(kind))
        name = common(kind, type.kind == "list").but(key=slot.binding, kind=type.kind)
        name = name.but(before=(quote(own) if is_twin else "chosen",))
        home = slot.source and _home(voice, voice.opened(slot.source, cases=True))
        if home and kinds.count(kind) > 1 and not is_twin and not name.many:
            name = name.but(before=(), after=(("from", voice.noun(home)),), key=None)
        must = ("each of" * name.many, name, "must be") if kinds[1:] else chooser.does("must", verb)
        must = "each card must be" if name.many and not kinds[1:] else must
        words, more = _slot(voice, slot, chooser, must)
        manners = [quote(own)] * is_twin + ["unseen, by place"] * bool(slot.by_place) + ["in secret"] * slot.secretly
        said.append(bare(words, Aside(series(manners)) if manners else "", loose=bool(kinds[1:]) and length(words) > 5))
        rules += more
        voice = voice.calling(slot.binding, name)
    return series(said), rules, voice


def _slot(voice: Voice, slot: Slot, chooser: Noun, must: Piece) -> tuple[Piece, list[Line]]:
    if slot.source is None:
        return _whole_number(voice, slot)
    source = voice.opened(slot.source, cases=True)
    match source:
        case Group():
            return series(map(voice.noun, source.items), "or"), []
        case Operation(operator="join", operands=(items, Group(items=(last,)))) if last.type.kind == "none":
            return (lists.one_of(voice, items).counted("a"), Aside("or none")), []
        case _ if source.type.kind == "list" and source.type.item.kind != "card":
            return lists.one_of(voice, slot.source).counted("a"), []
        case _:
            cards, limits = _how_many(voice, slot)
    home = _home(voice, source)
    if home is None or (isinstance(source, Use) and source.definition.name in voice.book.phrases):
        return (cards, "from", voice.noun(slot.source)), limits
    rules = [] if same(source, home) else _allowed(voice, source, home, chooser, must)
    return (cards, "from", voice.noun(home)), limits + rules


def _whole_number(voice: Voice, slot: Slot) -> tuple[Piece, list[Line]]:
    """Of several upper limits, a fixed one is told first."""
    several_limits = next(iter(given_to(slot.most, "min")), None)
    limits = sorted(several_limits.items, key=size) if isinstance(several_limits, Group) else [slot.most]
    least, most, *others = (voice.noun(each) for each in (slot.least, *limits) if each)
    rules = [Line(("it may not be more than", each)) for each in others]
    if same(slot.least, slot.most):
        return least, []
    if (low := number(slot.least)) is not None and number(limits[0]) == low + 1:
        return series((least, most), "or"), rules
    if length((least, most)) < 12 and not least.loose:
        return ("a whole number from", least, "to", most), rules
    return "a whole number", [Line(("it must be at least", least)), Line(("it may not be more than", most)), *rules]


def _how_many(voice: Voice, slot: Slot) -> tuple[Piece, list[Line]]:
    if slot.least is None or slot.most is None:
        return "a card", []
    alike = f"of one {slot.alike.name if isinstance(slot.alike, Call) else 'value'}" if slot.alike else ""
    least, most = number(slot.least), number(slot.most)
    if same(slot.least, slot.most) and (least is not None or isinstance(slot.least, Cases)):
        return (nouns.amount(voice, slot.most, "card"), alike), []
    if same(slot.least, slot.most):
        return ("cards", alike), [Line(("pick exactly as many cards as", voice.noun(slot.most)))]
    if most is None or least is None:
        fewest = "any number of cards" if least == 0 else (voice.noun(slot.least), "or more cards")
        return (fewest, alike), [Line(("pick no more cards than", voice.noun(slot.most)))]
    return (f"{figure(least)} to" if least else "up to", several(most, "card"), alike), []


def _home(voice: Voice, cards: Expr) -> Expr | None:
    """The one zone that the cards come from, whatever narrows them down."""
    match cards:
        case Place():
            return cards
        case Select():
            return _home(voice, cards.source)
        case Use() if (opened := voice.book.rules.simplifier.opened(cards, True, even_worded=True)) is not cards:
            return _home(voice, opened)
        case Operation(operator="otherwise" | "without"):
            return _home(voice, cards.operands[-1 if cards.operator == "otherwise" else 0])
        case Cases():
            homes = [_home(voice, case) for case in (cards.otherwise, *(case for _, case in cards.cases))]
            return homes[0] if all(same(home, homes[0]) for home in homes) else None
        case _:
            return None


def _allowed(voice: Voice, cards: Expr, home: Expr, chooser: Noun, must: Piece) -> list[Line]:
    cards = voice.opened(cards, cases=True)
    if isinstance(cards, Use) and cards.definition.name in voice.book.sentences:
        return voice.book.worded(cards.definition.name)
    if isinstance(cards, Select) and isinstance(test := cards.test, Operation) and test.operator == "or":
        # A part of the test that is about no card says when the rest need not hold.
        general, own = test.operands[:: -1 if mentions(test.operands[0], cards.item) else 1]
        if not mentions(general, cards.item):
            cards = Cases(cards.type, cards.span, ((general, cards.source),), replace(cards, test=own))
    if isinstance(cards, Cases):
        tests = [*(("if", voice.clause(test)) for test, _ in cards.cases), "otherwise"]
        results = (*(each for _, each in cards.cases), cards.otherwise)
        lines = list(map(headed, tests, (_allowed(voice, each, home, chooser, must) for each in results)))
        return by_cases(lines[:-1], lines[-1:], any(each.under for each in lines))
    kinds = [each for part in flattened(cards, "otherwise") for each in flattened(voice.opened(part), "otherwise")]
    said, is_free = [Line(_one(voice, each, home), guarded=True) for each in kinds], same(kinds[-1], home)
    if not said[1:]:
        one = said[0].words
        if isinstance(one, Noun) and one.one == "card" and one.after and not (one.before or isinstance(must, Clause)):
            one = one.but(one="one", article="")
        return [Line("any card will do" if is_free else (must, one))]
    if not said[2:] and is_free:
        return [Line((must, said[0].words, ", if", (voice.noun(home).owner or chooser).does("have", "one")))]
    return [Line((must, "the first of these that", chooser.does("can")), tuple(said))]


def _one(voice: Voice, cards: Expr, home: Expr) -> Piece:
    """Without saying again where it comes from."""
    one, source = lists.one_of(voice, cards).counted("a"), cards
    while isinstance(source, Select) or (isinstance(source, Operation) and source.operator == "without"):
        source = source.source if isinstance(source, Select) else source.operands[0]
    named = lists.singled_out(cards)
    one = voice.noun(named) if named else one.placeless if same(source, home) else one
    return "any card" if same(cards, home) else one
