"""A game as a tree whose nodes never change: of chance, one card at a time, and of the seats' actions."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from ..engine.errors import CardnightError, GameFault, IllegalMove
from ..engine.model.menus import BETTING_FORMS
from ..engine.model.rng import Dice
from ..engine.play.chains import unlinked
from ..engine.play.game import State
from ..engine.text.moves import Move
from .chance import Dealer, Wanted, only_deals
from .turns import Seating

_SMALL = 50_000  # nodes, of a tree that is kept as it is walked
_VAST = 10**15
_PROBES, _DEEPEST = 20, 2000
_RECALLED = 12  # moves, in what a seat's knowledge is called
_SAMPLES = 5


class Tree:
    """An outcome of chance is the number of one of the `faces`."""

    def __init__(self, seating: Seating) -> None:
        self.seating, self.is_lazy = seating, only_deals(seating.game)
        self.faces = tuple(dict.fromkeys(seating.game.program.deck.faces))
        self.numbers = {face: number for number, face in enumerate(self.faces)}
        self.root = Node(self, None, frozenset(), (), ()).settled(None, ())
        self.is_kept = False
        self.size = self._estimate()
        self.is_kept = self.size < _SMALL

    def _estimate(self) -> float:
        """How many nodes there are, by Knuth's method: from the number of branches along some random ways."""
        dice, total = Dice("probes"), 0
        for _ in range(_PROBES):
            node, width = self.root, 1
            for _ in range(_DEEPEST):
                total += width
                if not node.legal or total > _VAST:
                    break
                width *= len(node.legal)
                try:
                    node = node.child(dice.pick(node.legal))
                except GameFault:
                    break
        return total / _PROBES

    def at(self, actions: Iterable[int]) -> "Node":
        node = self.root
        for action in actions:
            node = node.child(action)
        return node

    def __reduce__(self) -> tuple[Any, ...]:
        return Tree, (self.seating,)


class Node:
    """`state` is at a decision or the end. While cards are `wanted`, it is as before the move that needs them."""

    def __init__(
        self, tree: Tree, state: State | None, unnamed: frozenset[int], way: tuple[Any, ...], heard: tuple[str, ...]
    ) -> None:
        self.tree, self.state, self._unnamed, self._way, self._heard = tree, state, unnamed, way, heard
        self.wanted: Wanted | None = None
        self._move: Move | None = None
        self._named: tuple[str, ...] = ()
        self.draft = None
        self._children: dict[int, Node] = {}
        self._names: dict[int, str] = {}

    def settled(self, move: Move | None, named: tuple[str, ...]) -> "Node":
        """Finishes a new node, by making the move, or starting the game, with these cards."""
        dealer, seating = Dealer(self.tree.is_lazy, self._unnamed, named), self.tree.seating
        try:
            state = dealer.play(self.state, move) if self.state and move else dealer.start(seating.game, seating.stacks)
        except Wanted as wanted:
            self.wanted, self._move, self._named = wanted.with_traceback(None), move, named
            return self
        if self.state and move:
            is_hidden = move.form.is_secret or self.state.core.waiting is not None
            word = str(move) if move.form in BETTING_FORMS else "choose" if is_hidden else move.form.word
            self._heard = (*self._heard[1 - _RECALLED :], word)
        self.state, self._unnamed = state, dealer.unnamed
        self.draft = None if state.over else state.draft(state.to_act[0])
        return self

    @cached_property
    def seat(self) -> int | None:
        return self.state.to_act[0] if self.state and self.draft else None

    @cached_property
    def odds(self) -> list[tuple[int, float]]:
        pool = self.wanted.pool if self.wanted else dict[str, int]()
        total = sum(pool.values())
        return sorted([(self.tree.numbers[face], count / total) for face, count in pool.items()])

    @property
    def legal(self) -> list[int]:
        return self.draft.legal if self.draft else [number for number, _ in self.odds]

    def child(self, action: int) -> "Node":
        """Raises IllegalMove or GameFault."""
        if action in self._children:
            return self._children[action]
        child = Node(self.tree, self.state, self._unnamed, ((action, self.wanted is not None), self._way), self._heard)
        if self.draft:
            draft = self.draft.then(action)
            child.draft = None if draft.move else draft
            child = child.settled(draft.move, ()) if draft.move else child
        elif self.wanted and 0 <= action < len(self.tree.faces) and self.tree.faces[action] in self.wanted.pool:
            face = self.tree.faces[action]
            child.wanted, child._move, child._named = self.wanted.after(face), self._move, (*self._named, face)
            child = child if child.wanted else child.settled(self._move, child._named)
        else:
            raise IllegalMove(f"The outcome {action} is no card that is left." if self.wanted else "The game is over.")
        if self.tree.is_kept:
            self._children[action] = child
        return child

    def actions(self) -> list[int]:
        """All that led here."""
        return [action for action, _ in unlinked(self._way)]

    def told(self) -> list[str]:
        faces, names = self.tree.faces, self.tree.seating.actions
        return [faces[action] if is_card else names[action] for action, is_card in unlinked(self._way)]

    def known_to(self, seat: int) -> str:
        """The seat's key, after enough to tell a reader what it stands for: cards and the latest moves."""
        if self.state is None:
            return f"seat{seat}"
        if seat not in self._names:
            code, rows = self.state.core.code, self.state.tracker(seat).faces
            near = [row for row, owner in zip(rows, code.layout.owners, strict=False) if owner in (seat, None)]
            cards = " / ".join(" ".join(sorted(filter(None, row))) for row in reversed(near[1:]) if any(row))
            taken = self.draft.taken if self.draft and seat == self.seat else ()
            moves = ", ".join([*self._heard, *(f"({self.tree.seating.actions[action]})" for action in taken)])
            self._names[seat] = f"seat{seat} [{cards}] {moves} #{self.state.key(seat)}"
        return self._names[seat]

    def resampled(self, seat: int, seed: int) -> list[int]:
        """The actions that lead to a node which the seat cannot tell from this one."""
        if self.state is None or self.wanted:
            raise CardnightError("No world can be drawn at a node of chance.")
        for attempt in range(_SAMPLES):
            world = self.state.sample(seat, seed + attempt)
            if world.key(seat) == self.state.key(seat):
                return [*self._way_to(world), *(self.draft.taken if self.draft and seat == self.seat else ())]
        raise CardnightError(f"No deal of the cards was found that fits all that seat {seat} has seen.")

    def _way_to(self, world: State) -> list[int]:
        code, orders, moves = world.core.code, world.orders(), world.played()[::-1]
        node = self.tree.root
        while node.wanted or (moves and node.draft and node.state):
            if node.wanted:
                card = orders[node.wanted.shuffle][-1 - node.wanted.below]
                node = node.child(self.tree.numbers[code.pack.faces[card]])
            elif node.draft:
                _, form, value, _ = moves.pop()
                for action in node.draft.way_to(Move(form, value, code.notation)):
                    node = node.child(action)
        return node.actions()

    def __deepcopy__(self, memo: object) -> "Node":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Tree.at, (self.tree, self.actions())
