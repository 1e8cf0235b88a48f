"""Opens a telling of a program, with the phrases of this package."""

from ...typed.program import Program
from ..voice import Book
from .clauses import clause
from .nouns import noun


def open_book(program: Program, *beside: Program) -> Book:
    return Book(program, noun, clause, beside)
