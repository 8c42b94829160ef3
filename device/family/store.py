"""The holdings in memory: loaded when asked for, and again when another process saves."""

import threading
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TypeVar

from device.family.disk import Disk
from device.family.folder import Stamp
from device.family.holding import Holdings, Index, index_of

T = TypeVar("T")


class Store:
    """Whatever the disk does, it answers from memory. Readers never wait for a write."""

    def __init__(self, folder: Path | None, writes: bool) -> None:
        self.unsaved: OSError | None = None
        self.trouble: str | None = None
        self._disk = Disk(folder) if folder else None
        self._writes = writes
        self._edition: Stamp | None = None  # of the file that the next two stand for
        self._holdings: Holdings | None = None
        self._index: Index | None = None
        self._memory = threading.Lock()
        self._changing = threading.Lock()

    def holdings(self) -> Holdings:
        with self._memory:
            self._forget_if_replaced()
            return self._loaded()

    def index(self) -> Index:
        with self._memory:
            self._forget_if_replaced()
            if self._index is None and self._disk:
                self._index = self._disk.index()
            if self._index is None:
                self._index = index_of(self._loaded())
            return self._index

    def change(self, edit: Callable[[Holdings], tuple[Holdings, T]]) -> T:
        """`edit` gives the next holdings, and a result for the caller."""
        with self._changing, self._disk.locked() if self._disk and self._writes else nullcontext():
            with self._memory:
                self._forget_if_replaced(even_while_changing=True)
                before = self._loaded()
            after, result = edit(before)
            if after == before and not self.unsaved:
                return result
            with self._memory:
                self._holdings, self._index = after, index_of(after)
            if self._disk and self._writes:
                try:
                    self._disk.save(after)
                    self.unsaved = None
                except OSError as error:
                    self.unsaved = error
                self._edition = self._disk.edition()
            return result

    def _forget_if_replaced(self, even_while_changing: bool = False) -> None:
        if self._changing.locked() and not even_while_changing:
            return  # the file is changing because this process is saving it
        if self._disk and (edition := self._disk.edition()) != self._edition:
            self._edition, self._holdings, self._index = edition, None, None

    def _loaded(self) -> Holdings:
        if self._holdings is None:
            holdings, trouble = self._disk.holdings() if self._disk else (None, None)
            self._holdings, self.trouble = holdings or (), trouble or self.trouble
            self._index = index_of(self._holdings)  # the stored one may outlive damaged cards
        return self._holdings
