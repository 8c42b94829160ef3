"""The headings and pile names that a file may use, in all of the box's languages at once."""

import re
import unicodedata
from functools import cache
from typing import Any

from content.words import languages, words_in

NAMES = "names"  # named like a pile, but holds the players' names
_LONGEST_HEADING = 60
_NAME_PARTS = re.compile(r"[-–_.,()\[\]]")


def fold(text: str) -> str:
    """Only the bare letters and digits: "Je suis…" and "JE_SUIS" are one heading."""
    letters = unicodedata.normalize("NFKD", text[:_LONGEST_HEADING].casefold())
    return "".join(filter(str.isalnum, letters))


def pile_named(text: str) -> str | None:
    """A `Pile`'s value, or `NAMES`."""
    return _meanings("piles").get(fold(text))


def column_named(text: str) -> str | None:
    """One of text, name, pile, points, easy and picture."""
    return _meanings("columns").get(fold(text))


def answer(text: str) -> str | None:
    """Either yes or no."""
    return "yes" if text in ("✓", "✔", "✅") else _meanings("answers").get(fold(text))


def is_heading(text: str) -> bool:
    return bool(pile_named(text) or column_named(text))


def pile_in_title(title: str) -> str | None:
    """The pile that "je suis 2" or "xmas-animals" names. "Doctor Who" names none."""
    parts = _NAME_PARTS.split(re.sub(r"\d", "", title))
    runs = ("".join(parts[start : start + n]) for start in range(len(parts)) for n in (1, 2, 3))
    piles = set(filter(None, map(pile_named, runs)))
    return piles.pop() if len(piles) == 1 else None


def in_every_language(key: str) -> list[Any]:
    return [words_in(language).raw(f"family.{key}") for language in languages()]


@cache
def _meanings(table: str) -> dict[str, str]:
    return {
        fold(spelling): meaning
        for meanings in in_every_language(table)
        for meaning, spellings in meanings.items()
        for spelling in spellings
    }
