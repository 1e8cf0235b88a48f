"""Reads the manual's pages: their fenced blocks, and the commands in those."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in (ROOT / "docs").glob("*.md"))]
# The errors page is made of faulty files, and has a test of its own.
SOUND_PAGES = [page for page in PAGES if page != "docs/errors.md"]

_FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


class Block(NamedTuple):
    """`file` is the last rule file that the paragraph before the block names."""

    page: str
    line: int
    language: str
    text: str
    file: str | None

    def __str__(self):
        return f"{self.page}:{self.line}"


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def prose(page):
    return _FENCE.sub("", read(page))


def blocks(page):
    text = read(page)
    for fence in _FENCE.finditer(text):
        before = text[: fence.start()]
        files = re.findall(r"`([\w-]+\.yaml)`", before.rstrip().rpartition("\n\n")[2])
        yield Block(page, before.count("\n") + 1, fence[1], fence[2], files[-1] if files else None)


def blocks_in(*languages):
    return [block for page in SOUND_PAGES for block in blocks(page) if block.language in languages]


def arguments(line):
    """What a shell would hand to cardnight, or None if the line runs something else."""
    found = re.match(r"(?:\$ )?(?:[\w./]*/)?cardnight (.*)", line)
    return found and shlex.split(re.split(r" [>|] ", found[1])[0], comments=True)


def exchanges(block):
    """Each command of a `console` block, with the output that is shown for it."""
    for exchange in re.split(r"^\$ ", block.text, flags=re.MULTILINE)[1:]:
        line, _, shown = exchange.partition("\n")
        yield line, shown


def is_shown(output, shown):
    """A line of `...` stands for any number of lines."""
    lines = (line.rstrip() for line in shown.strip("\n").splitlines())
    pattern = "".join(r"(?:.*\n)*" if line.strip() == "..." else re.escape(line) + r" *\n" for line in lines)
    return bool(re.fullmatch(pattern, output.strip("\n") + "\n"))
