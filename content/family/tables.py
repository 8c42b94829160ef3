"""A table: either one column of text with its details beside it, or a column for each pile."""

from collections.abc import Iterator, Sequence

from content.family.entry import Entry, Found
from content.family.headings import is_called, known_heading_row, likely_heading_row
from content.family.problem import Problem, Refused, excerpt, refusal
from content.family.sheet import Row
from content.family.vocabulary import column_named, fold, in_every_language, is_heading, pile_named

_DETAILS = ("pile", "points", "easy", "picture")
_COLUMNS_LISTED = 12


def table_entries(
    rows: Sequence[Row], chosen: str | None, titled: str | None, column: str | None
) -> Iterator[Found]:
    """`chosen` is the pile asked for, and `titled` the one in the file's or sheet's name."""
    top = known_heading_row(rows, column)
    is_guess = top is None
    if top is None:
        top = likely_heading_row(rows)
    table = _Table(rows, top)
    text = table.column_called(column) if column else table.text_column()
    if text is None:
        sources = table.pile_columns()
        yield from table.unread_columns(sources)
    else:
        sources = {text: chosen or pile_named(table.headings.get(text, "")) or titled}
        if not column:
            yield from table.overshadowed_piles(text)
    if top is not None:
        yield from _rows_left_out(rows[:top], rows[top], is_guess)
    yield from table.entries(sources, warn_of_gaps=text is not None)


def _rows_left_out(above: Sequence[Row], heading: Row, is_guess: bool) -> Iterator[Problem]:
    """A title goes without saying; a row that might have been a card does not."""
    for row in above:
        if len(row.cells) >= len(heading.cells):
            yield Problem("above_headings", {}, row.number)
    if is_guess and not any(map(is_heading, heading.cells.values())):
        text = excerpt(", ".join(heading.cells.values()))
        yield Problem("taken_as_headings", {"text": text}, heading.number)


def _is_total(row: Row) -> bool:
    label, *sums = row.cells.values()
    is_label = fold(label) in map(fold, in_every_language("total"))
    return is_label and bool(sums) and all(fold(cell).isdecimal() for cell in sums)


class _Table:
    def __init__(self, rows: Sequence[Row], top: int | None) -> None:
        self.headings = {} if top is None else rows[top].cells
        self._first = rows[top or 0]
        self._body = rows if top is None else rows[top + 1 :]
        self._filled = {place for row in self._body for place in row.cells}

    def column_called(self, column: str) -> int:
        for place in sorted(self._filled | self.headings.keys()):
            if column == str(place + 1) or is_called(self.headings.get(place, ""), column):
                return place
        raise refusal("no_such_column", column=excerpt(column), columns=self._listed())

    def text_column(self) -> int | None:
        # Beside a column of text, "name" says who wrote the card.
        places = self._places("text") or self._places("name")
        if len(places) > 1:
            raise self._unclear()
        return places[0] if places else None

    def pile_columns(self) -> dict[int, str | None]:
        piles: dict[int, str | None] = {
            place: pile
            for place, heading in self.headings.items()
            if (pile := pile_named(heading)) and not self._holds_pictures(place)
        }
        if not piles:
            raise self._unclear()
        return piles

    def unread_columns(self, read: dict[int, str | None]) -> Iterator[Problem]:
        """Among piles, an unknown heading is most likely a misspelt one."""
        for place in sorted(self._filled - read.keys())[:_COLUMNS_LISTED]:
            if not is_heading(self.headings.get(place, "")):
                yield Problem("unread_column", {"column": self._described(place)})

    def overshadowed_piles(self, text: int) -> Iterator[Problem]:
        """In "Name, I am, Who" the rule picks "Name", which is seldom what was meant."""
        piles = [heading for heading in self.headings.values() if pile_named(heading)]
        if text in self._places("name") and len(piles) > 1:
            yield Problem("only_column", {"column": self._described(text)})

    def entries(self, sources: dict[int, str | None], warn_of_gaps: bool) -> Iterator[Found]:
        details = {
            detail: place
            for detail in _DETAILS
            for place in reversed(self._places(detail))
            if place not in sources
        }
        rows: list[Row] = []
        for row in self._body:
            if row.cells == self.headings:
                continue  # two tables pasted end to end
            if self._spills(row):
                yield Problem("extra_cells", {}, row.number)
            elif row is self._body[-1] and _is_total(row):
                yield Problem("total", {}, row.number)
            elif warn_of_gaps and not sources.keys() & row.cells.keys():
                yield Problem("no_text", {}, row.number)
            else:
                rows.append(row)
        for source, pile in sources.items():
            for row in (row for row in rows if source in row.cells):
                beside = {detail: row.cells.get(place, "") for detail, place in details.items()}
                yield Entry(row.number, row.cells[source], beside.pop("pile", "") or pile, **beside)

    def _spills(self, row: Row) -> bool:
        """A separator inside a text that has no quotes pushes the row past its headings."""
        is_wider = row.width > self._first.width
        return bool(self.headings) and is_wider and max(row.cells) > max(self.headings)

    def _places(self, role: str) -> list[int]:
        return [place for place, heading in self.headings.items() if column_named(heading) == role]

    def _holds_pictures(self, place: int) -> bool:
        """The heading "Picture" names both a pile and the column for a card's emoji."""
        if column_named(self.headings[place]) != "picture":
            return False
        return not any(
            letter.isalpha() for row in self._body for letter in row.cells.get(place, "")
        )

    def _unclear(self) -> Refused:
        return refusal("unclear_column", columns=self._listed())

    def _listed(self) -> str:
        places = sorted(self._filled | self.headings.keys())
        return ", ".join(map(self._described, places[:_COLUMNS_LISTED]))

    def _described(self, place: int) -> str:
        heading = self._first.cells.get(place)
        return f"{place + 1} ({excerpt(heading)})" if heading else str(place + 1)
