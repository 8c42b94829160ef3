"""A family's file as cards: bytes to sheets, sheets to entries, entries to cards."""

from collections.abc import Iterator
from typing import NamedTuple

from content.cards import Card
from content.family.entry import Entry, Found
from content.family.examples import without_examples
from content.family.formats import sheets_of
from content.family.intake import DEFAULT_PILE, Intake, Panel
from content.family.limits import MOST_CARDS
from content.family.lists import list_column, list_entries
from content.family.problem import Problem, Refused, excerpt, refusal
from content.family.repeats import distinct
from content.family.sheet import Sheet
from content.family.tables import table_entries
from content.family.vocabulary import pile_in_title, pile_named


class Reading(NamedTuple):
    cards: tuple[Card, ...]
    names: tuple[str, ...]
    problems: tuple[Problem, ...]


def read(
    name: str, data: bytes, panel: Panel, pile: str | None = None, column: str | None = None
) -> Reading:
    """Raises `Refused` unless the file gives a card or a name."""
    if pile is not None and not pile_named(pile):
        raise refusal("unknown_pile", text=excerpt(pile))
    sheets, problems = sheets_of(name, data, column)
    found = without_examples(_found_in_all(sheets, name, pile and pile_named(pile), column))
    piles_named = any(_has_pile(item) for items in found.values() for item in items)
    intake = Intake(panel)
    for sheet, items in found.items():
        told: list[Problem] = []
        for item in _with_missing_piles_told(items, piles_named):
            told += intake.take(item) if isinstance(item, Entry) else [item]
        told.sort(key=lambda problem: problem.row or 0)
        problems += [problem._replace(sheet=sheet) for problem in told]
    if not intake.cards and not intake.names:
        # General remarks come first, so the last problem is one that lost a card.
        raise Refused(problems[-1]) if problems else refusal("empty")
    return Reading(tuple(distinct(intake.cards)), tuple(intake.names), tuple(problems))


def _found_in_all(
    sheets: list[Sheet], file: str, pile: str | None, column: str | None
) -> dict[str, list[Found]]:
    """By sheet. Counted before any card is measured, so that too many are refused at once."""
    found: dict[str, list[Found]] = {}
    entries = 0
    for sheet in sheets:
        items = found.setdefault(sheet.name if len(sheets) > 1 else "", [])
        for item in _found_in(sheet, file, pile, column):
            items.append(item)
            entries += isinstance(item, Entry)
            if entries > MOST_CARDS:
                raise refusal("too_many", count=MOST_CARDS)
    return found


def _found_in(sheet: Sheet, file: str, pile: str | None, column: str | None) -> Iterator[Found]:
    titled = pile_in_title(sheet.name) or pile_in_title(file.rpartition(".")[0] or file)
    try:
        if (place := list_column(sheet.rows)) is not None:
            yield from list_entries(sheet.rows, place, pile, titled, column)
        else:
            yield from table_entries(sheet.rows, pile, titled, column)
    except Refused as refused:  # the other sheets may be fine
        yield refused.problem


def _with_missing_piles_told(items: list[Found], piles_named: bool) -> list[Found]:
    """A file that names no pile is a plain word list. In one that does, a gap is a slip."""
    if not any(map(_lacks_pile, items)):
        return items
    if not piles_named:
        return [Problem("no_pile", {"pile": DEFAULT_PILE.value}), *items]
    if not any(map(_has_pile, items)):
        return [Problem("sheet_without_pile", {})]
    return [
        Problem("row_without_pile", {"text": excerpt(item.text)}, item.row)
        if isinstance(item, Entry) and not item.pile
        else item
        for item in items
    ]


def _has_pile(item: Found) -> bool:
    return isinstance(item, Entry) and bool(item.pile)


def _lacks_pile(item: Found) -> bool:
    return isinstance(item, Entry) and not item.pile
