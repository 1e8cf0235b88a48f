"""Says what an evening of several games can cost."""

from collections.abc import Sequence

from ....dsl.base.english import counted, listed
from ..figures.results import Evenings
from .document import Block, Grid, Heading, Paragraph, amount
from .findings import Repeat, failures, parents_advice

FIGURES = {
    "worst_loss": "Biggest loser's loss",
    "one_loss": "Any one player's loss",
    "best_win": "Biggest winner's gain",
}
_FEW_NIGHTS = 700


def describe_evenings(found: Evenings, repeats: Sequence[Repeat]) -> list[Block]:
    names = [each.name for each in found.variants]
    length = f"{counted(found.nights, 'evening')} of {counted(found.length, 'game')}"
    picking = ", and the dealer picks the game at random" * bool(names[1:])
    bots = {each.name: listed(dict.fromkeys(each.bots), "and") for each in found.variants}
    played = [f"{bot} played {name}" for name, bot in bots.items()] if len({*bots.values()}) > 1 else []
    who = f"As for the bots, {listed(played, 'and', '')}." if played else f"The bots were {bots[names[0]]}."
    is_random = any("random" in each.bots for each in found.variants)
    warning = " Random play may say little about a real table: try `--bots learned`." * is_random
    blocks: list[Block] = [
        Heading(f"{listed(names, 'and', '')}: {length}, {counted(found.players, 'player')}, seed {found.seed}"),
        Paragraph(f"The deal passes after each game{picking}. {who}{warning}"),
        *(Paragraph(note) for each in found.variants if (note := parents_advice(each))),
    ]
    if worst := found.night.get("worst_loss"):
        rows = [
            [label, *map(amount, (each.mean, each.median, each.p99, each.most))]
            for label, each in ((label, found.night[name]) for name, label in FIGURES.items())
        ]
        told = (
            f"On a usual evening the biggest loser pays {amount(worst.median)} chips. On 99 evenings of 100 nobody "
            f"loses more than {amount(worst.p99)}, and the worst that was seen is {amount(worst.most)}."
        )
        few = " So few evenings can miss the rare bad one: play more before you decide." * (found.nights < _FEW_NIGHTS)
        header = ["In one evening", "Average", "Half are within", "99% are within", "Most seen"]
        blocks += [Grid(header, rows), Paragraph(told + few)]
    if any(each.failed for each in found.variants):
        blocks.append(Paragraph("The figures leave out every evening on which a game failed, and so may mislead."))
    for variant, repeat in zip(found.variants, repeats, strict=True):
        blocks += failures(variant, repeat, variant.name)
    return blocks
