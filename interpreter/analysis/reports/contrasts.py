"""Says what a rule change does, to a host who is no statistician."""

from collections.abc import Iterator, Sequence

from ....dsl.base.english import counted, listed
from ..figures.results import Comparison, Contrast, Difference, Simulation
from .document import Block, Digits, Grid, Heading, Paragraph, amount
from .findings import (
    SIZES,
    Repeat,
    failures,
    few_games,
    has_winners,
    is_random,
    parents_advice,
    tracked_label,
    who_played,
)

_ENDINGS = {
    "showdown": "Won at a showdown",
    "split": "Split pot",
    "folds": "All but one out",
    "claim": "Winner named",
    "other": "No showdown",
    "carried": "Pot carried over",
}
_PARTS = {"": "average", "median": "half within", "p99": "99% within"}
_LENGTHS = ("deals", "decisions")
_RATES = ("wins", "bot_wins", "ending", "track_rate")
_VERDICTS = {"higher": "higher", "lower": "lower", "noise": "within noise"}
_READING = (
    "The true change is very likely (95%) within its range. A change that is within noise may be no change at all; "
    "more games would tell. Of the rows that a rule does not touch, up to 1 in 20 may still look higher or lower."
)


def describe_comparison(found: Comparison, repeats: Sequence[Repeat]) -> list[Block]:
    first = found.variants[0]
    names = listed(dict.fromkeys(variant.name for variant in found.variants), "and", "")
    players = f", {counted(first.players, 'player')}" * all(each.players == first.players for each in found.variants)
    blocks: list[Block] = [
        Heading(f"{names}: {counted(found.games, 'game')} each{players}, seed {found.seed}"),
        Paragraph(f"The variants were dealt from the same shuffles. {who_played(first)}"),
        *(Paragraph(note) for note in dict.fromkeys(parents_advice(each) for each in found.variants) if note),
    ]
    if any(variant.seats for variant in found.variants):
        blocks.append(_overview(found))
    for contrast, variant in zip(found.contrasts, found.variants[1:], strict=True):
        blocks += [Heading(f"From {found.labels[0]} to {contrast.label}"), *_contrast(contrast, first, variant)]
    if any(contrast.games for contrast in found.contrasts):
        blocks.append(Paragraph(_READING + few_games(found.games), aside=True))
    for variant, label, repeat in zip(found.variants, found.labels, repeats, strict=True):
        blocks += failures(variant, repeat, label)
    return blocks


def _overview(found: Comparison) -> Grid:
    """The extremes, which have no interval and so no place among the changes."""
    finished = {label: each for label, each in zip(found.labels, found.variants, strict=True) if each.seats}
    names = [name for name in SIZES if any(name in each.sizes and each.sizes[name].most for each in finished.values())]
    rows = [
        [label, *(amount(each.sizes[name].most) if name in each.sizes else "" for name in names)]
        for label, each in finished.items()
    ]
    return Grid(["Most seen in one game", *(SIZES[name] for name in names)], rows)


def _contrast(contrast: Contrast, first: Simulation, second: Simulation) -> Iterator[Block]:
    if not contrast.games:
        yield Paragraph("No game was finished under both, so there is nothing to compare.")
        return
    labelled = [(label, each) for each in contrast.differences if (label := _label(each, first))]
    changed = [(label, each) for label, each in labelled if each.verdict != "same"]
    if not changed:
        yield Paragraph(
            "Not one game came out differently. The rules are the same, or these bots never met the difference."
        )
        return
    unjudged = [each for _, each in changed if is_random(first) and each.figure in ("gain", "wins", "role")]
    yield Grid(
        ["In one game", "Before", "After", "Change", "95% range", "Verdict"],
        [_row(label, each) if each not in unjudged else [*_row(label, each)[:-1], "none"] for label, each in changed],
    )
    sentences = list(_summary([each for _, each in changed if each not in unjudged]))
    if unjudged:
        sentences.append("Random play gives no verdict on fairness: use `--bots learned`, or `cardnight learn`.")
    same = [_subject(each) for _, each in labelled if each.verdict == "same" and each.before]
    if same := list(dict.fromkeys(same)):
        sentences.append(f"The same in every game: {listed(same, 'and', '')}.")
    if first.players != second.players:
        sentences.append("Seats are not compared, since their number differs.")
    yield Paragraph(" ".join(sentences))


