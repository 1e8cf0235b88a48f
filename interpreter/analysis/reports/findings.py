"""Says what a simulation found, to a host who is no statistician."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from ....dsl.base.english import counted, listed
from ..figures.results import Estimate, Simulation, Spread, Standing
from ..simulation.batch import Failure
from .document import Block, Digits, Grid, Heading, Paragraph, Verbatim, amount, share

SIZES = {
    "pot": "Biggest pot",
    "worst_loss": "Worst loss",
    "best_score": "Best score",
    "gap": "Lead over last",
    "deals": "Deals",
    "decisions": "Decisions",
}
ENDINGS = {
    "showdown": "one winner at a showdown",
    "split": "a split pot",
    "folds": "all but one out",
    "claim": "a winner that the rules name",
    "other": "no showdown",
}
_RANGES = "The true figure is very likely (95%) within its range. Four times the games make a range half as wide."
_SHOWN_FAULTS = 3
_FEW_GAMES = 1000

Repeat = Callable[[Failure], str]  # gives the command that plays a failed game again


def describe(found: Simulation, repeat: Repeat, learn: str = "cardnight learn") -> list[Block]:
    """`learn` is the command that learns this game."""
    title = f"{found.name}: {counted(found.games, 'game')}, {counted(found.players, 'player')}, seed {found.seed}"
    blocks: list[Block] = [Heading(title), Paragraph(f"{who_played(found)} {parents_advice(found)}".strip())]
    if found.seats:
        blocks += [seat_grid(found), Paragraph(" ".join(fairness(found, learn)))]
        if found.by_bot:
            blocks.append(_standings(found, "Bot", found.by_bot))
        blocks += [
            _spreads(found),
            *map(Paragraph, _course(found)),
            Paragraph(_RANGES + few_games(found.games), aside=True),
        ]
    return [*blocks, *failures(found, repeat)]


def who_played(found: Simulation) -> str:
    names = list(dict.fromkeys(found.bots))
    if len(names) == 1:
        told = f"The bot `{names[0]}` played every seat."
    elif found.rotate:
        told = f"The bots {listed(names, 'and')} played, and moved one seat on after each game."
    else:
        told = f"The bots {listed(names, 'and')} played, each in its own seat."
    if names == ["random"]:
        return f"{told} It picks any legal move, so these figures may say little about a real table."
    return f"{told} People who play differently will get other figures."


def parents_advice(found: Simulation) -> str:
    if not found.parents_advice:
        return ""
    names, parents = (listed(dict.fromkeys(each), "and") for each in zip(*found.parents_advice.items(), strict=True))
    return (
        f"In {found.name}, {names} follows advice that was written for its parent, {parents}, and may not suit the "
        "changed rules. With `--bots learned` the players adapt."
    )


def is_random(found: Simulation) -> bool:
    """Random play often favours the wrong seat."""
    return "random" in found.bots


def few_games(games: int) -> str:
    return " A run as short as this can miss the rare big game: play more before you decide." * (games < _FEW_GAMES)


def failures(found: Simulation, repeat: Repeat, label: str = "", misleads: bool = True) -> Iterator[Block]:
    if not found.failed:
        return
    yield Heading(f"{label and f'{label}: '}{found.failed:,} of {counted(found.games, 'game')} failed")
    if found.seats and misleads:
        yield Paragraph("The figures leave these games out, and so may mislead.")
    for failure in found.failures[:_SHOWN_FAULTS]:
        yield Verbatim(failure.message)
        yield Paragraph(f"This stopped {counted(failure.games, 'game')}. To watch the one with seed {failure.seed}:")
        yield Verbatim(repeat(failure))
    if rest := found.failures[_SHOWN_FAULTS:]:
        yield Paragraph(f"`--json` lists {counted(len(rest), 'more fault')}.")


def seat_label(found: Simulation, seat: int) -> str:
    notes = ["dealer"] if found.dealer_edge and seat == found.players - 1 else []
    if len(set(found.bots)) > 1 and not found.rotate:
        notes.append(found.bots[seat])
    elif found.dealer_edge and not seat:
        notes.append("dealer's left")
    return f"{seat} ({', '.join(notes)})" if notes else str(seat)


def spreads(found: Simulation) -> dict[str, Spread]:
    """Those that say anything about this game, by their labels."""
    shown = {SIZES[name]: spread for name, spread in found.sizes.items() if spread.least or spread.most}
    return shown | {tracked_label(name): each for name, each in found.tracked.items() if isinstance(each, Spread)}


def tracked_label(name: str) -> str:
    label = name.replace("_", " ").capitalize()
    return f"{label} (tracked)" if label in SIZES.values() else label


def has_winners(found: Simulation) -> bool:
    """Where all score alike, or one plays alone for points, nobody beats anybody."""
    return found.unit == "chips" or any(seat.win_rate.mean for seat in found.seats)


def seat_grid(found: Simulation) -> Grid:
    return _standings(found, "Seat", {seat_label(found, seat): each for seat, each in enumerate(found.seats)})


def _standings(found: Simulation, whose: str, standings: Mapping[str, Standing]) -> Grid:
    first = next(iter(standings.values()))
    gain, rate = Digits.fitting(first.ci95, signed=True), Digits.fitting(first.win_rate.ci95, percent=True)
    titles = ("Chips a game", "Ends ahead") if found.unit == "chips" else ("Score a game", "Best score")
    header = [whose, titles[0], "95% range", titles[1], "95% range"]
    rows = [
        [
            label,
            gain.one(each.mean),
            gain.range(each.ci95),
            rate.one(each.win_rate.mean),
            rate.range(each.win_rate.ci95),
        ]
        for label, each in standings.items()
    ]
    width = 5 if has_winners(found) else 3
    return Grid(header[:width], [row[:width] for row in rows])


def fairness(found: Simulation, learn: str = "") -> Iterator[str]:
    if found.unit == "points":
        yield "A higher score is better."
    if found.bank and not is_random(found):
        yield _bank(found.bank)
    if len(set(found.bots)) > 1 and not found.rotate:
        yield "Seats differ here by their bots as well as by the rules. `--rotate` tells the two apart."
        return
    if is_random(found):
        yield f"Random play gives no verdict on fairness, since it often favours the wrong seat. `{learn}` gives one."
        return
    if found.dealer_edge:
        dealer = "first dealer" if found.sizes["deals"].most > 1 else "dealer"
        yield _edge(found.dealer_edge, dealer, found.unit)
    # With two players, the dealer's edge has said it all.
    if found.players > (2 if found.dealer_edge else 1):
        dealer = found.players - 1 if found.dealer_edge else None
        groups = {"better": found.favoured, "worse": found.unfavoured}
        named = {how: others for how, seats in groups.items() if (others := [s for s in seats if s != dealer])}
        for how, seats in named.items():
            yield f"{_seats_do(seats)} clearly {how} than the rest on average."
        if not named:
            yield f"No {'other ' * bool(found.dealer_edge)}seat clearly stands out."


def _seats_do(seats: Sequence[int]) -> str:
    return f"Seats {listed(map(str, seats), 'and', '')} do" if seats[1:] else f"Seat {seats[0]} does"


def _edge(edge: Estimate, dealer: str, unit: str) -> str:
    (low, high), digits = edge.ci95, Digits.fitting(edge.ci95)
    if low <= 0 <= high:
        bounds = Digits.fitting(edge.ci95, signed=True).range(edge.ci95)
        return f"The {dealer} has no clear edge: the gap to the others is somewhere from {bounds} {unit} a game."
    verdict, how = ("has an edge", "better") if low > 0 else ("is at a disadvantage", "worse")
    size = f"{digits.one(abs(edge.mean))} {unit} a game {how} than the others"
    return f"The {dealer} {verdict}, and does {size} ({digits.range(_unsigned(edge))})."


def _bank(bank: Estimate) -> str:
    (low, high), digits = bank.ci95, Digits.fitting(bank.ci95)
    if low <= 0 <= high:
        bounds = Digits.fitting(bank.ci95, signed=True).range(bank.ci95)
        return f"The bank has no clear edge: it makes somewhere from {bounds} chips a game."
    verdict = "has an edge, and wins" if low > 0 else "is at a disadvantage, and loses"
    return f"The bank {verdict} {digits.one(abs(bank.mean))} chips a game ({digits.range(_unsigned(bank))})."


def _unsigned(estimate: Estimate) -> tuple[float, float]:
    low, high = sorted(map(abs, estimate.ci95))
    return low, high


def _spreads(found: Simulation) -> Grid:
    rows = [
        [f"{label} of one player" if label == SIZES["worst_loss"] else label]
        + [amount(value) for value in (spread.mean, spread.median, spread.p99, spread.most)]
        for label, spread in spreads(found).items()
    ]
    return Grid(["In one game", "Average", "Half are within", "99% are within", "Most seen"], rows)


def _course(found: Simulation) -> Iterator[str]:
    rates = {words: found.endings[name].mean for name, words in ENDINGS.items() if found.endings[name].mean}
    told = [f"{share(rate)} with {words}" for words, rate in sorted(rates.items(), key=lambda each: -each[1])]
    sentences = [f"Games end: {listed(told, 'and', '')}."] if found.endings["other"].mean < 1 else []
    if carried := found.endings["carried"].mean:
        sentences.append(f"In {share(carried)} of games a pot is carried over to another deal.")
    if sentences:
        yield " ".join(sentences)
    if total := sum(found.moves.values()):
        yield f"Moves chosen: {', '.join(f'{word} {share(times / total)}' for word, times in found.moves.items())}."
    for name, rate in found.tracked.items():
        if not isinstance(rate, Spread):
            bounds = Digits.fitting(rate.ci95, percent=True).range(rate.ci95)
            yield f"{tracked_label(name)}: in {share(rate.mean)} of games ({bounds})."
