"""Everything that can wake the loop."""

from typing import NamedTuple

from device.family.report import Report
from hal.ports import Button


class Press(NamedTuple):
    button: Button
    at: float  # when it went down, however long it then waited in the queue


class Health(NamedTuple):
    """A part began to work, or ceased to."""

    part: str  # "buttons", "panel", "ring", "buzzer" or "disk"
    error: OSError | None


class FamilyNews(NamedTuple):
    reports: tuple[Report, ...]
    trouble: str | None = None  # why the stored cards were set aside


class Stop(NamedTuple):
    """Save and end; or, given the error that killed another thread, crash with it."""

    error: BaseException | None = None


Input = Press | Health | FamilyNews | Stop
