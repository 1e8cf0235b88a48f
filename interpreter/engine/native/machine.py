"""Compiles a function of the subset with LLVM, and calls it.

The machine code lives in this process's memory alone. It is never stored, so nobody else can have written it.
"""

import ctypes
import mmap
import weakref
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from string import Template
from threading import Lock
from typing import Any

from llvmlite import binding  # pyright: ignore[reportMissingTypeStubs]

from . import shapes
from .builder import Module, typed
from .outcomes import Failed
from .places import Run
from .shapes import NEVER, Shape, Value
from .sources import guided
from .transfer import Arena
from .translator import Function, Translator

llvm: Any = binding

_ARENA_BYTES = 96 << 20  # only the pages that are touched take memory
# LLVM's own pipelines take two to three times as long, for code that is a tenth faster.
_PASSES = (
    "always_inliner", "global_dead_code_eliminate", "ipsccp", "simplify_cfg", "instruction_combine", "jump_threading",
    "new_gvn", "loop_rotate", "simplify_cfg",
)  # fmt: skip
_HASTY_PASSES = ("always_inliner", "global_dead_code_eliminate", "simplify_cfg")
_SHORT = 11_000  # lines, which compile in about a second even with more inlining
_LOCK = Lock()  # all machines share the arena


class Machine:
    """`entries` are functions with their leading arguments, which are static. The others need annotations.

    A parameter whose class is a record takes the one shape that an earlier entry makes of that class.
    A `hasty` machine is ready in less than half the time, and runs at about half the speed.
    """

    def __init__(
        self,
        entries: Mapping[Callable[..., Any], tuple[object, ...]],
        frames: Mapping[int, Sequence[Run]],
        fault: type,
        hasty: bool = False,
    ) -> None:
        module = self._module = Module(stale=True)
        self._signatures: dict[object, tuple[tuple[Shape, ...], Shape]] = {}
        try:
            while module.stale:
                module.stale, module.text, module.constants, module.told_apart = False, [], {}, set()
                translator = Translator(module, frames, fault)
                for function, statics in entries.items():
                    self._enter(translator, function, statics)
                translator.finish()
        finally:
            # These would keep every game that was ever compiled alive.
            for remembered in (shapes.settled, shapes.join, shapes.words_of):
                remembered.cache_clear()
        tags = {name: module.tag(name) for name in ("top", "end", "length", "capacity", "items")}
        template = Template(Path(__file__).with_name("arena.ll").read_text(encoding="utf-8"))
        has_time = not hasty and len(module.text) < _SHORT
        arena = template.substitute(tags, inline="alwaysinline" * has_time)
        if module.has_vectors:
            arena += Path(__file__).with_name("vectors.ll").read_text(encoding="utf-8")
        if has_time:
            module.inline_lone_calls()
        self._engine = _compiled("\n".join([arena, *module.text, *module.metadata()]), hasty)
        # The garbage collector frees a cycle in any order, and LLVM crashes if its context goes before its engine.
        weakref.finalize(self, self._engine.close).atexit = False
        entry = ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_void_p)
        self._entries = {
            function: entry(self._engine.get_function_address(f"entry{number}"))
            for number, function in enumerate(entries)
        }
        self._top, self._end, self._fault, self._line = (
            ctypes.c_int64.from_address(self._engine.get_global_value_address(name))
            for name in ("top", "end", "fault", "line")
        )
        self._arena = Arena(_memory(), module)
        self._callers = {function: self._arena.caller(*self._signatures[function]) for function in entries}

    def __call__(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Arguments are copied in and the result out, but an `array` is shared. Raises Failed or Misfit."""
        fill, read = self._callers[function]
        with _LOCK:
            address = fill(*arguments)
            self._top.value, self._end.value = self._arena.top, self._arena.end
            if self._entries[function](address):
                raise Failed(list(self._module.symbols)[self._fault.value].value, self._line.value)
            return read(address)

    def _enter(self, translator: Translator, function: Any, statics: tuple[object, ...]) -> None:
        """Writes what CPython calls: it reads the arguments from some words, and writes the result over them."""
        hints = [
            function.__annotations__[name]
            for name in function.__code__.co_varnames[len(statics) : function.__code__.co_argcount]
        ]
        given = tuple(self._shape_of(hint) for hint in hints)
        results: list[Shape] = [NEVER]

        def write(inner: Function, parameters: list[Value]) -> Value:
            address = parameters[0].words[0]
            values = shapes.parts(inner.load(address, shapes.Row(given), "entry")) or []
            result = inner.apply(function, *map(shapes.static, statics), *values)
            inner.store(address, result, "entry")
            results[0] = result.shape
            return shapes.static(None)

        name, pointer = f"entry{list(self._signatures | {function: None}).index(function)}", shapes.List(NEVER)
        translator.written(f"@{name}.body", (pointer,), write)
        self._signatures[function] = given, results[0]
        words = typed([Value(pointer, ("%words",))])
        self._module.text += [
            f"define zeroext i1 @{name}({words}) {{",
            f"%both = call fastcc {{i1}} @{name}.body({words})",
            "%failed = extractvalue {i1} %both, 0",
            "ret i1 %failed }",
        ]

    def _shape_of(self, hint: Any) -> Shape:
        if hasattr(hint, "_fields"):
            return shapes.Row(tuple(map(self._shape_of, hint.__annotations__.values())), hint)
        made = (record for record in self._module.layouts if record.kind is hint)
        return next(made, None) or guided(hint, NEVER, True)


@cache
def _memory() -> mmap.mmap:
    # A forked worker must not share its parent's.
    flags = {"flags": mmap.MAP_PRIVATE} if hasattr(mmap, "MAP_PRIVATE") else {}
    return mmap.mmap(-1, _ARENA_BYTES, **flags)  # pyright: ignore[reportArgumentType]


def _compiled(text: str, hasty: bool) -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    machine = target.create_target_machine(
        cpu=llvm.get_host_cpu_name(), features=llvm.get_host_cpu_features().flatten(), opt=0 if hasty else 1, jit=True
    )
    module = llvm.parse_assembly(text, llvm.create_context())
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    module.verify()
    passes = llvm.create_new_module_pass_manager()
    for name in _HASTY_PASSES if hasty else _PASSES:
        getattr(passes, f"add_{name}_pass")()
    passes.run(module, llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options()))
    engine = llvm.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    return engine
