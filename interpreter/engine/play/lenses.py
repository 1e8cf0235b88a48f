"""The ways to look at a game with so many players. Each is made when first used, so a plain game never loads NumPy."""

from functools import cached_property
from typing import TYPE_CHECKING

from ..codegen.driver import Lowered
from ..encoding.actions import Actions
from ..encoding.vocabulary import Vocabulary
from ..knowledge.keys import Keys
from ..knowledge.picks import picks_stay
from ..knowledge.view import Views

if TYPE_CHECKING:
    from ..encoding.observation import Observations


class Lenses:
    def __init__(self, lowered: Lowered, players: int) -> None:
        self._lowered, self._players = lowered, players

    @cached_property
    def picks_stay(self) -> bool:
        return picks_stay(self._lowered.code.program)

    @cached_property
    def views(self) -> Views:
        return Views(self._lowered, self._players)

    @cached_property
    def keys(self) -> Keys:
        return Keys(self._lowered.code)

    @cached_property
    def actions(self) -> Actions:
        return Actions(self._vocabulary)

    @cached_property
    def observations(self) -> "Observations":
        from ..encoding.observation import Observations

        return Observations(self._lowered, self._vocabulary, self.picks_stay)

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self._lowered.code, self._players)


def lenses(lowered: Lowered, players: int) -> Lenses:
    return lowered.tools.get((Lenses, players)) or lowered.tools.setdefault((Lenses, players), Lenses(lowered, players))
