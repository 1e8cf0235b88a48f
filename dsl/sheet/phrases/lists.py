"""Lists in words: which cards or players are meant, and which of them is the best."""

from itertools import pairwise

from ...base.english import is_plural
from ...typed import expressions as typed
from ...typed.expressions import Best, Binding, Call, Constant, Expr, Group, Local, Operation, Over, Select
from ...typed.walk import walk
from ..grammar.phrases import YOU, Aside, Listing, Noun, Piece, Relative, bare, common, junction
from ..plain.terms import flattened, is_item, mentions, number, same, zone_of
from ..voice import Voice
from . import names

_ENDS = ("first", "top")


def one_of(voice: Voice, items: Expr) -> Noun:
    """Any one of the list, as a noun that can be counted: "the heart in your hand", "the loser"."""
    kind = "card" if items.type.is_place else names.thing(items.type.item)
    head = common(kind).but(kind=kind)
    match items:
        case Call(name="players" | "pack" | "ranks" | "suits"):
            return head
        case Call(name="winners"):
            return common("winner").but(kind=kind)
        case Call(name="seated"):
            rules = voice.book.rules
            return head.but(place="still in the game" if rules.eliminates else "at the table" * rules.drops_out)
        case Select():
            one = narrowed(voice, one_of(voice, items.source), items.item, items.test)
            return one.then(Aside(("clockwise, starting with", voice.noun(items.start)))) if items.start else one
        case Best():
            return _with_best(voice, one_of(voice, items.source), items, [])
        case Operation(operator="without", operands=(source, others)):
            return _except(one_of(voice, source), voice.noun(others))
        case _:
            whole = voice.noun(items)
    is_hand = zone_of(items) == "hand"
    if whole.more and whole.many and whole.article == "the" and not (is_hand or getattr(items, "name", "") in _ENDS):
        return whole.but(many=False, kind=kind, key=None, holder=whole.holder or whole.owner)
    is_holder = not (whole.after or whole.loose) and (isinstance(items, Local) or not whole.many)
    return head.but(place=within(whole), holder=whole.owner if is_hand else whole if is_holder else None)


def team_or_one_of(voice: Voice, items: Expr, item: Binding, test: Expr) -> Noun:
    """To ask every player only about their team is to ask every team."""
    one, values = one_of(voice, items), (n for n in walk(test, follow=False) if isinstance(n, typed.VariableValue))
    owners = [each.owner for each in values if each.variable.owner == "team" and each.owner]
    is_team = sum(is_item(each, item) for each in owners) == mentions(test, item) > 0
    rules, name = voice.book.rules, items.name if isinstance(items, Call) else ""
    is_everyone = (name == "seated" and not rules.eliminates) or (name == "players" and not rules.drops_out)
    return common("team").but(kind="player") if is_team and is_everyone else one


def singled_out(items: Expr) -> Expr | None:
    """The one that is asked for by name, as in `hand where card is 2c`."""
    if isinstance(items, Select) and isinstance(items.test, Operation) and items.test.operator == "is":
        return items.test.operands[1] if is_item(items.test.operands[0], items.item) else None
    return None


def within(whole: Noun) -> Piece:
    is_place = whole.kind == "zone" and whole.article != "those"
    return "among" if whole.many and not is_place else "in", whole.but(kind="", key=None)


def _except(noun: Noun, other: Noun) -> Noun:
    if other is YOU and noun.one == "player":
        return noun.but(before=("other", *noun.before))
    return noun.but(after=(Aside(("except", other)), *noun.after)) if noun.after else noun.then(("other than", other))


def narrowed(voice: Voice, noun: Noun, item: Binding, test: Expr | None) -> Noun:
    """What can be said by the noun itself is: "kings" for "cards that are kings"."""
    about, provisos, others = list[Expr](), list[Expr](), list[Expr]()
    for part in flattened(test, "and"):
        if not mentions(part, item):
            provisos.append(part)
        elif isinstance(part, Operation) and part.operator == "is not" and is_item(part.operands[0], item):
            others.append(part.operands[1])
        elif shorter := _as_adjective(voice, noun, item, part):
            noun = shorter
        else:
            about.append(part)
    if about:
        earlier = any(isinstance(each, Relative) for each in noun.after)
        one, inner = names.each_of(voice, item, noun)
        noun = one.but(key=noun.key).then("and" * earlier, Relative(one.key, junction(map(inner.clause, about))))
    for other in others:
        noun = _except(noun, voice.noun(other))
    return noun.then(Aside(("only if", junction(map(voice.clause, provisos))))) if provisos else noun


