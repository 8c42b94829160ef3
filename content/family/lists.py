"""A list: one card a line, all of one pile."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from content.cards import Pile
from content.family.entry import Entry, Found
from content.family.headings import is_called
from content.family.problem import Problem, excerpt, refusal
from content.family.sheet import Row
from content.family.tidy import is_bulleted, is_marker
from content.family.vocabulary import column_named, is_heading, pile_named

_TITLE_ROWS = 5


def list_column(rows: Sequence[Row]) -> int | None:
    """The one column in use, not counting one of bullets or numbers to its left."""
    first, *others = sorted({place for row in rows for place in row.cells})
    if not others:
        return first
    if len(others) == 1 and all(is_marker(row.cells[first]) for row in rows if first in row.cells):
        return others[0]
    return None


def list_entries(
    rows: Sequence[Row], place: int, chosen: str | None, titled: str | None, column: str | None
) -> Iterator[Found]:
    """`chosen` is the pile asked for, and `titled` the one in the file's or sheet's name."""
    rows = [row for row in rows if place in row.cells]
    top = _text_heading_under_title(rows, place)
    for row in rows[:top]:
        yield Problem("above_headings", {}, row.number)
    rows = rows[top:]
    number, first = rows[0].number, rows[0].cells[place]
    is_asked_for = column is not None and is_called(first, column)
    if column and not is_asked_for and column != str(place + 1):
        columns = f"{place + 1} ({excerpt(first)})"
        raise refusal("no_such_column", column=excerpt(column), columns=columns)
    pile = chosen or titled
    heading = None if is_bulleted(first) else pile_named(first)
    if heading and pile not in (None, heading) and heading not in (Pile.IAM, Pile.WHO):
        # "son" or "animal" may well be the first card of a list that is already named.
        yield Problem("heading_as_card", {"text": excerpt(first)}, number)
    elif heading or is_asked_for or column_named(first) in ("text", "name"):
        rows = rows[1:]
        if heading and chosen not in (None, heading):
            yield Problem("heading_overruled", {"text": excerpt(first)}, number)
        pile = chosen or heading or titled
    for row in rows:
        text = row.cells[place]
        if row.number > number + 1 and pile_named(text):
            yield Problem("late_heading", {"text": excerpt(text)}, row.number)
        yield Entry(row.number, text, pile)
        number = row.number


def _text_heading_under_title(rows: Sequence[Row], place: int) -> int:
    """Under a title that stands apart, "Text" heads a table of one column. Otherwise 0."""
    if not is_heading(rows[0].cells[place]):
        for index, (above, row) in enumerate(pairwise(rows[: _TITLE_ROWS + 1]), start=1):
            is_note = above.cells[place].startswith("#") or ":" in above.cells[place]
            stands_apart = is_note or row.number > above.number + 1
            if stands_apart and column_named(row.cells[place]) == "text":
                return index
    return 0
