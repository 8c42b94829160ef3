"""Carries the box's outputs to every open page, and waits for none of them."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager

News = dict[str, object]  # by topic: "frame", "ring", "sound"…


class Mailbox:
    """One page's unsent news. The newest of each topic wins, so a slow page only skips ahead."""

    def __init__(self) -> None:
        self._event_loop = asyncio.get_running_loop()
        self._unsent: News = {}
        self._filled = asyncio.Event()

    def put(self, news: News) -> None:
        """May be called from any thread."""
        self._event_loop.call_soon_threadsafe(self._merge, news)

    async def take(self) -> News:
        await self._filled.wait()
        self._filled.clear()
        news, self._unsent = self._unsent, {}
        return news

    def _merge(self, news: News) -> None:
        self._unsent |= news
        self._filled.set()


class Audience:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._showing: News = {}
        self._mailboxes: set[Mailbox] = set()

    def show(self, **news: object) -> None:
        """For the pages that are open, and for any that opens later."""
        with self._lock:
            self._showing |= news
            self._deliver(news)

    def tell(self, **news: object) -> None:
        """Only for the pages that are open."""
        with self._lock:
            self._deliver(news)

    @contextmanager
    def joined(self) -> Iterator[Mailbox]:
        """A mailbox for one more page, starting with all that is showing."""
        mailbox = Mailbox()
        with self._lock:
            mailbox.put(dict(self._showing))
            self._mailboxes.add(mailbox)
        try:
            yield mailbox
        finally:
            with self._lock:
                self._mailboxes.remove(mailbox)

    def _deliver(self, news: News) -> None:
        for mailbox in self._mailboxes:
            mailbox.put(news)
