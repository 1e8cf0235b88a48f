"""`cardnight check`"""

import typer

from ....dsl.compiling import compile_file
from ....dsl.printing import as_json as diagnostic_json
from ....dsl.printing import show
from ...table.screen import Screen
from ..arguments import AsJson, GameNames, files_named, print_json


def command(games: GameNames, as_json: AsJson = False) -> None:
    """Find the mistakes in rule files."""
    files = files_named(games)
    found = [each for file in files for each in compile_file(file).diagnostics]
    errors = sum(each.severity == "error" for each in found)
    if as_json:
        print_json({"diagnostics": [diagnostic_json(each) for each in found]})
    else:
        screen = Screen()
        for each in found:
            print(show(each, colour=screen.colour, unicode=screen.unicode), end="\n\n")
        print(f"Checked {len(files)} file(s): {errors} error(s), {len(found) - errors} warning(s).")
    raise typer.Exit(1 if errors else 0)
