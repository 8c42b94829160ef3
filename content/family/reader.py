"""A family's file as cards: bytes to sheets, sheets to entries, entries to cards."""

from collections.abc import Iterator
from typing import NamedTuple

from content.cards import Card
from content.family.entry import Entry, Found
from content.family.formats import sheets_of
from content.family.intake import DEFAULT_PILE, Intake, Panel
from content.family.limits import MOST_CARDS
from content.family.lists import list_column, list_entries
from content.family.problem import Problem, Refused, excerpt, refusal
from content.family.repeats import distinct
from content.family.sheet import Sheet
from content.family.tables import table_entries
from content.family.tidy import without_example_mark
from content.family.vocabulary import pile_in_title, pile_named

ONLY_EXAMPLES = Problem("only_examples", {})

_Placed = tuple[str, Found]  # with the name of its sheet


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
    found: list[_Placed] = []
    entries = 0
    for sheet in sheets:
        for item in _found_in(sheet, name, pile and pile_named(pile), column):
            found.append((sheet.name if len(sheets) > 1 else "", item))
            entries += isinstance(item, Entry)
            if entries > MOST_CARDS:
                raise refusal("too_many", count=MOST_CARDS)
    intake = Intake(panel)
    causes: list[Problem] = []
    for sheet_name, item in _with_unnamed_piles_told(_without_examples(found)):
        told = intake.take(item) if isinstance(item, Entry) else [item]
        problems += [problem._replace(sheet=sheet_name) for problem in told]
        if told and (isinstance(item, Entry) or item.key in _LOSES_CARDS):
            causes.append(problems[-1])
    if not intake.cards and not intake.names:
        raise Refused(causes[0]) if causes else refusal("empty")
    return Reading(tuple(distinct(intake.cards)), tuple(intake.names), tuple(problems))


_LOSES_CARDS = ("unclear_column", "no_such_column", "unread_column", "extra_cells")


def _found_in(sheet: Sheet, file: str, pile: str | None, column: str | None) -> Iterator[Found]:
    titled = pile_in_title(sheet.name) or pile_in_title(file.rpartition(".")[0] or file)
    try:
        if (place := list_column(sheet.rows)) is not None:
            yield from list_entries(sheet.rows, place, pile, titled, column)
        else:
            yield from table_entries(sheet.rows, pile, titled, column)
    except Refused as refused:  # the other sheets may be fine
        yield refused.problem


def _without_examples(found: list[_Placed]) -> list[_Placed]:
    """Examples left in a template are not the family's. Alone, they show how it reads."""
    own = [(sheet, item) for sheet, item in found if not _is_example(item)]
    if len(own) == len(found) or any(isinstance(item, Entry) for _, item in own):
        return own
    return [("", ONLY_EXAMPLES)] + [
        (sheet, item._replace(text=without_example_mark(item.text)))
        for sheet, item in found
        if isinstance(item, Entry)
    ]


def _is_example(item: Found) -> bool:
    return isinstance(item, Entry) and without_example_mark(item.text) != item.text


def _with_unnamed_piles_told(found: list[_Placed]) -> Iterator[_Placed]:
    """A sheet with no pile is taken with a warning. Beside sheets that have one, it is notes."""
    named = {sheet for sheet, item in found if isinstance(item, Entry) and item.pile}
    told: set[str] = set()
    for sheet, item in found:
        if not isinstance(item, Entry) or item.pile or not named:
            if isinstance(item, Entry) and not item.pile and sheet not in told:
                told.add(sheet)
                yield sheet, Problem("no_pile", {"pile": DEFAULT_PILE.value})
            yield sheet, item
        elif sheet in named:
            yield sheet, Problem("row_without_pile", {"text": excerpt(item.text)}, item.row)
        elif sheet not in told:
            told.add(sheet)
            yield sheet, Problem("sheet_without_pile", {})
