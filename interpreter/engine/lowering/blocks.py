"""The numbered blocks that a game's steps are cut into, wherever it may wait for a move or jump."""

import ast

from ..code import Code
from .emitter import Body, Emitter


class Blocks:
    """`body` is where the next statements go. After a jump it is a list that nothing will read."""

    def __init__(self, py: Emitter) -> None:
        self._py = py
        self._bodies: list[Body] = [[]]  # block 0 stands for waiting
        self.body: Body = []

    def new(self) -> int:
        self._bodies.append([])
        return len(self._bodies) - 1

    def enter(self, block: int) -> None:
        self.body = self._bodies[block]

    def add(self, template: str, /, **given: object) -> None:
        self.body += self._py.code(template, **given)

    def jump(self, block: int | ast.expr) -> None:
        self.add("return BLOCK", BLOCK=block)
        self.body = []

    def follow(self, block: int) -> None:
        """Goes on in a block that others jump to as well."""
        self.jump(block)
        self.enter(block)

    def wait(self) -> int:
        """Waits for a move, and goes on in a new block."""
        resume = self.new()
        self.add("core.pc = BLOCK\nreturn 0", BLOCK=resume)
        self.enter(resume)
        return resume

    def branch(self, test: ast.expr) -> tuple[Body, Body]:
        """Adds an `if`, and gives its two bodies to be filled."""
        self.add("if TEST: pass", TEST=test)
        statement = self.body[-1]
        assert isinstance(statement, ast.If)
        return statement.body, statement.orelse

    def build(self, code: Code) -> None:
        names = [self._py.name("b") for _ in self._bodies]
        for name, body in zip(names, self._bodies, strict=True):
            self._py.define(name, [], body)
        self._py.build()
        code.blocks = [self._py.namespace[name.id] for name in names]
