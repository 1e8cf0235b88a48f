"""Faults in the bytes and the YAML of a file."""

READING: dict[str, tuple[str, str]] = {}
