"""Games against the house that are played from a chart alone, which is quick. It is in the native subset."""

from ..engine.model.luck import Luck, numbered
from ..engine.subset import memory_mark, release, swept
from .brain import Brain, charted_key, drawn_by, is_plain, listed_odds, only_move
from .practice import Plan, begun, goes_on, standings

# `rows` start with these counts, in the place of a row. Each decision between words then has one.
GAMES, WORK, ROWS = range(3)
KEY, WORD, DEAL, SEAT, RESULT, OTHERS, PER_ROW = range(7)
LONGEST_GAME = 1000  # decisions; the rest of a game is not played
DECISION_WORK = 1500  # at the least


def drill(plan: Plan, stacks: tuple[int, ...], brain: Brain, key: int, work: int, rows: list[int]) -> None:
    """Plays until `rows` have so much work in them. A failure leaves their counts as they were."""
    mark = memory_mark()
    while rows[WORK] < work:
        _drill_one(plan, stacks, brain, numbered(key, rows[GAMES]), rows)
        rows[GAMES] += 1
        release(mark)


def _drill_one(plan: Plan, stacks: tuple[int, ...], brain: Brain, seed: int, rows: list[int]) -> None:
    """Of a number, such as a stake, it takes the least. What the chart lacks is left to chance."""
    luck, before, start = Luck(seed), [0] * len(stacks), memory_mark()
    core, deal, work = begun(plan, stacks, seed, [0] * 0), 1, 1000
    settled = count = rows[ROWS]
    is_sound = goes_on(core)
    while is_sound:
        if core.seat < 0 or core.deal != deal:
            found = standings(plan, core)
            for at in range((settled + 1) * PER_ROW, (count + 1) * PER_ROW, PER_ROW):
                rows[at + RESULT] = found[rows[at + SEAT]] - before[rows[at + SEAT]]
                rows[at + OTHERS] = sum(found) - sum(before) - rows[at + RESULT]
            for seat, standing in enumerate(found):
                before[seat] = standing
            settled, deal = count, core.deal
        if core.seat < 0 or core.decisions >= LONGEST_GAME:
            break
        menu, chosen = core.menu, 0
        if len(menu) > 1 and is_plain(menu):
            scene = plan.senses.scene(brain.scales, core, core.seat)
            known = charted_key(plan.senses, brain, plan.senses.of_table(scene, menu))
            odds = listed_odds(brain, known, len(plan.senses.words))
            words = [plan.senses.offered(offer) for offer in menu]
            chosen, count = drawn_by([odds[word] if odds else 1 for word in words], luck), count + 1
            at, work = count * PER_ROW, work + scene.work // 2 + DECISION_WORK
            rows[at + KEY], rows[at + WORD], rows[at + SEAT], rows[at + DEAL] = known, words[chosen], core.seat, settled
        is_sound, work = goes_on(core, only_move(menu[chosen])), work + 200
        core = swept(start, core)
    rows[ROWS], rows[WORK] = settled, rows[WORK] + work + (core.work // 12 if is_sound else 0)
