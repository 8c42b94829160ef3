"""The bytes and the processor time that a game of Act Too takes on the panel's bus."""

import time
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import NamedTuple

from PIL.Image import Image

from device.cli.driven import Drive
from device.outputs import PANEL_CHECK_SECONDS
from hal.config import HardwareConfig
from hal.pi.hardware import pi_hardware
from hal.ports import Frame
from tests.wired import WiredBox
from tools.bench.boxes import stock_panel
from tools.bench.games import SEED
from tools.player import Player

CONTROLLERS = ("ssd1306", "ssd1309", "sh1106")


class Traffic(NamedTuple):
    ours: int
    stock: int
    same_pixels: bool


class Filmed(Player):
    """Keeps the panel's picture at each of its checks."""

    def __init__(self, drive: Drive) -> None:
        super().__init__(drive)
        self.film: list[Image] = []

    def wait(self, seconds: float) -> dict[str, object]:
        for _ in range(max(1, round(seconds / PANEL_CHECK_SECONDS))):
            self.film.append(self.drive.hardware.panel.frame.image)
            super().wait(PANEL_CHECK_SECONDS)
        return self.reply

    def press(self, action: str) -> dict[str, object]:
        if action != "guessed":
            self.wait(3)
        return super().press(action)


def film_a_game() -> list[Image]:
    with Drive(None, "en", SEED) as drive:
        player = Filmed(drive)
        player.send("start acttoo letter=B number=4")
        player.play_to_the_end()
        return player.film


def _config(controller: str) -> HardwareConfig:
    config = HardwareConfig()
    return config._replace(panel=config.panel._replace(controller=controller))


def traffic(film: Sequence[Image], controller: str, readable: bool) -> Traffic:
    """Ours pays for its checks too. Stock luma is sent a picture only when it has changed."""
    ours, stock = WiredBox(_config(controller)), WiredBox(_config(controller))
    ours.i2c.status = "true" if readable else "refused"
    luma = stock_panel(controller, stock.i2c.open(stock.i2c.path))
    stock.i2c.byte_count, same, shown = 0, True, None
    for image in film:
        if image != shown:
            ours.hardware.panel.show(Frame(image, 1.0))
            luma.display(shown := image)
            same &= ours.pixels() == stock.pixels()
        ours.hardware.panel.check()
    ours.close()
    return Traffic(ours.i2c.byte_count, stock.i2c.byte_count, same)


def cpu_per_picture(film: Sequence[Image], controller: str) -> tuple[float, float]:
    """Ours and stock luma's, on a bus that takes no time: the best of 15 passes each."""
    changes = [new for old, new in zip([None, *film], film, strict=False) if new != old]
    bus = SimpleNamespace(transfer=lambda *_: None, close=lambda: None)
    wiring = WiredBox().wiring._replace(open_i2c=lambda _: bus)
    panel = pi_hardware(_config(controller), wiring).panel

    def timed(show: Callable[[Image], None]) -> float:
        started = time.thread_time()
        for image in changes:
            show(image)
        return (time.thread_time() - started) / len(changes)

    shows = (lambda image: panel.show(Frame(image, 1.0)), stock_panel(controller, bus).display)
    # In turns, so that a slow spell of the machine weighs on both alike.
    passes = [[timed(show) for show in shows] for _ in range(15)]
    ours, stock = map(min, zip(*passes, strict=True))
    return ours, stock