def _as_adjective(voice: Voice, noun: Noun, item: Binding, test: Expr) -> Noun | None:
    sides = [_asked(part, item) for part in flattened(test, "or")]
    if noun.one == "card" and all(sides) and (kinds := names.kinds(voice, [side[1] for side in sides if side], "and")):
        return noun.but(one=kinds.one, more=kinds.more)
    match test:
        case Call(name="shown", arguments=(card,)) if is_item(card, item):
            return noun.but(before=("face-up", *noun.before))
        case Operation(operator="not", operands=(Call(name="shown", arguments=(card,)),)) if is_item(card, item):
            return noun.but(before=("face-down", *noun.before))
        case Operation(operator="is empty" | "is not empty", operands=(pile,)) if is_item(pile, item):
            return noun.but(before=("empty" if test.operator == "is empty" else "non-empty", *noun.before))
        case Operation(operator="is") if sides[0] and noun.one == "card" and not mentions(sides[0][1], item):
            of = ("of", same_as(voice, sides[0][1]))
            return noun.then(of) if isinstance(sides[0][1], Call) else noun.but(one=("card", of), more=("cards", of))
        case _:
            return None


def _asked(test: Expr, item: Binding) -> tuple[str, Expr] | None:
    """Of a test such as `card.suit is trump`: what is asked of the item, and what it is to be."""
    match test:
        case Operation(operator="is" | "in", operands=(Call(name="suit" | "rank" as name, arguments=(card,)), wanted)):
            return (name, wanted) if is_item(card, item) else None
        case _:
            return None


def same_as(voice: Voice, quality: Expr) -> Piece:
    """A rank or a suit, to follow "of"."""
    if isinstance(quality, Call) and quality.name in ("rank", "suit"):
        return f"the same {quality.name} as", voice.noun(quality.arguments[0])
    return voice.noun(quality).but(key=None)


def range_of(over: Over) -> Expr:
    return Select(over.source.type, over.span, over.item, over.source, None, over.test) if over.test else over.source


def quality_of(voice: Voice, over: Over) -> str:
    """Such as "rank", if that is all that is asked of each card."""
    match over.value:
        case Call(name="rank" | "suit" as name, arguments=(card,)) if is_item(card, over.item):
            return name
        case typed.CardValue(table=table, of=card) if is_item(card, over.item):
            return names.worth(voice.book, table)
        case _:
            return ""


def the_best(voice: Voice, best: Best, last: bool) -> Noun:
    """The first of those that tie, or the `last`."""
    *tests, rank = _keys(voice, best.key) or [best.key]
    cards, end = one_of(voice, best.source), "highest" if best.highest else "lowest"
    is_rank = isinstance(rank, Call) and rank.name == "rank" and is_item(rank.arguments[0], best.item)
    order = "the last" if last else "the first"
    faces = voice.book.program.deck.faces
    is_sole = len(set(faces)) == len(faces) and best.item.type.kind == "card" and (is_rank or bool(tests))
    ties = [] if is_sole else [order + " from the dealer's left" * (best.item.type.kind == "player")]
    sides = [_asked(test, best.item) for test in tests]
    is_by_kinds = all(sides) and all(one and other and one[0] == other[0] for one, other in pairwise(sides))
    is_by_kinds &= all(isinstance(test, Operation) and test.operator == "is" for test in tests)
    if not (is_rank and is_by_kinds and (best.highest or not tests)):
        return _with_best(voice, cards, best, ties)
    # No card is of two suits, so a later test breaks no ties: it is what counts if no card passes the earlier ones.
    first = Call(best.item.type, best.span, "first", (best.source,))
    asked = ((Call(rank.type, rank.span, side[0], (first,)), side[1]) for side in sides if side)
    is_found = any(same(of_first, voice.opened(wanted)) for of_first, wanted in asked)
    kinds = [narrowed(voice, cards, best.item, test) for test in tests] + [cards] * (not is_found)
    end += "-ranking" * bool(voice.book.program.tables)
    found = fallbacks([each.but(before=(end, *each.before)) for each in kinds])
    return found.then(Aside((order, "of equal cards"))) if ties else found


def fallbacks(nouns: list[Noun]) -> Noun:
    if not nouns[1:]:
        return nouns[0]
    inline = "" if nouns[2:] else (nouns[0], "or, failing that,", nouns[1])
    pointer = f"the first of these that {'is not empty' if nouns[0].many else 'exists'}"
    return bare(Listing(inline, pointer, tuple(nouns)), many=nouns[0].many, loose=True)


