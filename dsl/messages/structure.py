"""Faults in the keys, the syntax and the inheritance of a file."""

STRUCTURE: dict[str, tuple[str, str]] = {}
