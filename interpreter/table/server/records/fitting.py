"""Makes dataclasses from JSON, and checks each value against the type that its field is declared with."""

from dataclasses import fields, is_dataclass
from types import UnionType
from typing import Any, cast, get_args, get_origin


def fitted(value: Any, kind: Any) -> Any:
    """Raises ValueError if it does not fit. A field that has a default may be missing."""
    if isinstance(kind, UnionType):
        matching = (each for each in get_args(kind) if type(value) is _written_as(each))
        kind = next(matching, get_args(kind)[0])
    if type(value) is not _written_as(kind):
        raise ValueError("a field is of the wrong kind")
    if get_origin(kind) is list:
        return [fitted(item, get_args(kind)[0]) for item in value]
    if get_origin(kind) is dict:
        return {key: fitted(item, get_args(kind)[1]) for key, item in value.items()}
    if not is_dataclass(kind):
        return value
    kinds = {each.name: each.type for each in fields(kind)}
    try:
        return cast(Any, kind)(**{name: fitted(item, kinds[name]) for name, item in value.items()})
    except (TypeError, KeyError) as error:
        raise ValueError("a field is missing or unknown") from error


def _written_as(kind: Any) -> Any:
    return dict if is_dataclass(kind) else get_origin(kind) or kind