def _with_best(voice: Voice, noun: Noun, best: Best, ties: list[str]) -> Noun:
    that = names.marker(best.item)
    tests = criteria(voice.calling(best.item, that), that, best.key, best.highest)
    among = Aside(("among", noun.counted("the", True))) if noun.after else ""
    noun, those = noun.but(key=that.key, after=()), bare("those", many=True).but(kind=that.kind, key=that.key)
    if not (tests[1:] or isinstance(tests[0], Relative)):
        return noun.then(having(tests[0]), among, *(Aside((each, "if they tie")) for each in ties))
    left = ((those.then(having(each)), ", if there are any" * isinstance(each, Relative)) for each in tests)
    rows = (*(("narrow them down to", each) for each in left), *(("take", each) for each in ties))
    return noun.then(among, Listing("", "picked by these steps, in order,", rows))


def having(criterion: Piece) -> Piece:
    return criterion if isinstance(criterion, Relative) else ("with", criterion)


def _keys(voice: Voice, key: Expr) -> list[Expr]:
    opened = voice.opened(key)
    if isinstance(opened, Group):
        items = (item for item in opened.items if not isinstance(item, Constant))
        return [each for item in items for each in ([item] if item.type.kind == "truth" else _keys(voice, item))]
    is_sum = isinstance(opened, Operation) and opened.operator in ("+", "-", "mod")
    return [] if isinstance(opened, Constant) else [key if is_sum else opened]


def best_player(voice: Voice, item: Binding | None, key: Expr, highest: bool) -> tuple[Noun, list[Piece]]:
    """A noun for the player, and what is compared of them."""
    player = Noun("player", key=object(), kind="player")
    return player, criteria(voice.calling(item, player.but(article="that")), player, voice.plain(key), highest)


def criteria(voice: Voice, that: Noun, key: Expr, highest: bool) -> list[Piece]:
    """What is compared of `that` one, in order, each as in "the most tricks" or "that is a trump"."""
    keys = _keys(voice, key)
    said = [_criterion(voice, that, each, highest, before) for before, each in zip([None, *keys], keys, strict=False)]
    return said or ["any cards at all"]


def _criterion(voice: Voice, that: Noun, key: Expr, highest: bool, before: Expr | None) -> Piece:
    end, most = ("highest", "most") if highest else ("lowest", "fewest")

    def unowned(noun: Noun, *adjectives: str) -> Noun:
        is_theirs = noun.owner is not None and noun.owner.key == that.key
        if noun.article != "the":
            return Noun("result", before=adjectives).then(("for", noun))
        noun = noun.but(place=("of", noun.owner, noun.place)) if noun.owner and not is_theirs else noun
        return noun.but(owner=None, key=None, before=(*adjectives, *noun.before))

    match key:
        case Operation(operator="negate", operands=(inner,)):
            return _criterion(voice, that, inner, not highest, before)
        case Operation(operator="/" | "*", operands=(inner, factor)) if (number(factor) or 0) > 0:
            return _criterion(voice, that, inner, highest, before)
        case _ if key.type.kind == "truth":
            return Relative(that.key, voice.clause(key, highest))
        case Call(name="abs", arguments=(Operation(operator="-", operands=(value, target)),)):
            is_total = isinstance(value, Call) and value.name in ("nearest", "total")
            what = Noun("total") if is_total else unowned(voice.noun(value))
            return what, "farthest from" if highest else "nearest to", voice.noun(target)
        case Call(name="nearest") if isinstance(before, Call) and before.name == "abs":
            return f"the {'higher' if highest else 'lower'} total"
        case Call(name="count", arguments=(items,)):
            return unowned(one_of(voice, items).but(many=True), most)
        case Call(name="rank", arguments=(card,)) if voice.noun(card).owner:
            return unowned(voice.noun(card), f"{end}-ranking")
        case Call(name="min" | "max", arguments=(totals,)):
            if isinstance(totals := voice.opened(totals), Call) and totals.name == "totals":
                way = Aside(f"counting each card as {'high' if key.name == 'max' else 'low'} as it can go")
                return f"the {end} total in", voice.noun(totals.arguments[0]), way
        case _:
            pass
    noun = voice.noun(key)
    if key.type.kind not in names.HANDS:
        return unowned(noun, most if isinstance(noun.one, str) and is_plural(noun.one) else end)
    own = voice.book.program.rankings.get(key.type.ranking)
    is_best = highest == (not own.low if own else key.type.kind == "high")
    if noun.article != "the" or not isinstance(noun.one, str):
        return f"the {'best' if is_best else 'worst'} hand, taking", noun, ","
    return unowned(noun.but(one=noun.one.removeprefix("best "), before=()), "best" if is_best else "worst")
