"""Checks the settings that decide a game: betting limits, stacks, the win rule and what the table shows."""

from ..base.source import Span
from ..library.types import NUMBER, PLAYER, PLAYERS, TRUTH, Type
from ..reader.nodes import Scalar
from ..syntax.lexer import plain_name
from ..syntax.tree import Phrase
from ..typed.expressions import Binding, Expr
from ..typed.program import Display, Formula, Limits, Side, Stacks, Win
from .coercion import fit, kept, mismatch, ordered
from .context import Context, Scope
from .declarations import fixed_number, truth_setting
from .values import value, wanted


def setting(context: Context, path: str, type: Type) -> Expr | None:
    part = context.rules.setting(path)
    return part and wanted(context, part.body, Scope(), type, f"`{path.rpartition('.')[2]}`")


def formula(context: Context, path: str, type: Type | None = None) -> Formula | None:
    """A setting that is worked out for a player."""
    part = context.rules.setting(path)
    if part is None:
        return None
    found = _for_player(context, part.body)
    role = f"`{path.rpartition('.')[2]}`"
    return Formula(fit(context, found.value, type, role), found.player) if type else found


def _for_player(context: Context, phrase: Phrase) -> Formula:
    player = Binding("player", PLAYER, phrase.span)
    result = kept(value(context, phrase, Scope().bind(player)))
    return Formula(result, player if player in context.used else None)


def betting(context: Context) -> dict[str, Limits]:
    rules = context.rules
    if not rules.below("betting"):
        return {}

    def limit(path: str, key: str, type: Type) -> Formula | None:
        return formula(context, f"{path}.{key}", type) or formula(context, f"betting.{key}", type)

    found: dict[str, Limits] = {}
    for name in ("", *rules.below("betting.rounds")):
        path = f"betting.rounds.{name}"
        if name and _is_left_behind(context, name):
            continue
        if least := limit(path, "min", NUMBER):
            found[name] = Limits(
                least,
                *(limit(path, key, NUMBER.or_none) for key in ("max", "raises", "bring in")),
                *(limit(path, key, TRUTH) for key in ("to open", "half bet rule", "nothing between")),
            )
        elif rules.whole:
            context.fail("missing-key/min", _key_under(context, "betting"))
    return found


def _is_left_behind(context: Context, round: str) -> bool:
    """A parent's round that no step plays any more may speak of names that the variant has taken away."""
    rules = context.rules
    keys = [part.key for path, part in rules.parts["settings"].items() if path.startswith(f"betting.rounds.{round}.")]
    parts = [part for section in ("phases", "procedures") for part in rules.parts[section].values()]
    is_played = any(step.kind == "bet" and step[0].text == round for part in parts for step in part.body.walk())
    return not is_played and all(key.source is not rules.span.source for key in keys)


def stacks(context: Context) -> Stacks:
    start, fixed = fixed_number(context, "stacks.start"), truth_setting(context, "stacks.fixed")
    if fixed and start is None and context.rules.whole:
        context.fail("missing-key/start", _key_under(context, "stacks"))
    side_pots = truth_setting(context, "stacks.side pots") if context.rules.setting("stacks.side pots") else None
    return Stacks(start, fixed_number(context, "stacks.least"), fixed, side_pots)


def win(context: Context) -> Win | None:
    rules = context.rules
    lone = rules.setting("win")
    if lone and isinstance(lone.node, Scalar):
        if plain_name(lone.node.text) != "last player in":
            context.report.unknown("win/plain", lone.node.span, lone.node.text, ["last player in"])
        return Win((), None, None, True, lone.key)
    if not rules.below("win"):
        return None
    span, names = rules.win_key or rules.span, rules.below("win.sides")
    for key in ("highest", "lowest", "with") if names else ("declare",):
        if (part := rules.setting(f"win.{key}")) and rules.whole:
            context.fail("win/sides" if names else "win/declare", part.key, key=key)
    paths = {name: f"win.sides.{name}" for name in names} or {"": "win"}
    sides = tuple(side for name, path in paths.items() if (side := _side(context, name, path)))
    ties = rules.setting("win.ties")
    how = plain_name(ties.node.text) if ties and isinstance(ties.node, Scalar) else "share"
    if ties and how not in ("share", "pot stays"):
        context.report.unknown("setting", ties.node.span, how, ("share", "pot stays"), name="ties")
    return Win(
        sides,
        setting(context, "win.among", PLAYERS),
        setting(context, "win.declare", TRUTH),
        how == "share",
        span,
    )


def _side(context: Context, name: str, path: str) -> Side | None:
    parts = [part for key in ("highest", "lowest") if (part := context.rules.setting(f"{path}.{key}"))]
    if len(parts) != 1:
        if context.rules.whole:
            context.fail("win/both" if parts else "win/neither", parts[1].key if parts else _key_under(context, path))
        return None
    if name in ("both", "all"):
        context.fail("bad-name/side", parts[0].key, name=name)
    score = _for_player(context, parts[0].body)
    if not score.value.type.sure.is_ordered:
        score = Formula(ordered(context, score.value, "What decides the winner", warns=True), score.player)
    among, share = (
        (setting(context, f"{path}.among", PLAYERS), fixed_number(context, f"{path}.share")) if name else (None, None)
    )
    highest = parts[0].name.endswith("highest")
    return Side(name, highest, score, formula(context, f"{path}.with"), among, share, parts[0].key)


def _key_under(context: Context, path: str) -> Span:
    return next(part.key for name, part in context.rules.parts["settings"].items() if name.startswith(path + "."))


def display(context: Context) -> tuple[Display, ...]:
    found: list[Display] = []
    for name, part in context.rules.parts["display"].items():
        sight = plain_name(part.node.text) if isinstance(part.node, Scalar) else "public"
        if sight not in ("public", "private"):
            context.report.unknown("setting", part.node.span, sight, ("public", "private"), name=name)
        variable, defined = context.variables.get(name), context.rules.parts["define"].get(name)
        word = Phrase("name", part.key, text=name)
        if name in context.rules.parts["zones"] or name in context.tables:
            context.fail("display", part.key, name=name)
        elif (variable and variable.owner == "pile") or (defined and len(defined.parameters) == 1):
            pile, player = Binding("pile", Type("pile"), part.key), Binding("player", PLAYER, part.key)
            given = Phrase("arguments", part.key, (Phrase("name", part.key, text="pile"),))
            phrase = word if variable else Phrase("call", part.key, (word, given))
            shown = value(context, phrase, Scope().bind(player).bind(pile))
            formula = Formula(shown, player if player in context.used else None)
            found.append(Display(name, formula, sight == "private", pile))
        else:
            found.append(Display(name, _for_player(context, word), sight == "private"))
    return tuple(found)


def track(context: Context) -> dict[str, Expr]:
    found: dict[str, Expr] = {}
    for name, part in context.rules.parts["track"].items():
        found[name] = figure = value(context, part.body, Scope())
        if figure.type.kind not in ("number", "truth"):
            mismatch(context, figure, "a number, or a yes or no", "A tracked figure")
    return found
