"""Lowers the life of a game: shuffle, the phases, the win rule, the phases after it, and on until it ends."""

from collections.abc import Callable
from functools import cached_property, partial
from threading import Lock
from typing import Any

from ....dsl.base import limits
from ....dsl.check.strategies import declarations
from ....dsl.library.types import NUMBER
from ....dsl.typed import steps as typed
from ....dsl.typed.expressions import Binding, Call, Chose, Convert, Expr, Operation, Variable
from ....dsl.typed.program import Formula, Program, Side, Win
from ....dsl.typed.secrecy import Secrets
from ....dsl.typed.side_pots import has_side_pots
from ....dsl.typed.walk import children, extras_of, rules_of, walk
from ..errors import Fault
from ..meaning.notes import Notes
from ..meaning.outline import Outline
from ..meaning.reasons import Reasons
from ..model.marks import NO_VALUE
from ..model.menus import PLAIN, Form
from ..model.pack import Pack
from ..model.zones import Layout
from ..runtime import lifecycle
from ..runtime.core import PLAYING, SETTLED, Core
from ..runtime.executable import Code, Holding, SideRule, WinRule
from ..runtime.stakes import betting, showdown
from ..text.moves import CommonMoves
from ..text.notation import Notation
from .control_flow import Flow
from .expressions import Expressions
from .frame import Storage
from .python_ast import Emitter


