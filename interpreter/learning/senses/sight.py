"""A table with all taken from it that a seat does not know. It is in the native subset.

Every fact is worked out on such a table, so no rule file can slip a hidden card into one.
"""

from ...engine.codegen.driver import Lowered
from ...engine.runtime.core import Core
from .discretion import Discretion, remembered_zones


class _Name:
    """The places in `core.v` of one name. All know it, or else only its owner does."""

    def __init__(self, places: range, is_public: bool) -> None:
        self.first, self.count, self.is_public = places.start, len(places), is_public


class Sight:
    def __init__(self, lowered: Lowered) -> None:
        code, program = lowered.code, lowered.code.program
        secrets = Discretion(program)
        self.variables = [
            name
            for name in program.variables
            if name not in secrets.names or (name.owner in ("player", "team") and secrets.is_own(name))
        ]
        self._names = tuple(_Name(code.slots[name], name not in secrets.names) for name in self.variables)
        remembered = remembered_zones(program, secrets)
        self.is_remembered = tuple(site.zone.name in remembered for site in code.layout.sites)

    def table(self, core: Core, seat: int) -> Core:
        table, alike = core.copy(), core.code.pack.alike
        table.v = core.code.blanks.copy()
        for name in self._names:
            for place in range(name.count):
                if name.is_public or place == seat % name.count:
                    table.v[name.first + place] = core.v[name.first + place]
        for zone, cards in enumerate(table.z):
            if core.sight[zone] >> seat & 1:
                continue
            if not self.is_remembered[zone]:
                cards.clear()
                if core.up:
                    cards.extend([card for card in core.z[zone] if core.up[card]])
            # Where a face-up card lies in another's hand is for its holder to know.
            if len(cards) > 1 and (core.sight[zone] or self.is_remembered[zone]):
                table.z[zone] = [key & 0xFFFF for key in sorted([alike[card] << 16 | card for card in cards])]
        if core.code.reads_played_by and core.by is not None:
            table.by = list(core.code.nobody_played)
            for cards in table.z:
                for card in cards:
                    table.by[card] = core.by[card]
        return table
