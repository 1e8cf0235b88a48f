"""How a variant differs from its parent: their two sheets, compared part by part."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from ..base.english import capital, spoken
from ..compiler import compile_file
from ..loader.finder import BundleFinder
from ..typed.program import Program
from .contents import EXAMPLE, OPTIONS, TERMS, VALUES, rule_sheet
from .document import Item, Section, Sheet
from .sections.setup import setting
from .voice import wording_of

_FEW_WORDS = 3


def parent_of(program: Program) -> Program | None:
    """The game that this one extends, if it extends one that can be played by itself."""
    bundle = program.bundle
    files = [file for link, file in bundle.links.get(bundle.root, {}).items() if link.startswith("extends ")]
    parent = compile_file(files[0], BundleFinder(bundle)).program if files else None
    return parent if parent and parent.max_players else None


def difference_sheet(program: Program, parent: Program) -> Sheet:
    # Where the variant has lost its parent's wording, both are told in the sheet's own words, which can be compared.
    lost = wording_of(parent).keys() - wording_of(program).keys()
    parent = replace(parent, wording={name: text for name, text in parent.wording.items() if name not in lost})
    sheet = rule_sheet(replace(program, notes=parent.notes), parent)
    old, new = ({each.title: each.items for each in one.sections} for one in (rule_sheet(parent, program), sheet))
    sections = [Section("Options", tuple(Item((each,)) for each in _options(program, parent)), "list")]
    for title in (title for title in {**new, **old} if title not in (EXAMPLE, OPTIONS)):
        compare = _explanations if title in (TERMS, VALUES) else _changes
        sections.append(Section(title, tuple(compare(old.get(title, ()), new.get(title, ()))), "list"))
    found = tuple(section for section in sections if section.items)
    summary = (
        f"This is played like {parent.name}, except as follows." if found else f"This plays just like {parent.name}."
    )
    return Sheet(program.name, summary, found, sheet.remarks)


def _options(program: Program, parent: Program) -> Iterator[str]:
    for name in program.options:
        now = setting(program, name)
        if name not in parent.options:
            yield f"There is a new option, “{spoken(name)}”, which is {now}."
        elif now != (before := setting(parent, name)):
            yield f"“{capital(spoken(name))}” is {now} instead of {before}."
    yield from (f"There is no option “{spoken(name)}”." for name in parent.options if name not in program.options)


def _explanations(old: Sequence[Item], new: Sequence[Item]) -> Iterator[Item]:
    """One that the variant has no use for has not become untrue."""
    return (item for item in new if item not in old)


def _changes(old: Sequence[Item], new: Sequence[Item], place: str = "") -> Iterator[Item]:
    """`place` is the leads above the items, such as a phase and a choice."""
    matcher = SequenceMatcher(None, *([each.lead or each for each in some] for some in (old, new)), autojunk=False)
    for how, start, end, new_start, new_end in matcher.get_opcodes():
        gone, come = old[start:end], new[new_start:new_end]
        if how == "equal" or (len(gone) == len(come) and not any(each.lead for each in (*gone, *come))):
            yield from (item for one, other in zip(gone, come, strict=True) for item in _changed(one, other, place))
            continue
        for at, item in enumerate(come, new_start):
            yield _whole(item, place, *[_is_new(old, new, at)] * bool(item.lead))
        for item in gone:
            lost = " ".join(text for text in item.sentences if not any(text in each.sentences for each in new))
            if item.lead not in _leads(new) if item.lead else lost:
                said = "This is left out." if item.lead else f"This no longer holds: “{lost}”"
                yield Item((said,), _lead(place, item))


def _changed(old: Item, new: Item, place: str) -> Iterator[Item]:
    """It is printed whole if a list or a table in it has changed its shape."""
    if not _is_alike(old, new):
        yield _whole(new, place, "This is now as follows.")
        return
    lead, matcher = _lead(place, new), SequenceMatcher(None, old.sentences, new.sentences, autojunk=False)
    for how, start, end, new_start, new_end in matcher.get_opcodes():
        gone, come = old.sentences[start:end], new.sentences[new_start:new_end]
        if how != "equal" and (marked := _marked(gone, come)):
            yield Item(marked, lead)
        elif how != "equal":
            verb = "replaces" if come else "no longer holds:"
            yield Item((*come, *[f"This {verb} “{' '.join(gone)}”"] * bool(gone)), lead)
    yield from _changes(old.items, new.items, lead)


def _is_alike(old: Item, new: Item) -> bool:
    """Whether what differs can be told apart from the rest. A new step or a new head for a list could not be placed."""
    if old.table != new.table or bool(old.items) != bool(new.items):
        return False
    if not old.items:
        return not new.lead or len(old.sentences) == len(new.sentences)
    is_paired = len(old.items) == len(new.items) and all(map(_is_alike, old.items, new.items))
    return old.sentences[-1:] == new.sentences[-1:] and (is_paired or all(_leads((*old.items, *new.items))))


def _is_new(old: Sequence[Item], new: Sequence[Item], at: int) -> str:
    where = f", and comes after “{new[at - 1].lead}”" if at else ", and comes first"
    return f"This {'has moved' if new[at].lead in _leads(old) else 'is new'}{where * bool(old and all(_leads(new)))}."


def _leads(items: Sequence[Item]) -> list[str]:
    return [each.lead for each in items]


def _whole(item: Item, place: str, *opening: str) -> Item:
    return replace(item, sentences=(*opening, *item.sentences), lead=_lead(place, item))


def _lead(place: str, item: Item) -> str:
    return f"{place}, {item.lead.lower()}" if place and item.lead else place or item.lead


def _marked(old: Sequence[str], new: Sequence[str]) -> tuple[str, ...]:
    """The new sentences with the old words in brackets, if only a few have been exchanged."""
    if [len(each.split()) for each in old] != [len(each.split()) for each in new] or "(" in "".join(new):
        return ()
    marked: list[str] = []
    for one, other in zip(old, new, strict=True):
        words = [_marked_word(was, now) for was, now in zip(one.split(), other.split(), strict=True)]
        marked += [" ".join(words)] * (sum(" " in word for word in words) <= _FEW_WORDS)
    return tuple(marked) if len(marked) == len(new) else ()


def _marked_word(old: str, new: str) -> str:
    was, now = old.rstrip(".,:"), new.rstrip(".,:")
    return new if was.removesuffix("s") == now.removesuffix("s") else f"{now} (not {was}){new[len(now) :]}"
