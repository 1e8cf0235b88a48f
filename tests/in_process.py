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


class _Stream(io.TextIOWrapper):
    """Like the real ones, it takes text, or bytes through its `buffer`."""

    is_terminal = False

    def __init__(self, text=""):
        super().__init__(
            io.BytesIO(text.encode("utf-8", "surrogatepass")), "utf-8", "surrogatepass", "\n", write_through=True
        )

    def getvalue(self):
        return self.buffer.getvalue().decode(self.encoding, self.errors)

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
