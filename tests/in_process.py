"""Runs the command line in this process, which spares each test the start of another."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from cardnight.interpreter.cli import main


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class _Stream(io.StringIO):
    is_terminal = False

    def isatty(self):
        return self.is_terminal


def cardnight(*arguments, typed=None):
    """With `typed`, a person at a terminal types that."""
    keyboard, out, err, code = _Stream(typed or ""), _Stream(), _Stream(), 0
    keyboard.is_terminal = err.is_terminal = typed is not None
    with (
        patch("sys.argv", ["cardnight", *map(str, arguments)]),
        patch("sys.stdin", keyboard),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as exit:
            code = exit.code
    return Result(code, out.getvalue(), err.getvalue())
