"""What a sheet says, piece by piece, and what makes a piece hard to read aloud."""

import re
from dataclasses import replace

from cardnight.dsl.sheet import as_text


def words(sheet):
    return " ".join(as_text(sheet, 10_000).split())


def unworded(program):
    return replace(program, wording={}, rulings={}, notes="")


def items_of(sheet, without=()):
    items = [item for section in sheet.sections if section.title not in without for item in section.items]
    for item in items:
        items += item.items
    return items


def sentences_of(sheet, without=()):
    """The cells of its tables are among them."""
    items = items_of(sheet, without)
    return [text for item in items for text in (*item.sentences, *(cell for row in item.table for cell in row))]


def stumbles(sheet):
    found = []
    for text in sentences_of(sheet):
        signs = {
            "more than 35 words": len(text.split()) > 35,
            "brackets within brackets": re.search(r"\([^)]*\(", text),
            "a sign of the rule file": re.search(r"[_<>=*{}\[\]]|\w\(|[a-z]\.[a-z]", text),
            "a stray stop or comma": re.search(r" [,.:]|[,:][,.:]|^[,.]", text),
            "a word twice": re.search(r"\b([a-z]+) \1\b", text),
            "one of several": re.search(r"(?<![\d.,½-])\b(1|one) (chip|card|point|hand|pile|player|deal)s\b", text),
            "not spoken to you": re.search(r"\b(he|his|him|of yours|of theirs|whose turn it is|such that)\b", text),
        }
        found += [(sign, text) for sign, is_there in signs.items() if is_there]
    whole = (text for item in items_of(sheet) for text in item.sentences)
    return found + [("no sentence", text) for text in whole if not re.fullmatch(r"[“−½\dA-Z(].*[.:?]”?", text)]
