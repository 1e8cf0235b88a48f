"""Puts the sections of a sheet together."""

from ..options import deck_faces
from ..program import Program
from ..wording import filled
from .document import Item, Section, Sheet


def rule_sheet(program: Program) -> Sheet:
    players = " to ".join(map(str, dict.fromkeys((program.min_players, program.max_players))))
    table = Item(f"For {players} players, with {len(deck_faces(program))} cards.")
    rulings = tuple(Item(filled(line, program)) for lines in program.rulings.values() for line in lines)
    sections = (Section("Players and cards", (table,)), Section("House rulings", rulings, "list"))
    return Sheet(program.name, program.summary, tuple(section for section in sections if section.items))
