"""What `simulate` and `compare` find, as plain data. Its fields are also the keys of their JSON."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from ..simulation.batch import Failure
from .intervals import Interval

FORMAT = 1

Verdict = Literal["higher", "lower", "noise", "same"]


@dataclass(frozen=True)
class Estimate:
    """An average for one game, or a rate from 0 to 1."""

    mean: float
    ci95: Interval


@dataclass(frozen=True)
class Standing(Estimate):
    """The payoff of a seat or a bot. To win is to end ahead, or in a game for points to have the best score."""

    win_rate: Estimate


@dataclass(frozen=True)
class Spread(Estimate):
    """A figure from game to game. `histogram` has each value, to three digits, with its number of games."""

    least: float
    median: float
    p99: float
    most: float
    histogram: list[tuple[float, int]]


@dataclass(frozen=True)
class Simulation:
    """Of the `games` that were played, the figures leave out those that `failed`.

    `dealer_edge` is the first dealer's payoff less the average of their rivals'. `favoured` and `unfavoured` are
    the seats whose edge is beyond doubt even though every seat was looked at. `parents_advice` has each strategy that
    played with lines of a game that this one extends, and that game.
    """

    game: str
    name: str
    options: dict[str, object]
    players: int
    bots: list[str]
    rotate: bool
    seed: int
    unit: Literal["chips", "points"]
    games: int
    failed: int
    seats: list[Standing]
    by_bot: dict[str, Standing]
    dealer_edge: Estimate | None
    bank: Estimate | None
    favoured: list[int]
    unfavoured: list[int]
    sizes: dict[str, Spread]
    endings: dict[str, Estimate]
    moves: dict[str, int]
    tracked: dict[str, Estimate]
    failures: list[Failure]
    parents_advice: dict[str, str] = field(default_factory=dict[str, str])

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **asdict(self)}


@dataclass(frozen=True)
class Difference:
    """One figure, `before` in the first variant and `after` in another. `of` says whose or which it is.

    The verdict `same` means that not one game differed. Too few games leave a percentile with no interval.
    """

    figure: str
    of: int | str
    before: float
    after: float
    change: float
    ci95: Interval | None
    verdict: Verdict


@dataclass(frozen=True)
class Contrast:
    """A variant against the first, over the `games` that both finished."""

    label: str
    games: int
    differences: list[Difference]


@dataclass(frozen=True)
class Comparison:
    """`labels` name the `variants`, and there is one contrast for each after the first."""

    games: int
    seed: int
    labels: list[str]
    variants: list[Simulation]
    contrasts: list[Contrast]

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **asdict(self)}


@dataclass(frozen=True)
class Evenings:
    """So many `nights`, each of `length` games. `night` has what is lost and won in one of them.

    The `variants` are the games to pick from. They tell what was played and what failed, and have no figures.
    """

    nights: int
    length: int
    games: int
    players: int
    seed: int
    night: dict[str, Spread]
    variants: list[Simulation]

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **asdict(self)}
