"""Keeps what was learnt in the user's cache: one JSON file for each set of rules, options and stacks."""

import base64
import json
import os
import sys
import zlib
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy

from ...dsl.base.source import Source
from ...dsl.diagnostics.render import plain
from ...dsl.diagnostics.report import Report
from ...dsl.reader.composer import read_yaml
from ...dsl.reader.nodes import Items, Node, Pairs
from ...dsl.typed.program import Program
from ..engine.play.game import Game
from ..engine.vectors import WIDTH
from ..system.files import write_whole
from .network import HEAVIEST
from .school import Skill
from .survey import Survey, height, numbers

np: Any = numpy

FORMAT = 2  # it changes whenever the facts or the network do
SETTING = "CARDNIGHT_CACHE"
_NO_RULES = ("name", "summary", "notes", "family", "strategies", "rulings", "wording", "examples")
_ARRAYS = ("weights", "numbers", "keys", "starts", "odds")


@dataclass(frozen=True)
class Lesson:
    """Two `skills` from different seeds, the better first. If Ctrl-C came, `effort` is what had been spent."""

    seed: int
    effort: float
    skills: tuple[Skill, ...]
    is_whole: bool = True


def folder() -> Path:
    if chosen := os.environ.get(SETTING):
        return Path(chosen).expanduser()
    usual = {"win32": os.environ.get("LOCALAPPDATA"), "darwin": "~/Library/Caches"}.get(sys.platform)
    return Path(os.path.expanduser(os.environ.get("XDG_CACHE_HOME") or usual or "~/.cache"), "cardnight")


def path_of(game: Game, stacks: tuple[int, ...]) -> Path:
    return folder() / "bots" / f"{_identity(game, stacks)[:32]}.json"


def _identity(game: Game, stacks: tuple[int, ...]) -> str:
    return _digest([rules_in_short(game.program), game.packed()["options"], stacks])


def rules_in_short(program: Program) -> list[object]:
    """Its files without their layout and all that has no say in a game. So pasting in a card keeps the bot."""
    return [_rules_in(text) for text in program.bundle.files.values()]


@lru_cache(64)
def _rules_in(text: str) -> object:
    whole = read_yaml(Source("", text), Report())
    if not isinstance(whole, Pairs):
        return text
    return [(key.text, _as_data(node)) for key, node in whole.pairs if key.text.lower() not in _NO_RULES]


def _as_data(node: Node) -> object:
    match node:
        case Pairs():
            return [{key.text: _as_data(value)} for key, value in node.pairs]
        case Items():
            return [_as_data(item) for item in node.items]
        case _:
            return node.text


def _digest(data: object) -> str:
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def save(game: Game, stacks: tuple[int, ...], lesson: Lesson) -> None:
    """A cache that cannot be written to costs only time, and so only a warning."""
    kept = {
        "rules": _identity(game, stacks),
        "seed": hex(lesson.seed),
        "effort": lesson.effort,
        "whole": lesson.is_whole,
        "skills": [_written(skill) for skill in lesson.skills],
    }
    path = path_of(game, stacks)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, json.dumps({"format": FORMAT, "game": game.name, "sha256": _digest(kept), "bot": kept}))
    except OSError as error:
        told = f"The bot cannot be kept in `{path.parent}` ({error.strerror}). {SETTING} can name another folder."
        print(plain(told), file=sys.stderr)


def stored(game: Game, stacks: tuple[int, ...]) -> Lesson | None:
    """None too if it is of another format, or damaged."""
    try:
        whole = json.loads(path_of(game, stacks).read_bytes())
        kept = whole["bot"]
        if (whole["format"], whole["sha256"], kept["rules"]) != (FORMAT, _digest(kept), _identity(game, stacks)):
            return None
        first, *others = map(_read, kept["skills"])
        return Lesson(int(kept["seed"], 16), float(kept["effort"]), (first, *others), bool(kept["whole"]))
    except (OSError, ValueError, LookupError, TypeError, OverflowError, RecursionError, zlib.error):
        return None


def _written(skill: Skill) -> dict[str, Any]:
    arrays = {name: np.asarray(getattr(skill, name), "<i8").tobytes() for name in _ARRAYS}
    texts = {name: base64.b64encode(zlib.compress(data, 1)).decode() for name, data in arrays.items()}
    return {**skill.survey._asdict(), **texts, "decisions": skill.decisions, "pace": skill.pace, "curve": skill.curve}


def _read(data: dict[str, Any]) -> Skill:
    groups = [[(list(numbers(cuts)), int(usual)) for cuts, usual in group] for group in data["groups"]]
    survey = Survey(list(numbers(data["wanted"])), groups)
    arrays = {name: np.frombuffer(zlib.decompress(base64.b64decode(data[name])), "<i8") for name in _ARRAYS}
    if len(arrays["weights"]) != height(survey) * WIDTH or np.abs(arrays["weights"]).max() > HEAVIEST:
        raise ValueError("the weights do not fit the facts")
    curve = tuple((int(decisions), float(mean), float(margin)) for decisions, mean, margin in data["curve"])
    found = {name: numbers(each.astype(np.int64).tobytes()) for name, each in arrays.items()}
    return Skill(survey, **found, decisions=int(data["decisions"]), pace=int(data["pace"]), curve=curve)
