"""Mistakes that are not in any one line: what sound rules, taken together, cannot or should not do."""

from ..diagnostics.report import Report
from ..typed.program import Program
from .deck_size import check_dealing
from .leaks import check_leaks
from .poker_deck import check_poker_deck
from .prose import check_prose
from .termination import check_endings
from .unread import check_unread


def check_sense(program: Program, report: Report) -> None:
    """For a program that may have other errors: what they have left out of it causes no message here."""
    check_dealing(program, report)
    check_leaks(program, report)
    if not report.errors:
        check_endings(program, report)
        check_unread(program, report)
        check_poker_deck(program, report)
        check_prose(program, report)
