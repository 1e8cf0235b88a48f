"""Writes a game, with all its parents and libraries, as one rule file that plays the same."""

import re
from collections.abc import Iterator

from ..base.cards import JOKER_RANK, SUITS
from ..loader.imports import Gathered
from ..reader.nodes import Items, Node, Pairs, Scalar
from ..reader.quotes import scalar
from ..syntax.deck_parts import dropped_part, part_keys, part_paths
from ..syntax.lexer import pieces
from ..syntax.printer import unparse
from ..syntax.rule_file import FORMAT
from ..syntax.rule_set import NAMING, Part, Rules, Section
from ..syntax.schema import fields, plain_key
from ..syntax.tree import Phrase
from ..typed.options import write_value
from ..typed.program import Program
from ..typed.prose import is_stale, outdating

_Data = str | list["_Data"] | dict[str, "_Data"]

# A plain name is a section of named parts, and a tuple holds settings.
_ORDER: tuple[Section | tuple[str, ...], ...] = (
    "options", ("deck",), "faces", ("stacks",), "values", "zones", "each game", "each deal", "define",
    "rankings", ("betting", "worth"), "display", "procedures", "phases",
    ("win", "until", "next dealer", "payoff"), "track", "strategies",
)  # fmt: skip
_WIDTH = 100


def flatten(gathered: Gathered, program: Program) -> str:
    """`program` is what the gathered rules were checked as. Its settings become the options' defaults."""
    rules = gathered.rules
    used = _used_names(rules, program)
    heading = {key: line.text for key, line in rules.heading.items() if key != "extends"}
    blocks: list[dict[str, _Data]] = [{"format": str(FORMAT), "name": program.name, **heading}]
    for entry in _ORDER:
        if isinstance(entry, tuple):
            blocks += [{key: _deck(rules, program) if key == "deck" else _setting(rules, key)} for key in entry]
            continue
        parts = rules.parts[entry].values()
        kept = [part for part in parts if part.name in used or entry not in (*NAMING, "procedures")]
        written = {_key(entry, part): _part(entry, part, program) for part in kept}
        blocks.append({entry: _with_shorts(written, program) if entry == "faces" and dropped_part(rules) else written})
    named = {
        *used,
        *rules.parts["phases"],
        *(path.partition(".")[0] for path in rules.parts["settings"]),
        "players",
        "teams",
        "deck",
    }
    current = [each for each in program.prose if each.name in named and not outdating(program, each)]
    for kind in ("wording", "rulings"):
        names = (each.name for each in current if each.kind == kind and not is_stale(program, each))
        blocks.append({kind: {name: _data(rules.prose[kind, name].node) for name in names}})
    blocks.append({"examples": {title.text: _example(node, program) for title, node in rules.examples}})
    return "\n".join("".join(f"{line}\n" for line in _yaml(block)) for block in blocks if any(block.values()))


def _used_names(rules: Rules, program: Program) -> set[str]:
    """A library's parts that the game never comes to would be faults in a file of its own."""
    checked = {part.name for part in (*program.definitions, *program.procedures)}
    parts: dict[str, list[Part]] = {}
    for section in (*NAMING, "procedures"):
        for name, part in rules.parts[section].items():
            if name in checked or section not in ("define", "procedures"):
                parts.setdefault(name, []).append(part)
    roots = [
        part for section in ("phases", "settings", "track", "strategies") for part in rules.parts[section].values()
    ]
    waiting = ["hand", *rules.parts["display"], *(name for part in roots for name in _names_in(part))]
    for example in program.examples:
        waiting += [piece.text for test in example.expect for piece in pieces(test.span.text)]
        waiting += [*example.options, *(name for name, _ in (*example.table, *example.given))]
    for test, text in (case for prose in program.prose for line in prose.lines for case in line):
        waiting += [blank.lower() for blank in re.findall(r"\{(\w+)\}", text)]
        waiting += [piece.text for piece in pieces(test.span.text)] if test else []
    used: set[str] = set()
    while waiting:
        if (name := waiting.pop()) not in used:
            used.add(name)
            waiting += [inner for part in parts.get(name, ()) for inner in _names_in(part)]
    choices = (
        phrase
        for part in (*roots, *(each for name in used for each in parts.get(name, ())))
        for phrase in part.body.walk()
    )
    known = {*parts, *(phrase[0].text for phrase in choices if phrase.kind == "choice")}
    return used & known


def _names_in(part: Part) -> Iterator[str]:
    yield from (phrase.text for phrase in part.body.walk() if phrase.kind == "name")
    if part.name.startswith("deck.") and isinstance(part.node, Pairs):
        yield from (piece.text for pair in part.node.pairs for node in pair for piece in pieces(node.span.text))
    for _, node in part.fields.values():
        yield from (piece.text for line in _scalars(node) for piece in pieces(line.text))


def _scalars(node: Node) -> list[Scalar]:
    if isinstance(node, Pairs):
        return [line for key, value in node.pairs for line in (key, *_scalars(value))]
    return [node] if isinstance(node, Scalar) else []


def _key(section: Section, part: Part) -> str:
    if section == "track":
        return part.key.text.strip("\"'")
    owner = f"{part.owner.text}." if part.owner else ""
    parameters = f"({', '.join(name.text for name in part.parameters)})" if part.parameters else ""
    return owner + part.name + parameters + (" after win" if part.place else "")


