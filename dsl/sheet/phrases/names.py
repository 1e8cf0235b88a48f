"""The author's own names and phrases, as nouns and as conditions."""

from collections.abc import Mapping, Sequence

from ...base.cards import RANK_NAMES
from ...base.english import a, denied, figure, is_plural, plural, singular, spoken
from ...base.faces import CardNames
from ...library.types import CARD, Type
from ...typed import expressions as typed
from ...typed.expressions import Binding, Call, Constant, Expr, Group, Place, Use, Value
from ...typed.rankings import a_kind
from ..authors import PREPOSITIONS, as_noun, is_adjective, is_participle, said_of
from ..grammar.phrases import YOU, Aside, Noun, Piece, bare, common, quote, series, there
from ..voice import Book, Voice

_MODALS = ("may", "can", "must", "could")
_PARTICLES = ("out", "up", "down", "off", *PREPOSITIONS)
_SMALL_WORDS = (*_MODALS, *PREPOSITIONS, "is", "has", "was", "all", "any", "no", "not", "same")
_DEEDS = ("passed", "knocked", "melded", "opened", "dropped", "stayed", "called", "raised", "played", "looked", "drawn")
_KINDS = ("er", "or", "our", "trump", "card", "picture")  # endings that make a name for a card a noun
_LABELS = ("item", "who", "it")
_UNITS = {"stack": "chips", "pot": "chips", "count": "number", "total": "total", "totals": "total"}
HANDS = ("high", "ranked", "ace_to_five", "deuce_to_seven")


def thing(type: Type) -> str:
    """The common noun for one value of the type."""
    if type.kind in ("card", "rank", "suit", "player", "pile", "number", "word"):
        return type.kind
    return "hand" if type.kind in HANDS else {"zone": "pile", "list": "lot"}.get(type.kind, "value")


def title(name: str, type: Type, unit: str = "number") -> Noun:
    """A name as a noun. One such as `led` or `taken` needs another beside it, which for a number is its `unit`."""
    many = type.kind in ("list", "zone")
    kind = "card" if type.kind == "zone" else thing(type.item if many else type)
    first, *rest = words = spoken(name).split() or [name]
    if first in ("my", "your", "the", "all") and rest:
        return title("_".join(rest) if rest != ["hand"] else "ranked_hand", type, unit)
    text = " ".join(words)
    if text == "turn" and kind == "player":
        return common("current player")
    if rest and (first in (*_MODALS, "to") or rest[-1] in ("out", "up", "down")):
        after = " ".join(("to", *rest)) if first in _MODALS else text
        return Noun((kind, after), (plural(kind), after), many)
    if rest and first in (*PREPOSITIONS, "most", "fewest", "no"):
        return Noun((quote(text), kind), (quote(text), plural(kind)), many)
    if is_plural(text) and text.endswith("s"):
        return Noun(singular(text), text, True) if type.kind == "list" else Noun(text, many=True)
    if kind in text or " of " in text or is_plural(first):
        return Noun(text, many=is_plural(text) or is_plural(first))
    if type.kind == "number" and is_adjective(text):
        is_after = is_participle(text) and not rest
        unit = "number" if unit == "amount" and not is_after else unit
        return Noun("number of " * is_plural(unit) + (f"{unit} {text}" if is_after else f"{text} {unit}"))
    is_vague = kind in ("suit", "rank") or (type.kind == "list" and kind in ("player", "card", "pile"))
    return common(f"{text} {kind}", many) if is_vague or is_adjective(text) else Noun(text)


def _unit(value: Expr) -> str:
    """What a number counts, going by what it is first worked out from."""
    match value:
        case typed.VariableValue(variable=variable) if is_plural(variable.name):
            return spoken(variable.name)
        case Call() if value.name in _UNITS:
            return _UNITS[value.name]
        case typed.CardValue():
            return "value"
        case Call(name="sum" | "min" | "max" | "floor" | "ceil" | "item" | "sorted") | Group():
            return _unit(value.items[0] if isinstance(value, Group) else value.arguments[0])
        case typed.Over(value=inner) | typed.Cases(otherwise=inner) | Use(definition=typed.Definition(body=inner)):
            return _unit(inner)
        case typed.Operation(operator="+" | "-"):
            return _unit(value.operands[0])
        case _:
            return "amount"


def noted(binding: Binding) -> Noun:
    """A name that a step has given. One such as `n` or `who` is only a label."""
    is_label = binding.name in _LABELS or len(binding.name) == 1
    return Noun((thing(binding.type), quote(binding.name))) if is_label else title(binding.name, binding.type)


def local(binding: Binding) -> Noun:
    """A parameter, or the item of a loop, by its own name."""
    kind, name = thing(binding.type), spoken(binding.name)
    name = kind if name in _LABELS or len(name) == 1 else "first " + kind if name == "one" else name
    is_vague = name == "other" or (kind == "card" and kind not in name) or (kind == "number" and is_adjective(name))
    name += f" {kind}" * is_vague
    many = kind != "number" and is_plural(name)
    return Noun(name, many=many, article="those" if many else "the", key=binding, kind=binding.type.kind)


