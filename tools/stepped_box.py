"""The simulated box on a virtual clock, moved on step by step by whoever drives its page."""

from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue

from device.cli.sim import page_words, simulated_box
from device.engine.loop import Status
from hal.mock import MockButtons, VirtualClock
from hal.ports import Button
from hal.web.door import Door
from hal.web.simulator import Simulator

PATIENCE = 20.0


class SteppedBox(ExitStack):
    status: Status

    def __init__(self, state: Path, language: str | None = None, seed: int = 1) -> None:
        super().__init__()
        self._clock = VirtualClock()
        simulator, door = Simulator(page_words, self._clock), Door.private(0)
        self.link = door.link
        self.hardware = simulator.hardware
        # The page's presses wait here, so that each reaches the loop at a known step.
        self._presses = SimpleQueue[Button]()
        self.hardware.buttons.listen(self._presses.put)
        self._buttons = MockButtons()
        simulator.hardware = self.hardware._replace(buttons=self._buttons)
        self._loop = self.enter_context(simulated_box(simulator, door, state, language, seed))
        self._loop.observe = self._note
        self.enter_context(self._loop).settle()

    def next_press(self) -> Button:
        """Waits for a page to press a button, which the box does not yet know of."""
        return self._presses.get(timeout=PATIENCE)

    def press(self, button: Button) -> None:
        self._buttons.press(button)
        self._loop.settle()

    def wait(self, seconds: float) -> None:
        """In one jump: all that falls due happens, but only the outcome is drawn."""
        self._clock.wait(SimpleQueue[None](), self._clock.now() + seconds)
        self._loop.settle()

    def _note(self, status: Status) -> None:
        self.status = status
