"""`cardnight test`"""

import typer

from ....dsl.printing import plain
from ...engine.examples import run_example
from ...engine.game import load
from ..arguments import AsJson, GameNames, files_named, print_json


def command(games: GameNames, as_json: AsJson = False) -> None:
    """Run the examples in rule files."""
    outcomes = [
        run_example(game, example) for game in map(load, files_named(games)) for example in game.program.examples
    ]
    failed = [outcome for outcome in outcomes if outcome.failure]
    if as_json:
        print_json({"passed": len(outcomes) - len(failed), "failed": len(failed)})
    else:
        for outcome in failed:
            print(plain(f"{outcome.span!r}: {outcome.example.title}"), outcome.failure, sep="\n", end="\n\n")
        print(f"{len(outcomes) - len(failed)} passed, {len(failed)} failed")
    raise typer.Exit(1 if failed else 0)
