"""Writes out the whole tree of a small game. It is in the native subset."""

from ..engine.subset import memory_mark, release
from .brain import Brain, is_forced, key_of, only_move, weigh
from .practice import Plan, begun, goes_on, standings

# Each node has these, and then each seat's standing if the game is over. The first node's place holds the counts.
PARENT, MOVE, SEAT, KEY, PER_NODE = range(5)
NODES, DEEPEST = range(2)
OVER = -1

_MOST_IN_A_DEAL = 2500  # nodes, whose tables must all fit the memory of machine code


def grow(plan: Plan, stacks: tuple[int, ...], brain: Brain, orders: list[int], nodes: list[int]) -> bool:
    """Adds a tree for each order of the cards, with the top card last. DEEPEST is the most cards that left the deck.

    False if the trees do not fit, if the game shuffles again or if its rules fail.
    """
    size, width, mark = plan.code.pack.size, PER_NODE + len(stacks), memory_mark()
    for start in range(0, len(orders), size):
        first = begun(plan, stacks, 0, orders[start : start + size])
        waiting, most = [(first, 0, 0)], nodes[NODES] + _MOST_IN_A_DEAL
        if not goes_on(first):
            return False
        while waiting:
            core, parent, move = waiting.pop()
            while core.seat >= 0 and core.decisions < _MOST_IN_A_DEAL and is_forced(core.menu):
                if not goes_on(core, only_move(core.menu[0])):
                    return False
            node = nodes[NODES] + 1
            if node + len(waiting) > most or (node + 1) * width > len(nodes) or core.shuffles > 1:
                return False
            nodes[NODES], nodes[DEEPEST] = node, max(nodes[DEEPEST], _used(core.z[0], orders[start : start + size]))
            nodes[node * width + PARENT], nodes[node * width + MOVE] = parent, move
            nodes[node * width + SEAT] = max(core.seat, OVER)
            if core.seat < 0:
                for seat, standing in enumerate(standings(plan, core)):
                    nodes[node * width + PER_NODE + seat] = standing
                continue
            found = weigh(plan.senses, brain, core, core.seat, core.menu)
            nodes[node * width + KEY] = key_of(plan.senses, found)
            for place, chosen in enumerate(found.moves):
                waiting.append((core.copy(), node, place))
                if not goes_on(waiting[-1][0], chosen):
                    return False
        release(mark)
    return True


def _used(deck: list[int], order: list[int]) -> int:
    """How many cards from the top are no longer where they lay."""
    left = 0
    while left < len(deck) and deck[left] == order[left]:
        left += 1
    return len(order) - left
