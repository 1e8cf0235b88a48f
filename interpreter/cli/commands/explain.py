"""`cardnight explain`"""

import shutil
import sys
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ....dsl.compiler import compile_file
from ....dsl.diagnostics.render import plain
from ....dsl.diagnostics.report import Report
from ....dsl.loader.finder import BundleFinder
from ....dsl.sheet import Sheet, as_html, as_markdown, as_text, difference_sheet, parent_of
from ....dsl.tools.flat_file import flatten
from ....dsl.typed.options import with_options
from ....dsl.typed.program import Program
from ...authoring.sheets import sheet_of
from ...engine.errors import SetupError
from ...system.files import is_stream, write_whole
from ...table.screen import Screen
from ..arguments import GameName, Settings, open_game

_WIDEST, _IN_FILES = 100, 80


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    HTML = "html"


_SUFFIXES = {".md": Format.MARKDOWN, ".markdown": Format.MARKDOWN, ".html": Format.HTML, ".htm": Format.HTML}


def command(
    game: GameName,
    settings: Settings = None,
    format: Annotated[
        Format | None, typer.Option(help="By default text, or what the output file's name ends in.", show_default=False)
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to this file, such as rules.html.")
    ] = None,
    diff: Annotated[bool, typer.Option("--diff", help="Tell only how a variant differs from its parent.")] = False,
    flat: Annotated[bool, typer.Option("--flat", help="Print one rule file with all that it inherits.")] = False,
) -> None:
    """Print the rule sheet to hand round the table."""
    if flat and (diff or format):
        raise SetupError(f"`--flat` prints a rule file, and does not go with `--{'diff' if diff else 'format'}`.")
    rules = open_game(game, settings)
    format = format or _SUFFIXES.get(output.suffix.lower() if output else "", Format.TEXT)
    if flat:
        _put(_flat(rules.program), output, rules.program, is_rules=True)
        return
    sheet = _differences(rules.program) if diff else sheet_of(rules)
    if format is Format.TEXT and output is None:
        _show(sheet)
    else:
        render = {Format.HTML: as_html, Format.MARKDOWN: as_markdown}.get(format)
        _put(render(sheet) if render else as_text(sheet, _IN_FILES), output, rules.program, is_rules=False)
    sys.stdout.flush()
    for span, text in sheet.remarks:
        print(plain(f"{span.source.name}:{span.line}: {text}"), file=sys.stderr)


def _put(text: str, output: Path | None, program: Program, is_rules: bool) -> None:
    if output:
        _write(output, text, program, is_rules)
    else:
        # A page and a rule file are UTF-8, whatever the terminal is.
        sys.stdout.buffer.write(text.encode("utf-8", "replace"))


def _flat(program: Program) -> str:
    gathered = compile_file(program.bundle.root, BundleFinder(program.bundle)).gathered
    assert gathered, "these files have just been checked"
    return flatten(gathered, program)


def _differences(program: Program) -> Sheet:
    """A game with no parent can still differ from itself, by `--set`."""
    defaults = {name: option.default for name, option in program.options.items()}
    parent = parent_of(program)
    if parent is None and defaults == program.settings:
        raise SetupError(f"{plain(program.name)} extends no other game, so `--diff` has nothing to compare it with.")
    return difference_sheet(
        program, parent or with_options(replace(program, name=f"the usual {program.name}"), defaults, Report())
    )


def _show(sheet: Sheet) -> None:
    screen = Screen()
    width = min(shutil.get_terminal_size().columns, _WIDEST) if screen.console.is_terminal else _IN_FILES
    headings = {sheet.title, *(section.title.upper() for section in sheet.sections)}
    text = as_text(sheet, width, unicode=screen.console.encoding.startswith("utf"))
    for line in text.splitlines():
        screen.console.print(line, style="bold" if line in headings else "")


def _write(output: Path, text: str, program: Program, is_rules: bool) -> None:
    name = plain(str(output))
    try:
        is_file = output.exists() and not is_stream(output)
        is_source = output.exists() and any(output.samefile(file) for file in program.bundle.files)
        if is_source or (is_file and (is_rules or output.suffix.lower() in (".yaml", ".yml"))):
            raise SetupError(f"`{name}` is there already, and a rule file is never overwritten. Give another name.")
        write_whole(output, text)
    except OSError as error:
        raise SetupError(f"`{name}` cannot be written: {error.strerror}.") from None
    print(f"Wrote {name}.", file=sys.stderr)
