"""One of the file's own examples, in words."""

from ..cards import JOKER, SUIT_SIGNS, Number, read_card
from ..program import Example, Program
from ..types import Type
from . import nouns
from .document import Item
from .english import capital, figure, sentence, series, several, spoken

_NAMES = ("Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana")
_MOVES = 16


def example(program: Program) -> list[Item]:
    """The one that shows most, of those that are played with this sheet's options."""
    defaults = {name: option.default for name, option in program.options.items()}
    fitting = [each for each in program.examples if defaults | dict(each.options) == dict(program.settings)]
    best = max(filter(_can_be_told, fitting), key=_telling, default=None)
    return [Item(_told(program, best), capital(best.title).rstrip("."))] if best else []


def _can_be_told(example: Example) -> bool:
    has_result = example.awards or example.payoffs
    return bool(has_result) and example.players <= len(_NAMES) and len(example.moves) <= _MOVES and not example.decks


def _telling(example: Example) -> tuple[object, ...]:
    has_cards = bool(example.hands) and all(example.hands)
    is_won = any(example.awards or example.payoffs or ())
    return has_cards, is_won, not example.paid and not example.stacks, example.pot is not None, bool(example.hands)


def _card(face: str) -> str:
    return "joker" if face == JOKER else face[0].replace("T", "10") + SUIT_SIGNS[face[1]]


def _cards(faces: tuple[str, ...]) -> str:
    return " ".join(map(_card, faces))


def _told(program: Program, example: Example) -> str:
    is_showdown = example.pot is not None
    texts = (
        [] if is_showdown else [f"{series(_NAMES[: example.players])} play, and {_NAMES[example.players - 1]} deals"]
    )
    if example.pot is not None:
        texts.append(f"the pot holds {several(example.pot, 'chip')}")
    for verb, chips in (("starts with", example.stacks), ("put in", example.paid)):
        texts += [series(f"{name} {verb} {count}" for name, count in zip(_NAMES, chips, strict=False))] if chips else []
    for (zone, seat), cards in example.table.items():
        name = nouns.title(zone, Type("zone"))
        place = (
            program.wording.get(zone, "") if seat is None and not program.wording.get(zone, "").endswith(".") else ""
        )
        place = place or f"{'the' if seat is None else _name(seat) + chr(39) + 's'} {name}"
        texts.append(
            f"{_cards(cards)} {'lie' if is_showdown else 'come'}{'s' * (len(cards) == 1)} {'in' if is_showdown else 'to'} {place}"
        )
    for (name, seat), value in example.given.items():
        texts.append(f"{'the' if seat is None else _name(seat) + chr(39) + 's'} {spoken(name)}: {value}")
    for name, cards, word in zip(_NAMES, example.hands, example.declared, strict=False):
        held = [f"{'holds' if is_showdown else 'gets'} {_cards(cards)}"] * bool(cards)
        held += [] if word is None else ["has folded" if word == "folded" else f"declares “{spoken(word)}”"]
        texts += [f"{name} {series(held)}"] if held else []
    moves = [_move(move.seat, move.text) for move in example.moves if not move.refused]
    texts += [f"the play goes: {', '.join(moves)}"] if moves else []
    return " ".join(map(sentence, (*texts, _result(program, example))))


def _name(seat: int) -> str:
    return _NAMES[seat] if seat < len(_NAMES) else f"seat {seat}"


def _move(seat: int | None, text: str) -> str:
    words = " ".join(_card(face) if (face := read_card(word)) else spoken(word) for word in text.split())
    return words if seat is None else f"{words} ({_name(seat)})"


def _result(program: Program, example: Example) -> str:
    groups: dict[Number, list[str]] = {}
    for name, result in zip(_NAMES, example.awards or example.payoffs or (), strict=False):
        groups.setdefault(result, []).append(name)
    clauses: list[str] = []
    for result, names in sorted(groups.items(), reverse=True):
        s, each = ("s", "") if len(names) == 1 else ("", " each")
        if program.payoff and not example.awards:
            clauses.append(f"{series(names)} end{s} with a result of {figure(result)}")
        elif result:
            verb = "take" if example.awards else "win" if result > 0 else "lose"
            clauses.append(f"{series(names)} {verb}{s} {several(abs(result), 'chip')}{each}")
    return "; ".join(clauses) or "nobody wins anything"
