"""Positions for the tests of bots and worlds."""

import json
from textwrap import dedent

from cardnight.interpreter import CardnightError, load
from cardnight.interpreter.bots.base import Reflex, ask, play_bot
from cardnight.interpreter.bots.roster import make_bot
from cardnight.interpreter.engine.model.rng import Dice, Recorded


def written(folder, text):
    path = folder / "game.yaml"
    path.write_text("name: Trial\n" + dedent(text))
    return load(path)


def position(game, players, deck="", moves=(), seed=1):
    state = game.start(players, seed, decks=[deck.split()])
    for move in moves:
        state.play(state.to_act[0], move)
    return state


def answer(name, state, seed=0, seat=None):
    return str(ask(make_bot(name, state.game), state, state.to_act[0] if seat is None else seat, seed))


def worlds(state, seat, count=40):
    samples = [state.sample(seat, seed) for seed in range(count)]
    assert all(sample.exact for sample in samples)
    return [sample.core for sample in samples]


def cards(core, zone, seat=None):
    return [core.code.pack.faces[card] for card in core.z[core.code.layout.number(zone, seat)]]


def under_way(game, seed, decisions):
    """The latest real choice of the first deal within so many random moves, or None."""
    players = min(game.player_counts, key=lambda count: abs(count - 4))
    state, found = game.start(players, seed), None
    while not state.over and state.core.deal == 1 and state.core.decisions <= decisions:
        if len(state.moves(state.to_act[0])) > 1:
            found = state.copy()
        play_bot([Reflex()] * players, state, seed)
    return found


def twin(state, seat):
    """The same game, played over with as many as can be of the cards that the seat never saw changing places."""
    view, pack, dice = state.view(seat), state.core.code.pack, Dice("twin")
    text = json.dumps(view["history"])
    unseen = dice.shuffled(sorted({face for face in pack.faces[: pack.size] if f'"{face}"' not in text} - {"Jk"}))
    pairs = list(zip(unseen[::2], unseen[1::2], strict=False))
    pairs = [(a, b) for a, b in pairs if pack.faces.count(a) == pack.faces.count(b)]
    for some in [pairs, *([pair] for pair in pairs)] if pairs else ():
        other = _played_over(state, dict(some) | {b: a for a, b in some})
        if other and other.view(seat) == view:
            return other
    return None


def _played_over(state, swaps):
    code = state.core.code
    copies = {face: [card for card in range(code.pack.size) if code.pack.faces[card] == face] for face in swaps}
    swapped = {a: b for face in swaps for a, b in zip(copies[face], copies[swaps[face]], strict=True)}
    orders = [[swapped.get(card, card) for card in order] for order in state.orders()]
    try:
        other = state.game.start_with(Recorded(orders), state.core.start)
        for seat, form, value, _ in state.played():
            other.play(seat, " ".join(swaps.get(word, word) for word in code.notation.move(form, value).split()))
    except (CardnightError, IndexError):
        return None
    return other
