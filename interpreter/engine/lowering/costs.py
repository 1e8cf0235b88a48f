"""Rough costs of rules, by which running them is paid for out of `core.fuel`.

Loops, procedures and the larger definitions pay for their own body each time round, so no nesting of them can
run for long unpaid, while straight code pays nothing.
"""

from ....dsl import steps as typed
from ....dsl.expressions import Best, Definition, Over, Select, Typed, Use
from ....dsl.walking import children

_INLINED_NODES = 60


class Costs:
    def __init__(self, cards: int) -> None:
        self._cards = cards
        self._sizes: dict[object, int] = {}
        self._costs: dict[object, int] = {}

    def is_small(self, definition: Definition) -> bool:
        """Whether it is worth writing out at each use."""
        return self._size(definition.body) <= _INLINED_NODES

    def of(self, *nodes: object) -> int:
        return sum(self._cost(node) for node in nodes if node is not None)

    def _inner(self, node: object) -> list[object]:
        inner = [each for each in children(node) if not isinstance(each, Definition | typed.Procedure)]
        return [*inner, node.definition.body] if isinstance(node, Use) and self.is_small(node.definition) else inner

    def _size(self, node: object) -> int:
        if node not in self._sizes:
            self._sizes[node] = 1 + sum(map(self._size, self._inner(node)))
        return self._sizes[node]

    def _cost(self, node: object) -> int:
        if node not in self._costs:
            cost = 1 + self.of(*self._inner(node))
            if isinstance(node, Select | Best | Over):
                length = self._cards // 4 + 1 if node.item.type.kind == "card" else 8
                cost = self.of(node.source) + length * min(cost - self.of(node.source), 1000)
            if isinstance(node, Typed) and node.type.kind == "list":
                cost += self._cards // 8
            if isinstance(node, typed.Line):
                cost += 10 if isinstance(node, typed.Let | typed.Assign | typed.If) else 100 + self._cards
            self._costs[node] = cost
        return self._costs[node]
