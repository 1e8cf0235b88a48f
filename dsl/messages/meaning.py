"""Faults in the names, the types and the sense of the rules."""

MEANING: dict[str, tuple[str, str]] = {}
