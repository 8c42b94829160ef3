"""Each controller's set-up, as luma.oled gives it."""

from functools import cache

from luma.core.const import common
from luma.oled import device


@cache
def setup_commands(controller: str) -> bytes:
    """luma's set-up without its "display off", so that it can be repeated without a blink.

    luma talks to a notebook rather than to the bus. The commands can then be sent again at any
    time, and the exit hook that luma installs cannot reach the panel to blank it.
    """
    notebook = _Notebook()
    getattr(device, controller)(notebook).persist = True
    # What follows the first command only clears the panel and lights it.
    return notebook.commands[0].removeprefix(bytes([common.DISPLAYOFF]))


class _Notebook:
    """A serial interface, as luma knows them."""

    def __init__(self) -> None:
        self.commands: list[bytes] = []

    def command(self, *command: int) -> None:
        self.commands.append(bytes(command))

    def data(self, data: list[int]) -> None:
        pass

    def cleanup(self) -> None:
        pass