class Lowered:
    """A program's code. With `tracing`, it tells `core.hooks.trace` of every step and choice before running it."""

    def __init__(self, program: Program, tracing: bool = False) -> None:
        nodes = list(walk(*rules_of(program), *extras_of(program)))
        called = {node.name for node in nodes if isinstance(node, Call)}
        bets = any(isinstance(node, typed.Bet) or (isinstance(node, typed.Charge) and node.live) for node in nodes)
        pack, layout, secrets = Pack(program), Layout(program), Secrets(program)
        self.code = code = Code(
            program,
            pack,
            layout,
            Notation(pack, layout, program.rankings),
            bets,
            "shown" in called,
            "played_by" in called,
        )
        code.has_bank = any(isinstance(node, typed.Pay) and None in (node.payers, node.payees) for node in nodes)
        code.has_side_pots = has_side_pots(program)
        code.house_deals = code.has_bank and "dealer" not in called
        code.keeps_secrets_across_deals = any(
            name in secrets.names and not name.each_deal for name in program.variables
        )
        code.shows_teams = program.grouping is not None and secrets.unseen(program.grouping.value) is None
        self._py, storage = Emitter(code.lines, program.span), Storage(code, secrets)
        storage.marks = {
            word: storage.spare(NUMBER, word in secrets.words, size=2)
            for word in sorted({node.word for node in nodes if isinstance(node, Chose)})
        }
        self._values = Expressions(code, self._py, storage)
        self.constant = self._values.constant
        self._flow = Flow(self._values, secrets, tracing, self._tell_why)
        self._secrets = secrets
        self._functions: dict[tuple[object, ...], Callable[..., Any]] = {}
        self._lock = Lock()
        self.common_moves = CommonMoves(code.notation)
        self.tools: dict[object, Any] = {}  # what others make of this code and keep with it, such as machine code
        self._lower_game(program)

    def function(self, expr: Expr, *parameters: Binding | None) -> Callable[..., Any]:
        """The expression as a function of a core, its `v`, its `z` and the parameters. It may raise Fault."""
        key = (expr, *parameters)
        with self._lock:
            if key not in self._functions:
                name = self._values.function(expr, *parameters)
                self._py.build()
                self._functions[key] = self._py.namespace[name.id]
        return self._functions[key]

    def evaluate(self, core: Core, formula: Formula, owner: int | None = None, *given: tuple[Binding, Any]) -> Any:
        """For a seat or a pile, if it speaks of one, and with any other names as `given`. Raises GameFault."""
        core.fuel = limits.WORK
        try:
            function = self.function(formula.value, formula.player, *(name for name, _ in given))
            return function(core, core.v, core.z, owner, *(value for _, value in given))
        except Fault as fault:
            raise self.code.placed(fault) from None

    @cached_property
    def _outline(self) -> Outline:
        return Outline(self.code.program, self._secrets)

    @cached_property
    def notes(self) -> Notes:
        return Notes(self.code, self._outline, self.function)

    @cached_property
    def _reasons(self) -> Reasons:
        return Reasons(self._outline, self.function)

    def _tell_why(self, core: Core, step: typed.Step) -> None:
        if said := self._reasons.of(core, step):
            core.tell(said)

    def start_names(self, core: Core) -> None:
        """Gives every declared name its first value, for a table that is set up by hand."""
        for variable, start in self.code.program.variables.items():
            for owner, slot in enumerate(self.code.slots[variable]):
                if variable.owner == "pile" or owner < core.n:
                    core.v[slot] = self.evaluate(core, start, owner)

    def _lower_game(self, program: Program) -> None:
        py, flow, blocks = self._py, self._flow, self._flow.blocks
        self.code.entry = start = blocks.new()
        last = blocks.new()
        blocks.enter(start)
        blocks.add("A", A=py.run(lifecycle.begin_deal))
        for mark in self._values.storage.marks.values():
            blocks.add("v[I] = v[I + 1] = 0", I=mark)
        for variable, first in program.variables.items():
            self._start_name(variable, first)
        flow.steps(tuple(step for phase in program.phases if not phase.after_win for step in phase.steps))
        blocks.follow(flow.deal_end)
        with py.at(program.win.span if program.win else program.span):
            self._lower_win(program.win, last)
        flow.steps(tuple(step for phase in program.phases if phase.after_win for step in phase.steps))
        blocks.follow(last)
        if self.code.has_betting:
            blocks.add("if core.round.level: A", A=py.run(betting.close_round))
        if program.until:
            with py.at(program.until.span):
                flow.trace(program.until)
                steps = [step for phase in program.phases for step in phase.steps]
                cost = min(self._values.costs.of(*steps), limits.WORK // 4)
                spared = max(cost - flow.game_costs.of(*steps), 0)
                blocks.add("core.fuel -= COST\ncore.work -= SPARED", COST=cost, SPARED=spared)
                dealer = program.next_dealer and self._values.lower(program.next_dealer, {})
                template = "if not UNTIL:\n PASS(core, DEALER)\n return START"
                blocks.add(
                    template,
                    UNTIL=self._values.lower(program.until, {}),
                    PASS=lifecycle.pass_deal,
                    DEALER=dealer,
                    START=start,
                )
        scores = None
        if program.payoff:
            payoff = self._values.function(program.payoff.value, program.payoff.player)
            scores = py.expr("[F(core, v, z, seat) for seat in range(core.n)]", F=payoff)
        with py.at(
            program.win.span if program.win else program.until.span if program.until else program.phases[-1].span
        ):
            blocks.add("END(core, SCORES)\nreturn 0", END=lifecycle.end_game, SCORES=scores)
        flow.build()

    def _start_name(self, variable: Variable, first: Formula) -> None:
        py, values, blocks = self._py, self._values, self._flow.blocks
        slot, owner = values.storage.of(variable), py.name("x")
        counts = {
            "table": 1,
            "team": self.code.program.teams,
            "player": py.expr("core.n"),
            "pile": py.expr("len(z)"),
        }
        with py.at(first.value.span):
            value = values.frozen(first.value, {first.player: owner} if first.player else {})
            template = "v[I] = A" if variable.owner == "table" else "for X in range(COUNT): v[I + X] = A"
            start = py.code(template, I=slot, A=value, X=owner, COUNT=counts[variable.owner])
            blocks.body += start if variable.each_deal else py.code("if core.deal == 1: START", START=start)

    def _lower_win(self, win: Win | None, last: int) -> None:
        py, code, blocks = self._py, self.code, self._flow.blocks
        after = blocks.new()
        # A phase after the win may end the deal too, and the win rule must not run twice.
        blocks.add("stage, core.stage = core.stage, SETTLED", SETTLED=SETTLED)
        template = "if stage == SETTLED: return LAST\nif stage != PLAYING: return AFTER"
        blocks.add(template, SETTLED=SETTLED, PLAYING=PLAYING, LAST=last, AFTER=after)
        if code.has_betting:
            blocks.add("if core.round.level: A", A=py.run(betting.close_round))
        if win or code.has_betting:
            blocks.add(
                "if len(core.players) == 1:\n A\n return AFTER",
                A=py.run(showdown.last_player_wins),
                AFTER=after,
            )
        if win and win.sides:
            code.win = self._win_rule(win)
            blocks.add("if not core.players: return AFTER", AFTER=after)
            if win.declare:
                forms = tuple(Form(len(code.forms) + index, word) for index, word in enumerate(declarations(win)))
                code.forms += forms
                blocks.body, otherwise = blocks.branch(self._values.lower(win.declare, {}))
                blocks.add(
                    "core.wait_for([(seat, MENU) for seat in core.players])",
                    MENU=tuple((form, PLAIN) for form in forms),
                )
                self._flow.wait(win.span, forms)
                blocks.add("words = A", A=py.run(showdown.declarations))
                self._flow.trace(win)
                blocks.add("SHOWDOWN(core, RULE, words)", SHOWDOWN=showdown.showdown, RULE=code.win)
                blocks.jump(after)
                blocks.body = otherwise
            self._flow.trace(win)
            blocks.add("A", A=py.run(showdown.showdown, code.win, None))
        blocks.follow(after)

    def _win_rule(self, win: Win) -> WinRule:
        shown = {name for side in win.sides for name in _zones_read(side.score.value)} - {"deck"}
        sides = tuple(
            SideRule(
                side.name,
                max if side.highest else min,
                self.function(side.score.value, side.score.player),
                side.among and self.function(side.among),
                self._values.constants.number(side.share) or 1,
                self._teller(side),
                partial(self._edge, side),
            )
            for side in win.sides
        )
        zones = tuple(number for number, site in enumerate(self.code.layout.sites) if site.zone.name in shown)
        return WinRule(
            sides, win.among and self.function(win.among), win.ties_share, zones, partial(self._tell_unwon, win)
        )

    def _tell_unwon(self, win: Win, core: Core, tied: tuple[int, ...], side: str) -> None:
        if unwon := self._reasons.unwon(core, win, tied, side):
            core.tell(unwon)

    def _edge(self, side: Side, core: Core, winner: int, loser: int) -> str:
        return self._reasons.edge(core, side, winner, loser)

    def _teller(self, side: Side) -> Callable[[Core, int], Holding]:
        told, notation = side.told or side.score, self.code.notation
        function, mark = self.function(told.value, told.player), self.code.marker(told.value.type)

        def holding(core: Core, seat: int) -> Holding:
            try:
                value = function(core, core.v, core.z, seat)
            except Fault:
                return Holding("none", NO_VALUE)
            return Holding("" if core.history is None else notation.told(told.value, value), mark(value))

        def tell(core: Core, seat: int) -> Holding:
            """Narration must not change how a game goes, by a fault or by its work."""
            fuel, core.fuel = core.fuel, limits.WORK
            found, core.fuel = holding(core, seat), fuel
            return found

        return tell


def _zones_read(expr: Expr) -> set[str]:
    """The zones whose cards, and not just whose number of cards, go into the value."""
    nodes = list(walk(expr))
    counting = [node for node in nodes if isinstance(node, Call | Operation)]
    counted = {
        inner
        for node in counting
        if (node.name if isinstance(node, Call) else node.operator) in ("count", "is empty", "is not empty")
        for inner in children(node)
    }
    read = [node for node in nodes if isinstance(node, Convert) and node.to == "cards" and node not in counted]
    return {name for node in read for name in node.value.type.words}
