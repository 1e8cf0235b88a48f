"""Which number each zone has, and who sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ....dsl.typed.expressions import Zone
from ....dsl.typed.program import Program, lasts

DECK = 0
EVERYONE = -1  # as a set of seats in bits; it takes in onlookers too
ONLOOKER = 1 << 40


@dataclass(frozen=True)
class Site:
    """One zone, or one of its piles (counted from 1), at a table."""

    zone: Zone
    owner: int | None
    pile: int | None
    team: int | None = None

    @property
    def name(self) -> str:
        return self.zone.name + ("" if self.pile is None else str(self.pile))


class Layout:
    """The table's zones come first, the deck before all; then the teams'; then `per_seat` of each seat's in turn."""

    def __init__(self, program: Program) -> None:
        self._teams = program.teams
        shared = [zone for zone in program.zones.values() if not zone.per_player]
        own = [zone for zone in program.zones.values() if zone.per_player and not zone.per_team]
        self.sites = [site for zone in shared for site in _sites(zone, None)]
        for zone in (zone for zone in program.zones.values() if zone.per_team):
            self.sites += [site for team in range(program.teams or 1) for site in _sites(zone, None, team)]
        self.shared = len(self.sites)
        self.sites += [site for seat in range(program.max_players) for zone in own for site in _sites(zone, seat)]
        self.per_seat = sum(zone.piles or 1 for zone in own)
        self.owners = tuple(site.owner for site in self.sites)
        self.first: dict[str, int] = {}
        for number, site in enumerate(self.sites):
            self.first.setdefault(site.zone.name, number)
        self.hand = self.first["hand"]  # seat 0's
        self.viewers = tuple(self._viewers(site, program.max_players) for site in self.sites)
        self.lasts = tuple(lasts(program, site.zone) for site in self.sites)
        self.has_lasting = any(self.lasts)

    def count(self, players: int) -> int:
        return self.shared + players * self.per_seat

    def number(self, name: str, seat: int | None = None) -> int:
        return self.beside(self.first[name], seat or 0)

    def beside(self, number: int, seat: int) -> int:
        """What is to this seat as that zone is to seat 0."""
        zone = self.sites[number].zone
        if zone.per_team:
            return number + seat % (self._teams or 1) * (zone.piles or 1)
        return number + seat * self.per_seat

    def hands(self, seats: Sequence[int]) -> list[int]:
        found: list[int] = []
        for seat in seats:
            found.append(self.hand + seat * self.per_seat)
        return found

    def _viewers(self, site: Site, seats: int) -> int:
        owner = site.owner or site.team or 0
        team = sum(1 << seat for seat in range(owner % self._teams, seats, self._teams)) if self._teams else 1 << owner
        match site.zone.sight:
            case "public":
                return EVERYONE
            case "hidden":
                return 0
            case "others":
                return (1 << seats) - 1 - (team if site.zone.per_team else 1 << owner)
            case "team":
                return team
            case "private":
                return 1 << owner


def _sites(zone: Zone, owner: int | None, team: int | None = None) -> list[Site]:
    return [Site(zone, owner, pile, team) for pile in ([None] if zone.piles is None else range(1, zone.piles + 1))]
