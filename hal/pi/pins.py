"""The one pin factory, which parts on different threads share."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from threading import Lock
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gpiozero import Device, Factory


@contextmanager
def gpio_errors(pin: int) -> Iterator[None]:
    """Turns whatever gpiozero and lgpio raise, which has no common base, into OSError."""
    try:
        yield
    except OSError:
        raise
    except Exception as error:
        raise OSError(f"GPIO {pin}: {error}") from error


class SharedPins:
    """Opens the gpiochip for the first device, and closes it after the last."""

    def __init__(self, open_factory: Callable[[], Factory]) -> None:
        self._open_factory = open_factory
        self._factory: Factory | None = None
        self._devices = 0
        self._lock = Lock()

    def claim(self, kind: str, pin: int, **options: object) -> Device:
        """A gpiozero device, by its class's name.

        Importing gpiozero is a third of the whole start, so it waits until the panel is lit.
        """
        make = getattr(import_module("gpiozero"), kind)
        with self._lock, gpio_errors(pin):
            try:
                if self._factory is None:
                    self._factory = self._open_factory()
                # A busy line must fail here: a device that fails half-made keeps its pin
                # reserved for as long as anyone holds the exception.
                self._factory.pin(pin)
                device = make(pin, pin_factory=self._factory, **options)
                self._devices += 1
            finally:
                self._close_if_unused()
        return device

    def release(self, device: Device) -> None:
        with self._lock:
            with suppress(Exception):
                device.close()
            self._devices -= 1
            self._close_if_unused()

    def _close_if_unused(self) -> None:
        if self._factory is not None and not self._devices:
            with suppress(Exception):
                self._factory.close()
            self._factory = None
