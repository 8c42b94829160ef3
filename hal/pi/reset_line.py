"""The panel's reset pin. Some modules stay dark after power-on until it is pulsed."""

from __future__ import annotations

import time
from contextlib import suppress
from typing import TYPE_CHECKING

from hal.pi.pins import SharedPins, gpio_errors

if TYPE_CHECKING:
    from gpiozero import OutputDevice

_PULSE_SECONDS = 0.001  # the controllers ask for microseconds


class ResetLine:
    def __init__(self, pin: int | None, pins: SharedPins) -> None:
        self._pin = pin
        self._pins = pins
        self._output: OutputDevice | None = None

    def pulse(self) -> None:
        if self._pin is None:
            return
        # Most modules do without, and the panel is where a GPIO fault has to be shown.
        with suppress(OSError), gpio_errors(self._pin):
            if self._output is None:
                self._output = self._pins.claim("OutputDevice", self._pin, initial_value=True)
            for level in (False, True):
                self._output.value = level
                time.sleep(_PULSE_SECONDS)

    def close(self) -> None:
        if self._output is not None:
            self._pins.release(self._output)
            self._output = None
