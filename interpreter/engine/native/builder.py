"""Writes one LLVM function as text. llvmlite's own builder would take longer than LLVM does."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from .shapes import Record, Shape, Static, Union, Value, words_of

INTERNAL = 0  # the fault of a bad index, an overflow or a full arena: CPython must then tell what really happens
_SMALL = 40  # instructions in a function that is written out where it is called
_LONE = 600  # the same, if it is called from one place alone


class Dead(Exception):
    """The code that is being translated cannot be reached, because what comes before it always fails."""


@dataclass
class Field:
    """`count` values side by side, from `offset` words into a record."""

    shape: Shape
    offset: int
    count: int = 1


@dataclass
class Module:
    """What the functions of one module share. Layouts and unions outlast a pass; if one grows, the pass is `stale`."""

    layouts: dict[Record, dict[str | int, Field]] = field(default_factory=dict[Record, dict[str | int, Field]])
    members: dict[Union, list[Shape]] = field(default_factory=dict[Union, list[Shape]])
    symbols: dict[Static, int] = field(default_factory=lambda: {Static(None): INTERNAL})
    text: list[str] = field(default_factory=list[str])
    constants: dict[object, str] = field(default_factory=dict[object, str])
    tags: dict[str, int] = field(default_factory=dict[str, int])
    told_apart: set[Union] = field(default_factory=set[Union])
    inlined: dict[str, int] = field(default_factory=dict[str, int])  # by name, how many instructions
    shared: list[object] = field(default_factory=list[object])  # arrays whose addresses the code has
    has_vectors: bool = False
    stale: bool = False
    passes: int = 0
    effort: int = 0  # the names and blocks of all passes, and of every try at a function

    def symbol(self, value: object) -> int:
        return self.symbols.setdefault(Static(value), len(self.symbols))

    def size(self, record: Record) -> int:
        ends = (each.offset + each.count * len(words_of(each.shape)) for each in self.layouts[record].values())
        return max(ends, default=0)

    def tag(self, name: str) -> str:
        """Memory with one tag is never memory with another, which lets LLVM keep values in registers."""
        return f"!tbaa !{2 * self.tags.setdefault(name, len(self.tags)) + 2}"

    def inline_lone_calls(self) -> None:
        """A function that is called from one place adds no code there, though LLVM is slow on one that grows huge."""
        calls = Counter(_named(line) for line in self.text if " call fastcc " in line)
        starts = [at for at, line in enumerate(self.text) if line.startswith("define ")]
        for start, end in pairwise([*starts, len(self.text)]):
            head = self.text[start]
            if end - start < _LONE and calls[_named(head)] == 1:
                self.text[start] = head.replace("nounwind  {", "nounwind alwaysinline {")

    def metadata(self) -> list[str]:
        lines = ['!0 = !{!"root"}']
        for number in range(1, 2 * len(self.tags), 2):
            lines += [f'!{number} = !{{!"t{number}", !0, i64 0}}', f"!{number + 1} = !{{!{number}, !{number}, i64 0}}"]
        return lines


class Block:
    __slots__ = ("label", "lines")

    def __init__(self, label: str) -> None:
        self.label, self.lines = label, list[str]()


class Builder:
    """`block` is where the next instruction goes, or None after a jump. `line` is the place in a rule file, or 0."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.blocks: list[Block] = []
        self._names = 0
        self.block: Block | None = self.new_block()
        self.line = self._inlined = 0
        self._failing: dict[tuple[int | None, int], Block] = {}
        self.failures: list[Block] = []  # these lead out of the function

    def new_block(self) -> Block:
        self._names += 1
        self.blocks.append(Block(f"b{self._names}"))
        return self.blocks[-1]

    @property
    def effort(self) -> int:
        return self._names

    def name(self) -> str:
        self._names += 1
        return f"%v{self._names}"

    def do(self, instruction: str) -> None:
        if self.block is None:
            raise Dead
        self.block.lines.append(instruction)

    def let(self, instruction: str) -> str:
        name = self.name()
        self.do(f"{name} = {instruction}")
        return name

    def jump(self, to: Block) -> None:
        self.do(f"br label %{to.label}")
        self.block = None

    def branch(self, condition: str) -> tuple[Block, Block]:
        yes, no = self.new_block(), self.new_block()
        self.do(f"br i1 {condition}, label %{yes.label}, label %{no.label}")
        self.block = None
        return yes, no

    def parameters(self, shapes: tuple[Shape, ...]) -> list[Value]:
        return [Value(shape, tuple(self.name() for _ in words_of(shape))) for shape in shapes]

    def failure(self, fault: int | None) -> Block:
        """Where to go with this fault, or with None if a callee has noted its own."""
        key = fault, 0 if fault == INTERNAL else self.line
        if key not in self._failing:
            block = self._failing[key] = self.new_block()
            if fault is not None:
                block.lines.append(f"call void @raise(i64 {fault}, i64 {key[1]})")
            elif self.line:
                block.lines.append(f"call void @place(i64 {self.line})")
            self.failures.append(block)
        return self._failing[key]

    def fail_if(self, condition: str, fault: int | None = INTERNAL) -> None:
        rest = self.new_block()
        self.do(f"br i1 {condition}, label %{self.failure(fault).label}, label %{rest.label}, !prof !{{{_RARELY}}}")
        self.block = rest

    def fail(self, fault: int | None = INTERNAL) -> Dead:
        self.jump(self.failure(fault))
        return Dead()

    def catch(self) -> tuple[dict[tuple[int | None, int], Block], list[Block]]:
        """Failures from now on are gathered apart. `resume` takes what this gives."""
        outer = self._failing, self.failures
        self._failing, self.failures = {}, []
        return outer

    def resume(self, outer: tuple[dict[tuple[int | None, int], Block], list[Block]]) -> list[Block]:
        caught = self.failures
        self._failing, self.failures = outer
        return caught

    def invoke(self, name: str, given: list[Value], result: Shape, may_fail: bool) -> Value:
        kinds = words_of(result)
        self._inlined += self.module.inlined.get(name, 0)
        returned = self.let(f"call fastcc {_returned(kinds)} {name}({typed(given)})")
        if may_fail:
            self.fail_if(self.let(f"extractvalue {_returned(kinds)} {returned}, 0"), None)
        words = (self.let(f"extractvalue {_returned(kinds)} {returned}, {at + 1}") for at in range(len(kinds)))
        return Value(result, tuple(words))

    def finish(self, name: str, parameters: list[Value], result: Value) -> None:
        """Returns the result, if this place can be reached, and adds the function to the module."""
        kinds = words_of(result.shape)
        returned = _returned(kinds)
        if self.block is not None:
            packed = "zeroinitializer"
            for at, (kind, word) in enumerate(zip(kinds, result.words, strict=True)):
                packed = self.let(f"insertvalue {returned} {packed}, {kind} {word}, {at + 1}")
            self.do(f"ret {returned} {packed}")
        failed = ", ".join(["i1 true", *(f"{kind} poison" for kind in kinds)])
        for block in self.failures:
            block.lines.append(f"ret {returned} {{{failed}}}")
        text, size = self.module.text, self._inlined + sum(len(block.lines) for block in self.blocks)
        attributes = "alwaysinline" * (size <= _SMALL)
        self.module.inlined[name] = size * (size <= _SMALL)
        text.append(f"define internal fastcc {returned} {name}({typed(parameters)}) nounwind {attributes} {{")
        for block in self.blocks:
            text.append(block.label + ":")
            text += block.lines or ["unreachable"]
        text.append("}")


_RARELY = '!"branch_weights", i32 1, i32 2000'


def typed(values: list[Value]) -> str:
    return ", ".join(
        f"{kind} {word}" for value in values for kind, word in zip(words_of(value.shape), value.words, strict=True)
    )


def _named(line: str) -> str:
    """The function that a line defines or calls."""
    return line.partition("(")[0].rpartition(" ")[2]


def _returned(kinds: tuple[str, ...]) -> str:
    """Whether it failed, and its result."""
    return "{" + ", ".join(("i1", *kinds)) + "}"