def marker(item: Binding, one: Noun | None = None) -> Noun:
    """What a loop or a selection calls the `one` that it is at."""
    head = "team" if one and one.one == "team" else thing(item.type)
    return Noun(head, article="that", key=object(), kind=item.type.kind)


def each_of(voice: Voice, item: Binding, one: Noun) -> tuple[Noun, Voice]:
    """The noun that opens a loop, and the voice within it. Where "that card" is taken, the author's name is used."""
    that, label = marker(item, one), quote(spoken(item.name))
    is_taken = any(each.one == that.one and not (each.before or each.after) for each in voice.names.values())
    if is_taken and item.name not in (that.one, "item"):
        one, that = one.then(Aside(label)), that.but(article="the", before=(label,), kind="")
    return one.but(key=that.key), voice.calling(item, that)


def called(voice: Voice, name: str, type: Type, whose: Noun | None) -> Noun:
    """What a declared name goes by: the author's phrase, or else the name itself."""
    noun = title(name, type)
    if type.kind == "zone" and name in voice.book.rules.one_card:
        noun = Noun("card") if name == "hand" else title(name if "card" in name else f"{name}_card", CARD)
    voice.book.mention(name, noun.but(article=""))
    phrase = voice.book.phrases.get(name)
    return as_noun(phrase, whose, {}) if phrase else noun.but(owner=whose)


def arguments_of(voice: Voice, parameters: Sequence[Binding], values: Sequence[Expr]) -> dict[str, Noun]:
    return {each.name: voice.noun(value) for each, value in zip(parameters, values, strict=True)}


def _switches(given: Mapping[str, Noun]) -> list[Piece]:
    """The arguments that are a yes or a no, unless they are only handed on."""
    fixed = (name for name, noun in given.items() if noun.kind == "truth" and noun.key is None)
    return [Aside((quote(spoken(name)), "being", given[name])) for name in fixed]


def introduce(voice: Voice, use: Use) -> None:
    """The name is about to be used, and so must be explained, unless the author's phrase says it all."""
    name, book = use.definition.name, voice.book
    book.mention(name, heading(use))
    if name in book.phrases:
        book.mention_all(use.definition)
    elif name not in book.sentences:
        is_vague = name in book.terms and any(each.type.holds("nothing") for each in book.terms[name].parameters)
        book.terms[name] = use.definition if is_vague else book.terms.get(name, use.definition)


def heading(use: Use) -> Piece:
    """What the glossary lists it under."""
    name = use.definition.name
    return spoken(name) if use.type.kind == "truth" or name.endswith("_in") else _title_of(use).but(article="")


def _title_of(use: Use) -> Noun:
    """`price_of(card)` is the card's price, but `suit_of` must not be taken for the printed suit."""
    name = use.definition.name
    if use.arguments:
        name = f"effective_{name[:4]}" if name in ("suit_of", "rank_of") else name
        name = name.removesuffix("_of").removesuffix("_for").removesuffix("_in")
    return title(name, use.type, _unit(use))


def term(voice: Voice, use: Use) -> Noun:
    name, whose = use.definition.name, use.player and voice.noun(use.player)
    match voice.book.rules.simplifier.body(use.definition):
        case Call(name="first" | "top", arguments=(Place(zone=zone),)) if zone.name in voice.book.rules.one_card:
            if (card := voice.opened(use)) is not use:
                return voice.noun(card)
        case _:
            pass
    given = arguments_of(voice, use.definition.parameters, use.arguments)
    introduce(voice, use)
    if phrase := voice.book.phrases.get(name):
        return as_noun(phrase, whose, given)
    noun = _title_of(use)
    if any(each.kind == "truth" for each in given.values()):
        voice.book.clumsy.setdefault(name, "a yes or no among its values cannot be said well")
    things = (each for each in given.values() if each.kind not in ("number", "word", "truth"))
    owner = whose or next(things, None)
    others = [each for each in given.values() if each is not owner and each.kind != "truth"]
    noun = noun.then(("in", owner)) if owner and not whose and name.endswith("_in") else noun.but(owner=owner)
    return noun.then(*[("for", series(others))] * bool(others), *_switches(given)).but(loose=bool(others[1:]))


