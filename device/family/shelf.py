"""Everything that the family has brought, by the cards folder or by adding a file."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from content.cards import Card
from content.family.repeats import distinct
from device.family.folder import contents_in, is_template, stamps_in, storable
from device.family.holding import Holding, Holdings, Key
from device.family.merge import merge
from device.family.report import Report
from device.family.store import Store
from device.storage.places import cards_folder

_LONGEST_NAME = 255


class Shelf:
    """One thread may change it while others read. With no `state`, nothing is read or kept."""

    def __init__(self, state: Path | None, *, writes: bool = True) -> None:
        self._folder = cards_folder(state) if state else None
        self._store = Store(state / "family" if state else None, writes)
        self._merged: tuple[Holdings, tuple[Card, ...]] = ((), ())

    @property
    def unsaved(self) -> OSError | None:
        """Why the last change is in memory only, if it is."""
        return self._store.unsaved

    def trouble(self) -> str | None:
        """Why the stored cards had to be set aside, if they had. Loads them, to find out."""
        self._store.holdings()
        return self._store.trouble

    def cards(self) -> tuple[Card, ...]:
        holdings, merged = self._store.holdings(), self._merged
        if merged[0] is not holdings:
            cards = tuple(distinct(card for held in holdings for card in held.cards))
            merged = self._merged = holdings, cards
        return merged[1]

    def names(self) -> tuple[str, ...]:
        return self._store.index().names

    def reports(self) -> tuple[Report, ...]:
        return tuple(filter(_is_news, (held.report for held in self._store.holdings())))

    def stale(self) -> bool:
        """Whether `sync` has work to do. Opens no file of the family's, and loads no card."""
        stamps = stamps_in(self._folder) if self._folder else None
        return stamps is not None and stamps != self._store.index().stamps

    def sync(self) -> list[Report]:
        """Reads the folder's changed files, forgets its removed ones, and reports the former."""
        if self._folder is None or (stamps := stamps_in(self._folder)) is None:
            return []
        known = self._store.index().stamps
        if stamps == known:
            return []
        from device.family.examine import examine

        fresh = [
            examine(name, partial(contents_in, self._folder, name))._replace(stamp=stamp)
            for name, stamp in stamps.items()
            if known.get(name) != stamp
        ]
        gone = {(name, True) for name in known.keys() - stamps.keys()}
        return list(filter(_is_news, self._shelve(fresh, gone)))

    def add(
        self, name: str, data: bytes, pile: str | None = None, column: str | int | None = None
    ) -> Report:
        """Takes the place of any file added under that name, unless this one is refused."""
        from device.family.examine import examine

        held = examine(_label(name), lambda: data, pile, None if column is None else str(column))
        return held.report if held.report.refused else self._shelve([held], gone=set())[0]

    def added(self, name: str) -> tuple[tuple[Card, ...], tuple[str, ...]]:
        """The cards and the names held from one added file."""
        for held in self._store.holdings():
            if held.key == (_label(name), False):
                return held.cards, held.names
        return (), ()

    def remove(self, name: str) -> bool:
        """Whether there was such an added file. One in the folder stays until it is deleted."""
        found = any(self.added(name))
        if found:
            self._shelve([], gone={(_label(name), False)})
        return found

    def clear(self) -> None:
        """Forgets everything. What is still in the folder comes back at the next `sync`."""
        self._store.change(lambda _: ((), None))

    def _shelve(self, fresh: Sequence[Holding], gone: set[Key]) -> list[Report]:
        return self._store.change(lambda before: merge(before, fresh, gone))


def _is_news(report: Report) -> bool:
    """A template that nobody has filled in is no fault."""
    blank = report.refused is not None and report.refused.key == "only_examples"
    return not (blank and is_template(report.file))


def _label(name: str) -> str:
    """The last part of whatever a browser or a shell calls the file."""
    return storable(name.replace("\\", "/").rpartition("/")[2][-_LONGEST_NAME:])
