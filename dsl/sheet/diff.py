"""How a variant differs from its parent: their two sheets, compared sentence by sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from ..base.english import capital, spoken
from ..compiler import compile_file
from ..loader.finder import BundleFinder
from ..typed.program import Program
from .contents import EXAMPLE, OPTIONS, RULINGS, TERMS, rule_sheet
from .document import Item, Section, Sheet
from .sections.setup import setting
from .voice import wording_of

_FEW_WORDS = 3
_Place = tuple[str, ...]


class _Sentence(NamedTuple):
    """`place` is the leads above it, such as a phase and a choice."""

    place: _Place
    text: str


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
        sections.append(Section(title, tuple(_changes(old.get(title, ()), new.get(title, ()), title)), "list"))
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


def _sentences(items: Sequence[Item], place: _Place) -> Iterator[_Sentence]:
    for item in items:
        here = (*place, item.lead) if item.lead else place
        yield from (_Sentence(here, text) for text in item.sentences)
        for first, *rest in item.table[1:]:
            cells = (f"{column.lower()}: {cell}" for column, cell in zip(item.table[0][1:], rest, strict=True) if cell)
            yield _Sentence(here, f"{first}, {'; '.join(cells)}.")
        yield from _sentences(item.items, here)


def _under(items: Sequence[Item], place: _Place) -> Iterator[Item]:
    """The items with these leads."""
    for item in items:
        if (item.lead,) == place:
            yield item
        elif item.lead in ("", place[0]):
            yield from _under(item.items, place[bool(item.lead) :])


def _changes(old_items: Sequence[Item], new_items: Sequence[Item], title: str) -> Iterator[Item]:
    """A part that is new is printed whole, as on the sheet, and so is one whose lists have changed."""
    if new_items and not old_items:
        yield from new_items
        return
    before, after = (list(_sentences(items, ())) for items in (old_items, new_items))
    known, kept = ({part for each in some for part in _parts(each.place)} for some in (before, after))
    told: set[_Place] = set()
    for how, start, end, new_start, new_end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        gone, come = before[start:end], after[new_start:new_end]
        for place in dict.fromkeys(each.place for each in (*come, *gone)) if how != "equal" else ():
            old, new = ([each.text for each in some if each.place == place] for some in (gone, come))
            parts = _parts(place)
            if told.intersection(parts):
                continue
            if part := next((each for each in parts if each not in kept), None):
                told.add(part)
                yield from [Item(("This is left out.",), _lead(part))] * (title != TERMS)
            elif part := next((each for each in parts if each not in known), None):
                told.add(part)
                opening = () if title == TERMS else (_is_new(part, after),)
                yield from (_whole(each, part, *opening) for each in _under(new_items, part))
            elif marked := _marked(old, new):
                yield Item(marked, _lead(place))
            elif place and (title == TERMS or not old or any(each.endswith(":") for each in (*old, *new))):
                told.add(place)
                yield from (_whole(each, place, "This is now as follows.") for each in _under(new_items, place))
            else:
                verb = "replaces" if new and title != RULINGS else "no longer holds:"
                yield Item((*new, *[f"This {verb} “{' '.join(old)}”"] * bool(old)), _lead(place))


def _parts(place: _Place) -> list[_Place]:
    return [place[: end + 1] for end in range(len(place))]


def _whole(item: Item, place: _Place, *opening: str) -> Item:
    return replace(item, sentences=(*opening, *item.sentences), lead=_lead(place))


def _lead(place: _Place) -> str:
    return capital(", ".join(place).lower())


def _is_new(place: _Place, sentences: list[_Sentence]) -> str:
    parts = list(dict.fromkeys(each.place[0] for each in sentences if each.place))
    earlier = parts[: parts.index(place[0])]
    if place[1:] or not parts[1:]:
        return "This is new."
    return f"This is new, and comes after “{earlier[-1]}”." if earlier else "This is new, and comes first."


def _marked(old: list[str], new: list[str]) -> tuple[str, ...]:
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