def _part(section: Section, part: Part, program: Program) -> _Data:
    if section == "faces":
        return {key: _data(node) for key, (_, node) in part.fields.items()}
    if section == "rankings":
        return {key: data for key, (_, node) in part.fields.items() if str(data := _data(node)).lower() != "remove"}
    if section not in ("options", "values", "zones"):
        return _body(part)
    entries = {key: _data(node) for key, (_, node) in part.fields.items()}
    if section == "values":
        alike: dict[str, list[str]] = {}
        if program.tables[part.name].type.kind == "word":
            entries = {key: value if str(value)[:1] in "\"'“„‘(" else f'"{value}"' for key, value in entries.items()}
        for key, value in entries.items():
            alike.setdefault(f"{key == 'others'} {value}", []).append(key)
        return {" ".join(keys): entries[keys[0]] for keys in alike.values()}
    if section == "options" and part.name in _changed(program):
        entries["default"] = write_value(program.settings[part.name])
    short = "default" if section == "options" else "seen"
    return entries[short] if list(entries) == [short] else entries


def _changed(program: Program) -> list[str]:
    return [name for name, option in program.options.items() if program.settings[name] != option.default]


def _example(node: Node, program: Program) -> _Data:
    """It keeps the options that it was written for."""
    example: dict[str, _Data] = {key: _data(value) for key, (_, value) in fields(node).items()}
    own = example.get("options")
    own = {plain_key(key).replace(" ", "_"): value for key, value in own.items()} if isinstance(own, dict) else {}
    options: dict[str, _Data] = {name: write_value(program.options[name].default) for name in _changed(program)}
    if options:
        example["options"] = options | own
    return example


def _deck(rules: Rules, program: Program) -> _Data:
    parts: list[_Data] = [
        {key: _setting(rules, f"{path}.{key}") for key in part_keys(rules, path)} for path in part_paths(rules)
    ]
    if not program.deck.names.is_french and (dropped := dropped_part(rules)):
        parts.append({**dropped})
    return parts if parts[1:] else parts[0]


def _with_shorts(faces: dict[str, _Data], program: Program) -> dict[str, _Data]:
    """The short forms that were not given went by the order of the parent's deck."""
    names = program.deck.names
    for name, look in (*names.ranks.items(), *names.suits.items()):
        if name[0].islower() and name not in (JOKER_RANK, *SUITS) and isinstance(given := faces.get(name, {}), dict):
            faces[name] = {"short": look.short, **given}
    return faces


def _setting(rules: Rules, path: str) -> _Data:
    part = rules.setting(path)
    return _body(part) if part else {name: _setting(rules, f"{path}.{name}") for name in rules.below(path)}


def _body(part: Part) -> _Data:
    body = part.body
    if not body:
        return _data(part.node)
    if body.kind == "steps":
        return [_step(step) for step in body.body]
    if body.kind != "cases":
        return unparse(body)
    cases = zip(body.parts[::2], body.parts[1::2], strict=True)
    return {f"if {unparse(test, 'expr')}" if test else "else": unparse(value) for test, value in cases}


def _step(step: Phrase) -> _Data:
    if step.kind == "ask":
        choices: list[_Data] = [{unparse(choice): [_step(inner) for inner in choice.body]} for choice in step.body]
        merged = {key: steps for choice in choices if isinstance(choice, dict) for key, steps in choice.items()}
        return {unparse(step): merged if len(merged) == len(choices) else choices}
    under = [_step(inner) for inner in step.body if inner.kind != "reason"]
    return {unparse(step): under} if under else unparse(step)


def _data(node: Node) -> _Data:
    match node:
        case Scalar():
            return node.text
        case Items():
            return [_data(item) for item in node.items]
        case Pairs():
            return {key.text: _data(value) for key, value in node.pairs}


def _yaml(data: _Data) -> Iterator[str]:
    """PyYAML's own writer would quote every `2` and `true`, and break long steps in two."""
    if isinstance(data, str):
        yield scalar(data)
    elif isinstance(data, list):
        for item in data:
            first, *rest = list(_yaml(item)) or [""]
            yield from (f"- {first}", *(f"  {line}" for line in rest))
    else:
        for key, value in data.items():
            if not value or isinstance(value, str):
                yield f"{scalar(key)}: {scalar(value) if isinstance(value, str) and value else ''}".rstrip()
            elif (line := _on_one_line(value)) and len(key + line) < _WIDTH:
                yield f"{scalar(key)}: {line}"
            else:
                yield from (f"{scalar(key)}:", *(f"  {line}" for line in _yaml(value)))


def _on_one_line(data: list[_Data] | dict[str, _Data]) -> str:
    """A few short words read best in brackets."""
    words = [*data, *data.values()] if isinstance(data, dict) else data
    pattern = r"\w[\w ./]*(?<! )" if isinstance(data, dict) else r"-?[\w.]+"
    if not all(isinstance(word, str) and re.fullmatch(pattern, word) and not word.startswith("if ") for word in words):
        return ""
    if isinstance(data, dict):
        return "{" + ", ".join(f"{key}: {value}" for key, value in data.items()) + "}"
    return f"[{', '.join(map(str, data))}]"
