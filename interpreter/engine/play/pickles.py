"""A core as bytes, to send to another process. It is not a stored form: use a log for that."""

import io
import pickle
from typing import Any

from ..model.menus import Form
from ..runtime.core import Core
from ..runtime.executable import Code
from .chains import linked, unlinked


def pickled(core: Core, record: tuple[Any, ...]) -> bytes:
    core = core.copy()
    # Long chains would overflow the pickler's stack.
    chains = [unlinked(chain) for chain in (record, core.orders, core.history or ())]
    core.orders = ()
    core.history = core.history and ()
    buffer = io.BytesIO()
    _Pickler(buffer, core).dump((core, chains))
    return buffer.getvalue()


def unpickled(data: bytes, code: Code) -> tuple[Core, tuple[Any, ...]]:
    core, chains = _Unpickler(data, code).load()
    record, core.orders, history = map(linked, chains)
    core.history = None if core.history is None else history
    return core, record


class _Pickler(pickle.Pickler):
    """Leaves out what belongs to the lowered game, which is made again on loading."""

    def __init__(self, file: io.BytesIO, core: Core) -> None:
        super().__init__(file)
        self._code = core.code

    def persistent_id(self, obj: object) -> int | None:
        return -1 if obj is self._code else obj.index if isinstance(obj, Form) else None


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, code: Code) -> None:
        super().__init__(io.BytesIO(data))
        self._code = code

    def persistent_load(self, pid: int) -> object:
        return self._code if pid < 0 else self._code.forms[pid]
