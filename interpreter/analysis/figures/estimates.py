"""From tallies to results: the one place where exact sums become estimates."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from ....dsl.base.cards import Number
from ...engine.model.arithmetic import json_number
from ..simulation.table import Table
from .intervals import RISK, Interval, mean_interval, quantile, quantile_interval, rate_interval
from .results import Comparison, Contrast, Difference, Estimate, Evenings, Simulation, Spread, Standing, Verdict
from .sums import Key
from .tallies import Job, Tally

RATES = ("wins", "bot wins", "ending", "track rate")
_QUANTILES = {"median": Fraction(1, 2), "p99": Fraction(99, 100)}


def simulation(table: Table, seed: int, tally: Tally) -> Simulation:
    def whose(*kinds: str) -> list[Key]:
        return [key for key in tally.sums if key[0] in kinds]

    def standing(gain: Key, wins: str) -> Standing:
        found = _estimate(tally, gain)
        return Standing(found.mean, found.ci95, _estimate(tally, (wins, gain[1])))

    # Looking at every seat gives as many chances of a false alarm, so each gets only its share of the risk.
    edges = [mean_interval(tally.sums[key], *_extremes(tally, key), RISK / len(table.stacks)) for key in whose("edge")]
    roles = {key[1]: _estimate(tally, key) for key in whose("role")}
    failures = sorted(tally.failures.values(), key=lambda failure: failure.number)
    return Simulation(
        game=table.game.id,
        name=table.game.name,
        options=table.game.packed()["options"],
        players=len(table.stacks),
        bots=table.names,
        rotate=table.rotate,
        seed=seed,
        unit="points" if table.for_points else "chips",
        games=tally.games,
        failed=sum(failure.games for failure in failures),
        seats=[standing(key, "wins") for key in whose("gain")],
        by_bot={str(key[1]): standing(key, "bot wins") for key in whose("bot gain")},
        dealer_edge=roles.get("dealer"),
        bank=roles.get("bank"),
        favoured=[seat for seat, (low, _) in enumerate(edges) if low > 0],
        unfavoured=[seat for seat, (_, high) in enumerate(edges) if high < 0],
        sizes={str(key[1]): _spread(tally, key) for key in whose("size")},
        endings={str(key[1]): _estimate(tally, key) for key in whose("ending")},
        moves=dict(sorted(((word, times) for word, times in tally.moves.items() if times), key=_commonest_first)),
        tracked={
            str(key[1]): _estimate(tally, key) if key[0] in RATES else _spread(tally, key)
            for key in whose("track", "track rate")
        },
        failures=failures,
        parents_advice=table.parents_advice,
    )


def evenings(job: Job, tallies: Sequence[Tally]) -> Evenings:
    nights, first = tallies[0].games, tallies[0]
    variants = [
        simulation(table, job.seed, Tally(tally.picked, failures=tally.failures))
        for table, tally in zip(job.tables, tallies, strict=True)
    ]
    night = {str(key[1]): _spread(first, key) for key in first.sums}
    return Evenings(nights, job.night, nights * job.night, len(job.tables[0].stacks), job.seed, night, variants)


def comparison(job: Job, labels: Sequence[str], tallies: Sequence[Tally]) -> Comparison:
    first, contrasts = job.tables[0], list[Contrast]()
    for table, label, tally in zip(job.tables[1:], labels[1:], tallies[1:], strict=True):
        skipped = {"edge"}
        if len(table.stacks) != len(first.stacks):
            skipped |= {"gain", "wins"}
        if table.for_points != first.for_points:
            skipped |= {"gain", "bot gain", "role"}
        keys = [key for key in tally.changes if key[0] not in skipped]
        differences = [found for key in keys for found in _differences(tallies[0], tally, key)]
        contrasts.append(Contrast(label, tally.changes[keys[0]].games if keys else 0, differences))
    variants = [simulation(table, job.seed, tally) for table, tally in zip(job.tables, tallies, strict=True)]
    return Comparison(tallies[0].games, job.seed, list(labels), variants, contrasts)


def _commonest_first(move: tuple[str, int]) -> tuple[int, str]:
    return -move[1], move[0]


def _extremes(tally: Tally, key: Key) -> tuple[Number, Number]:
    """What has happened to one seat could happen to another."""
    if key[0] in RATES:
        return 0, 1
    kind = {"gain": "gain", "bot gain": "gain", "edge": "edge"}.get(key[0], "edge" if key[1] == "dealer" else "")
    kin = [sums for other, sums in tally.sums.items() if other == key or other[0] == kind]
    return min(sums.least for sums in kin), max(sums.most for sums in kin)


def _estimate(tally: Tally, key: Key) -> Estimate:
    sums = tally.sums[key]
    interval = rate_interval(sums) if key[0] in RATES else mean_interval(sums, *_extremes(tally, key))
    return Estimate(float(sums.mean), interval)


def _spread(tally: Tally, key: Key) -> Spread:
    sums, counts, found = tally.sums[key], tally.histograms[key], _estimate(tally, key)
    median, p99 = (json_number(quantile(counts, sums, share)) for share in _QUANTILES.values())
    bins: list[tuple[float, int]] = [(json_number(value), counts[value]) for value in sorted(counts)]
    return Spread(found.mean, found.ci95, json_number(sums.least), median, p99, json_number(sums.most), bins)


def _differences(first: Tally, second: Tally, key: Key) -> Iterator[Difference]:
    kind, of = key
    change, figure = second.changes[key], kind.replace(" ", "_")
    extremes = [*_extremes(first, key), *_extremes(second, key)]
    reach = max(extremes) - min(extremes)
    # These extremes are far beyond most differences, so one game at each is enough: it gives about the rule of three.
    low, high = mean_interval(change, -reach, reach, extra=1)
    interval = (max(low, -1.0), min(high, 1.0)) if kind in RATES else (low, high)
    same = change.least == change.most == 0
    before, after = float(first.sums[key].mean), float(second.sums[key].mean)
    yield Difference(figure, of, before, after, float(change.mean), interval, "same" if same else _verdict(interval))
    for name, share in _QUANTILES.items() if key in first.histograms else ():
        sides = [(tally.histograms[key], tally.sums[key], share) for tally in (first, second)]
        before, after = (float(quantile(*side)) for side in sides)
        # With half the risk each, both hold at once however the two variants hang together.
        old, new = (quantile_interval(*side, RISK / 2) for side in sides)
        bounds = old and new and (new[0] - old[1], new[1] - old[0])
        yield Difference(
            f"{figure}_{name}", of, before, after, after - before, bounds, "same" if same else _verdict(bounds)
        )


def _verdict(interval: Interval | None) -> Verdict:
    if interval is None or interval[0] <= 0 <= interval[1]:
        return "noise"
    return "higher" if interval[0] > 0 else "lower"
