"""The cards of one game, as small numbers with tables to look them up in."""

from collections.abc import Iterable, Sequence

from ....dsl.base.cards import FACES, JOKER_RANK, RANKS, SUITS
from ....dsl.typed.expressions import Call, Constant, OptionValue
from ....dsl.typed.program import Program
from ....dsl.typed.steps import Act, Assign, Let
from ....dsl.typed.walk import extras_of, rules_of, walk

NO_SUIT = len(SUITS)


class Pack:
    """A card is a number below `size`. Faces that the deck lacks get numbers above it, so that rules can name them.
    So do all faces if the rules name cards of which there are copies: `named` gives the number of a card in the rules.

    A rank is its place in the game's own order, so ranks compare as numbers. Those that the deck lacks have places
    too: `deck_ranks` are the ones that it holds, lowest first, and neighbours there make a run. The French suits
    and NO_SUIT have the same numbers in every game, and an author's own come after them.
    """

    def __init__(self, program: Program) -> None:
        deck = program.deck
        self.names = names = deck.names
        held = deck.faces
        self.size = len(held)
        self.has_copies = len(set(held)) < len(held)
        self.names_cards = _names_cards(program)
        self.names_copies = self.names_cards and self.has_copies
        self.faces = (*held, *(face for face in names.faces if self.names_copies or face not in held))
        self.by_face = {face: self.faces.index(face) for face in names.faces}
        self.named = self.by_face | {face: card for card, face in enumerate(self.faces) if card >= self.size}
        self.named_as = tuple(self.named[face] for face in self.faces)
        # For each number beyond the deck's, the cards that it stands for.
        self.copies = [[card for card, each in enumerate(held) if each == face] for face in self.faces[self.size :]]
        self.alike = tuple(self.by_face[face] for face in self.faces)  # the first card with each card's face
        self.tells_copies_apart = self.has_copies and (self.names_cards or _follows_copies(program))
        self.first_copies = [self.by_face[face] for face in held]
        self.next_copies, later = [-1] * self.size, dict[str, int]()
        for card in reversed(range(self.size)):
            self.next_copies[card], later[held[card]] = later.get(held[card], -1), card
        self.rank_names = _in_order(deck.ranks, names.ranks)
        numbers = sorted({*range(15), *(int(rank) for rank in names.ranks if rank.isdecimal() and len(rank) < 18)})
        self.rank_numbers = tuple(number for number in numbers if names.numbered(number))
        self.numbered_ranks = tuple(self.rank_names.index(names.numbered(number)) for number in self.rank_numbers)
        self.deck_ranks = tuple(map(self.rank_names.index, deck.ranks))
        self.next_ranks, self.previous_ranks = (self._neighbours(step) for step in (1, -1))
        self.suit_names = (*SUITS, None, *(suit for suit in names.suits if suit not in SUITS))
        self.ranks = tuple(self.rank_names.index(names.faces[face].rank) for face in self.faces)
        self.suits = tuple(self.suit_names.index(names.faces[face].suit) for face in self.faces)
        self.jokers = frozenset(card for card, face in enumerate(self.faces) if names.faces[face].rank == JOKER_RANK)
        self.may_have_jokers = min(self.jokers) < self.size or self.names_cards
        self.poker_faces = tuple(map(self._poker_face, self.faces))
        self.is_in_poker_order = self.poker_faces == tuple(range(len(self.faces)))

    def _neighbours(self, step: int) -> tuple[int, ...]:
        """For each rank, the nearest of the deck's in that direction, round the corner. A joker stays a joker."""
        held, joker = self.deck_ranks[::step] or (0,), len(self.rank_names) - 1
        return (*(next((each for each in held if (each - rank) * step > 0), held[0]) for rank in range(joker)), joker)

    def _poker_face(self, short: str) -> int:
        """The French card that stands for it. `check` allows poker hands only where every card has one."""
        face, suits = self.names.faces[short], list(self.names.suits)
        if face.suit is None or face.rank not in RANKS:
            return len(FACES) - 1
        return RANKS.index(face.rank) * len(SUITS) + suits.index(face.suit) % len(SUITS)


def _names_cards(program: Program) -> bool:
    nodes = walk(*rules_of(program), *extras_of(program), *(each.body for each in program.definitions))
    return any(isinstance(node, Constant | OptionValue) and node.type.kind == "card" for node in nodes)


def _follows_copies(program: Program) -> bool:
    """Whether it can matter which copy lies where: in `pack`, or when a card that a name holds is shuffled."""
    nodes = list(walk(*rules_of(program)))
    kept = any(isinstance(node, Let | Assign) and node.value.type.holds("card") for node in nodes)
    return any(
        (isinstance(node, Call) and node.name == "pack") or (kept and isinstance(node, Act) and node.verb == "shuffle")
        for node in nodes
    )


def _in_order(held: Sequence[str], known: Iterable[str]) -> tuple[str, ...]:
    """A rank that the deck lacks stands just above the nearest that is below it by nature, or else at the bottom."""
    known = list(dict.fromkeys((*known, *RANKS)))
    numbers = sorted(
        (rank for rank in known if rank.isdecimal() or rank == "T"), key=lambda rank: int(rank.replace("T", "10"))
    )
    usual = [rank for rank in numbers if rank in RANKS or int(rank) < 2] + list(RANKS[-4:])
    order = list(held)
    for natural in (usual, numbers, known):
        for index, rank in enumerate(natural):
            if rank not in order and rank != JOKER_RANK:
                order.insert(order.index(natural[index - 1]) + 1 if index and natural[index - 1] in order else 0, rank)
    return (*order, JOKER_RANK)
