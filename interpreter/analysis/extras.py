"""Libraries that not everybody installs."""

from importlib import import_module
from typing import Any

from ..engine.errors import SetupError


class MissingExtra(SetupError, ImportError):
    """An adapter raises it when it is imported."""


def extra(module: str, name: str, purpose: str) -> Any:
    """The module, or an error that says how to get it."""
    try:
        return import_module(module)
    except ImportError:
        raise MissingExtra(
            f"{purpose} needs the extra `{name}`, which is not installed. Install cardnight again with it: "
            f"in cardnight's folder, `pip install '.[{name}]'`."
        ) from None
