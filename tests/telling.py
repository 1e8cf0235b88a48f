"""Small tables, and what is said at them."""

from cardnight.interpreter import load
from cardnight.interpreter.engine.text.narrator import NAMES, Narrator


def played(game, deck="", moves="", players=None, stacks=None, **options):
    state = load(game, options).start(players, seed=1, stacks=stacks, decks=[deck] if deck else None)
    for move in filter(None, moves.split(", ")):
        state.play(state.to_act[0], move)
    return state


def story(state, seat=0, names=NAMES):
    view = state.view(seat)
    return " ".join(Narrator(view, names, seat).tell(view["history"]))


def notes(state):
    return {choice["word"]: choice for choice in state.view(state.to_act[0])["choices"]}


def written(folder, steps, rest="", players=2):
    path = folder / "game.yaml"
    lines = "".join(f"    {line}\n" for line in steps.strip("\n").splitlines())
    path.write_text(f"players: {players}\n{rest}\nphases:\n  play:\n{lines}", encoding="utf-8")
    return path
