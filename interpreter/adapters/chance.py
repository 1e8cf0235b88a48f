"""Plays a game with no luck of its own: each card of a shuffle is asked for, one by one.

A step is run on a copy until it needs a card that has not been named, and is run again once that has. Where the rules
do nothing with the deck but deal from it, its cards are asked for only as they are dealt.
"""

from collections import Counter
from collections.abc import Sequence

from ...dsl.typed.expressions import Call, Convert, Operation
from ...dsl.typed.steps import Act
from ...dsl.typed.walk import children, rules_of, walk
from ..engine.model.rng import Seeded
from ..engine.model.zones import DECK
from ..engine.play.game import Game, State
from ..engine.runtime.core import NO_HOOKS, Core, Hooks
from ..engine.text.moves import Move


class Wanted(Exception):
    """So many more cards of a `shuffle` must be named, from the `pool`, which lies below the first few."""

    def __init__(self, shuffle: int, below: int, pool: Counter[str], count: int) -> None:
        self.shuffle, self.below, self.pool, self.count = shuffle, below, pool, count

    def after(self, face: str) -> "Wanted | None":
        """None once the step can be run again."""
        pool = self.pool.copy()
        pool[face] -= 1
        if not pool[face]:
            del pool[face]
        return Wanted(self.shuffle, self.below + 1, pool, self.count - 1) if self.count > 1 < len(pool) else None


class Dealer:
    """Runs one step with the cards that are `named`. `unnamed` are those of the deck that are still in no order."""

    def __init__(self, is_lazy: bool, unnamed: frozenset[int], named: Sequence[str]) -> None:
        self._is_lazy, self.unnamed, self._named = is_lazy, unnamed, list(reversed(named))

    def start(self, game: Game, stacks: tuple[int, ...]) -> State:
        """Raises Wanted, as does `play`."""
        core = Core(game.lowered.code, stacks, self, history=True, hooks=Hooks(self._rig))
        return self._released(game.begin(core, None))

    def play(self, state: State, move: Move) -> State:
        state = state.copy()
        state.core.shuffler, state.core.hooks = self, Hooks(self._rig)
        state.play(state.to_act[0], move)
        return self._released(state)

    def order(self, number: int, cards: Sequence[int], faces: Sequence[str]) -> list[int]:
        if self._is_lazy:
            self.unnamed = frozenset(cards)
            return list(cards)
        return self._draw(number, 0, list(cards), len(cards), faces)[::-1]

    def _released(self, state: State) -> State:
        state.core.shuffler, state.core.hooks = Seeded(0), NO_HOOKS
        return state

    def _rig(self, core: Core, source: int, targets: list[int]) -> None:
        deck, unnamed = core.z[DECK], self.unnamed
        count = len(unnamed.intersection(deck[-len(targets) :])) if source == DECK else 0
        if count:
            order, earlier = core.orders
            rest = sorted(unnamed)
            drawn = self._draw(core.shuffles - 1, len(order) - len(rest), rest, count, core.code.pack.faces)
            # The unnamed cards lie together in the deck, and are the bottom of the latest shuffle.
            lying, start = rest + drawn[::-1], min(map(deck.index, unnamed))
            deck[start : start + len(lying)] = lying
            core.orders, self.unnamed = ((*lying, *order[len(lying) :]), earlier), frozenset(rest)

    def _draw(self, shuffle: int, below: int, cards: list[int], count: int, faces: Sequence[str]) -> list[int]:
        """Takes so many out of the cards, top card first. Where all that are left print alike, none is asked for."""
        drawn: list[int] = []
        pool = Counter(faces[card] for card in cards)
        while len(drawn) < count:
            if len(pool) > 1 and not self._named:
                raise Wanted(shuffle, below + len(drawn), pool, count - len(drawn))
            face = self._named.pop() if len(pool) > 1 else next(iter(pool))
            drawn.append(next(card for card in cards if faces[card] == face))
            cards.remove(drawn[-1])
            pool[face] -= 1
            if not pool[face]:
                del pool[face]
        return drawn


def only_deals(game: Game) -> bool:
    """Whether no card of the deck is read, seen or moved but by `deal`, and nothing is shuffled but for a new deal."""
    program, code = game.program, game.lowered.code
    nodes = list(walk(*rules_of(program)))
    counting = [node for node in nodes if isinstance(node, Call) and node.name == "count"]
    counting += [node for node in nodes if isinstance(node, Operation) and node.operator.endswith("empty")]
    counted = {inner for node in counting for inner in children(node)}
    return not (
        code.pack.names_cards
        or code.layout.viewers[DECK]
        or any(variable.type.holds("card") and not variable.each_deal for variable in program.variables)
        or any(isinstance(node, Call) and node.name == "pack" for node in nodes)
        or any(isinstance(node, Act) and node.verb in ("shuffle", "open") for node in nodes)
        or any(isinstance(node, Convert) and "deck" in node.value.type.words and node not in counted for node in nodes)
        or code.layout.has_lasting
    )
