"""The author's own names and phrases, as nouns and as conditions."""

from collections.abc import Mapping, Sequence

from ...base.cards import RANK_NAMES
from ...base.english import a, denied, figure, is_plural, plural, singular, spoken
from ...base.faces import CardNames
from ...library.types import CARD, Type
from ...typed.expressions import Binding, Call, Constant, Expr, Group, Place, Use, Value
from ...typed.rankings import a_kind
from ..authors import PREPOSITIONS, as_noun, is_adjective, said_of
from ..grammar.phrases import YOU, Aside, Noun, Piece, bare, common, quote, series
from ..voice import Book, Voice

_MODALS = ("may", "can", "must", "could")
HANDS = ("high", "ranked", "ace_to_five", "deuce_to_seven")


def thing(type: Type) -> str:
    """The common noun for one value of the type."""
    if type.kind in ("card", "rank", "suit", "player", "pile", "number", "word"):
        return type.kind
    return "hand" if type.kind in HANDS else {"zone": "pile", "list": "lot"}.get(type.kind, "value")


def title(name: str, type: Type) -> Noun:
    """A name as a noun. One such as `led` or `taken` needs another after it."""
    many = type.kind in ("list", "zone")
    kind = "card" if type.kind == "zone" else thing(type.item if many else type)
    first, *rest = words = spoken(name).split() or [name]
    if first in ("my", "your", "the", "all") and rest:
        return title("_".join(rest) if rest != ["hand"] else "ranked_hand", type)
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
    is_vague = kind in ("suit", "rank") or (type.kind == "list" and kind in ("player", "card", "pile"))
    return common(f"{text} {kind}", many) if is_vague or is_adjective(text) else Noun(text)


def local(binding: Binding) -> Noun:
    """A parameter, or the item of a loop, by its own name."""
    kind, name = thing(binding.type), spoken(binding.name)
    name = kind if name in ("item", "who", "it") or len(name) == 1 else "first " + kind if name == "one" else name
    is_vague = name == "other" or (kind == "card" and kind not in name) or (kind == "number" and is_adjective(name))
    name += f" {kind}" * is_vague
    many = kind != "number" and is_plural(name)
    return Noun(name, many=many, article="those" if many else "the", key=binding, kind=binding.type.kind)


def marker(item: Binding) -> Noun:
    """What a loop or a selection calls the one that it is at."""
    return Noun(thing(item.type), article="that", key=object(), kind=item.type.kind)


def each_of(voice: Voice, item: Binding, one: Noun) -> tuple[Noun, Voice]:
    """The noun that opens a loop, and the voice within it. Where "that card" is taken, the author's name is used."""
    that, label = marker(item), quote(spoken(item.name))
    if item.name not in (that.one, "item") and any(n.one == that.one and not n.before for n in voice.names.values()):
        one, that = one.then(Aside(label)), that.but(article="the", before=(label,), kind="")
    return one.but(key=that.key), voice.calling(item, that)


def called(voice: Voice, name: str, type: Type, whose: Noun | None, blanks: Mapping[str, Noun] | None = None) -> Noun:
    """What a declared name goes by: the author's phrase, or else the name itself."""
    noun = title(name, type)
    if type.kind == "zone" and name in voice.book.rules.one_card:
        noun = Noun("card") if name == "hand" else title(name if "card" in name else f"{name}_card", CARD)
    voice.book.mention(name, noun.but(article=""))
    phrase = voice.book.phrases.get(name)
    return as_noun(phrase, whose, blanks or {}) if phrase else noun.but(owner=whose)


def arguments_of(voice: Voice, parameters: Sequence[Binding], values: Sequence[Expr]) -> dict[str, Noun]:
    return {each.name: voice.noun(value) for each, value in zip(parameters, values, strict=True)}


def _switches(given: Mapping[str, Noun]) -> list[Piece]:
    """The arguments that are a yes or a no, unless they are only handed on."""
    fixed = (name for name, noun in given.items() if noun.kind == "truth" and noun.key is None)
    return [Aside((quote(spoken(name)), "being", given[name])) for name in fixed]


def introduce(voice: Voice, use: Use) -> None:
    """The name is about to be used, and so must be explained, unless the author's phrase says it all."""
    name, book = use.definition.name, voice.book
    book.mention(name, heading(name, use.type))
    if name in book.phrases:
        book.mention_all(use.definition)
    elif name not in book.sentences:
        is_vague = name in book.terms and any(each.type.holds("nothing") for each in book.terms[name].parameters)
        book.terms[name] = use.definition if is_vague else book.terms.get(name, use.definition)


def heading(name: str, type: Type) -> Piece:
    """What the glossary lists it under."""
    return spoken(name) if type.kind == "truth" or name.endswith("_in") else title(_quality(name), type).but(article="")


def _quality(name: str) -> str:
    """`price_of(card)` is the card's price, but `suit_of` must not be taken for the printed suit."""
    return f"effective_{name[:4]}" if name in ("suit_of", "rank_of") else name.removesuffix("_of").removesuffix("_for")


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
    if name in voice.book.phrases or not given:
        return called(voice, name, use.type, whose, given)
    noun = title(_quality(name).removesuffix("_in"), use.type)
    things = (each for each in given.values() if each.kind not in ("number", "word", "truth"))
    owner = whose or next(things, None)
    others = [each for each in given.values() if each is not owner and each.kind != "truth"]
    noun = noun.then(("in", owner)) if owner and not whose and name.endswith("_in") else noun.but(owner=owner)
    return noun.then(*[("for", series(others))] * bool(others), *_switches(given)).but(loose=bool(others[1:]))


def flag(voice: Voice, name: str, whose: Noun | None, given: Mapping[str, Noun], holds: bool, mark: bool) -> Piece:
    """A name for a yes or no, as its spelling suggests. One that steps set is a `mark`, on its owner or on the deal."""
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
    if mark:
        return (subject or Noun("deal")).does("be", "marked", quote(words), holds=holds)
    is_verb, is_quality = is_plural(first if subject else rest), is_adjective(rest or first)
    if subject is None:
        if words.count(" ") == 1 and (is_verb or is_quality) and first != "all" and not is_plural(first):
            return Noun(first).does(*((singular(rest),) if is_verb else ("be", rest)), holds=holds)
        return bare(quote(words)).does("apply", *_switches(given), holds=holds)
    if is_verb:
        what = (rest if is_quality else Noun(rest), *tail) if rest else others
        return subject.does(singular(first), *what, holds=holds)
    if (is_quality and not rest) or (rest and first in PREPOSITIONS):
        return subject.does("be", words, *tail, holds=holds)
    if rest and first.endswith("ed") and subject.kind == "player":
        return subject.does("have", "" if holds else "not", words, *tail)
    return subject.does("have" if subject.kind == "player" else "be", quote(words), *tail, holds=holds)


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