def flag(voice: Voice, name: str, whose: Noun | None, given: Mapping[str, Noun], holds: bool, mark: bool) -> Piece:
    """A name for a yes or no, as its spelling suggests. One that steps set is a `mark`."""
    voice.book.mention(name, spoken(name))
    if phrase := voice.book.phrases.get(name):
        return said_of(phrase if holds else denied(phrase), whose, given)
    first, _, rest = (words := spoken(name)).partition(" ")
    objects = [each for each in given.values() if each.kind != "truth"]
    whose = whose or (YOU if objects and first in ("may", "can") else None)
    is_own = first in (*_MODALS, "keeps", "has", "wins") or not objects or objects[0].kind == "number"
    subject = whose if whose and is_own else objects.pop(0) if objects else None
    others = (series(objects), *_switches(given)) if objects else ()
    tail = ("for", *others) * bool(others) + ("for", whose or "") * (whose not in (None, subject, YOU))
    if subject and rest and first in _MODALS:
        return subject.does(first, rest, *others, holds=holds)
    if subject and rest and first in ("has", "is"):
        if first == "has" and is_adjective(rest):
            return subject.does("have", "" if holds else "not", rest, tail)
        kind = rest if is_adjective(rest) or is_plural(rest) else common(rest).counted("a")
        return subject.does("be" if first == "is" else "have", kind, *tail, holds=holds)
    if subject is None:
        if said := of_the_table(name, holds, mark):
            return (said, *_switches(given)) if given else said
        voice.book.clumsy.setdefault(name, "its name makes no clause")
        return bare(quote(words)).does("apply", *_switches(given), holds=holds)
    is_quality, is_player = is_adjective(rest or first), subject.kind == "player"
    if is_plural(first):
        what = (rest if is_quality else Noun(rest), *tail) if rest else others
        return subject.does(singular(first), *what, holds=holds)
    if is_player and (words in _DEEDS or (rest and first.endswith("ed"))):
        return subject.does("have", "" if holds else "not", words, *tail)
    if (is_quality and not rest) or (rest and first in PREPOSITIONS):
        return subject.does("be", words, *tail, holds=holds)
    if is_player and is_participle(rest) and " " not in rest and _is_noun(first):
        return subject.owns(first).does("be", rest, *tail, holds=holds)
    is_kind = subject.kind == "card" and words.endswith(_KINDS) and not tail
    kind = common(words).counted("a") if is_kind else quote(words)
    return subject.does("have" if is_player else "be", kind, *tail, holds=holds)


def _is_noun(words: str) -> bool:
    first, *rest = words.split()
    is_other = first in _SMALL_WORDS or len(rest) > 1
    return not (is_other or is_adjective(words) or is_plural(words) or [first, *rest][-1] in _PARTICLES)


def of_the_table(name: str, holds: bool, mark: bool) -> Piece:
    """A yes or no that is said of nobody. Nothing, if no clause can be made of its name."""
    first, _, rest = (words := spoken(name)).partition(" ")
    if is_adjective(first) and rest in ("deal", "round", "turn", "trick"):
        return bare("this").does("be", Noun(words), holds=holds)
    if rest and " " not in rest and first not in _SMALL_WORDS and not is_adjective(first):
        subject = Noun(first, many=is_plural(first))
        if is_adjective(rest):
            return subject.does("be", rest, holds=holds)
        if is_plural(rest) != subject.many and rest not in _PARTICLES:
            return subject.does(singular(rest), holds=holds)
    if mark and words.endswith("ed") and not rest:
        return Noun("deal").does("be", words, holds=holds)
    if mark:
        return bare(quote(words)).does("be", "on" if holds else "off")
    if first.endswith("ing") and rest in ("", *_PARTICLES):
        return bare(words).does("be", "under way", holds=holds)
    return there(common(words).counted("a" if holds else "no")) if _is_noun(words) else ""


def constant(value: Value, type: Type, names: CardNames) -> str:
    if value is None or isinstance(value, tuple):
        return "nobody" if "player" in (type.kind, type.item.kind) else "none" if value is None else "no cards"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        return figure(value)
    if type.kind == "card":
        return names.spoken(value)
    if type.kind == "rank":
        return a(kind_name(names, value))
    if type.kind == "category":
        return a_kind(value)
    return quote(spoken(value)) if type.kind == "word" else spoken(value)


def kind_name(names: CardNames, word: str) -> str:
    """One card of a rank or of a suit."""
    if word not in names.suits:
        return names.ranks[word].name if word in names.ranks else RANK_NAMES.get(word, word)
    name = names.suits[word].name
    return name[:-3] + "f" if name.endswith("aves") else singular(name) if is_plural(name) else f"{name} card"


def kinds(voice: Voice, values: Sequence[Expr], last: str) -> Noun | None:
    """Such as "a jack or queen", if the ranks or suits are all fixed."""
    items = [item for each in values for item in (each.items if isinstance(each, Group) else (each,))]
    words = [item.value for item in items if isinstance(item, Constant) and isinstance(item.value, str)]
    if not words or len(words) < len(items):
        return None
    names = voice.book.program.deck.names
    ones = [kind_name(names, word) for word in words]
    more = (names.suits[w].name if one.endswith("eaf") else plural(one) for w, one in zip(words, ones, strict=True))
    return Noun(series(ones, "or"), series(more, last), article="a")


def worth(book: Book, table: str) -> str:
    """What a card's entry in the table is called."""
    name, tables = spoken(table), book.program.tables
    is_unit = tables[table].type.kind == "number" and is_plural(name)
    return name if not is_unit else "value" if len(tables) == 1 else f"{singular(name)} value"
