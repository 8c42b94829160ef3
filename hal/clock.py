"""Real time."""

import time
from queue import Empty, SimpleQueue
from typing import TypeVar

T = TypeVar("T")


class MonotonicClock:
    """A Pi has no real-time clock, so its wall time jumps; this one does not."""

    def now(self) -> float:
        return time.monotonic()

    def wait(self, inbox: SimpleQueue[T], until: float | None) -> T | None:
        try:
            return inbox.get(timeout=None if until is None else max(0.0, until - self.now()))
        except Empty:
            return None