def _label(found: Difference, first: Simulation) -> str:
    """Empty for what is left to the JSON and the CSV."""
    kind, _, part = found.figure.partition("_")
    gain, wins = ("chips", "ends ahead") if first.unit == "chips" else ("score", "best score")
    whose = str(found.of) if kind == "bot" else f"Seat {found.of}"
    if found.figure in ("gain", "bot_gain"):
        return f"{whose}, {gain}"
    if found.figure in ("wins", "bot_wins"):
        return f"{whose}, {wins}" if has_winners(first) else ""
    if kind == "role":
        return f"{str(found.of).capitalize()}'s edge"
    if kind == "ending":
        return _ENDINGS[str(found.of)]
    name = SIZES[str(found.of)] if kind == "size" else tracked_label(str(found.of))
    if part == "rate":
        return name
    return "" if part and kind == "size" and found.of in _LENGTHS else f"{name}, {_PARTS[part]}"


def _subject(found: Difference) -> str:
    kind = found.figure.partition("_")[0]
    if kind == "size":
        return f"the {'number of ' * (found.of in _LENGTHS)}{SIZES[str(found.of)].lower()}"
    if kind == "track":
        return tracked_label(str(found.of)).lower()
    if kind == "ending":
        return "whether a pot is carried over" if found.of == "carried" else "how it ends"
    if kind == "role":
        return f"the {found.of}'s edge"
    return "who wins" if found.figure.endswith("wins") else "the payoffs"


def _row(label: str, found: Difference) -> list[str]:
    if found.figure.endswith(("_median", "_p99")):
        signed = Digits(
            0 if all(value == int(value) for value in (found.change, *(found.ci95 or ()))) else 2, signed=True
        )
        values = [amount(found.before), amount(found.after)]
    else:
        signed = Digits.fitting(found.ci95 or (0, 0), found.figure in _RATES, signed=True)
        digits = Digits(signed.places, signed.percent, signed=found.figure in ("gain", "bot_gain", "role"))
        values = [digits.one(found.before), digits.one(found.after)]
    if found.ci95 is None:
        return [label, *values, signed.one(found.change), "", "few games"]
    verdict = "no change" if found.ci95 == (0, 0) else _VERDICTS[found.verdict]
    bounds = signed.one(found.change) if found.ci95[0] == found.ci95[1] else signed.range(found.ci95)
    return [label, *values, signed.one(found.change), bounds, verdict]


def _summary(changed: Sequence[Difference]) -> Iterator[str]:
    by_key = {(each.figure, each.of): each for each in changed}
    clear = {key: each for key, each in by_key.items() if each.verdict != "noise"}
    if not clear:
        yield from ["Every difference is within noise."] * bool(changed)
        return
    if loss := clear.get(("size_p99", "worst_loss")):
        yield f"In 99 games of 100 nobody loses more than {amount(loss.after)}; before, it was {amount(loss.before)}."
    for verdict in ("higher", "lower"):
        averages = [each for each in clear.values() if each.figure in ("size", "track") and each.verdict == verdict]
        if averages:
            yield f"{verdict.capitalize()} on average: {listed(map(_subject, averages), 'and', '')}."
    for role in ("dealer", "bank"):
        if edge := by_key.get(("role", role)):
            how = {"higher": "does better", "lower": "does worse"}.get(edge.verdict)
            yield f"The {role} {how} than before." if how else f"The change in the {role}'s edge is within noise."
