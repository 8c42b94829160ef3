"""The sections of the hardware file. The defaults are the build in docs/build.md."""

from typing import NamedTuple


class ButtonsConfig(NamedTuple):
    left: int = 16
    no: int = 6
    yes: int = 5
    right: int = 26


class BuzzerConfig(NamedTuple):
    fitted: bool = True
    pin: int = 12


class PanelConfig(NamedTuple):
    controller: str = "ssd1309"
    bus: int = 1
    address: int = 0x3C
    rotation: int = 0
    reset_pin: int | None = 25


class RingConfig(NamedTuple):
    fitted: bool = True
    leds: int = 24
    first_led: int = 0  # the one at the top, counted along the chain
    direction: str = "clockwise"
    color_order: str = "grb"
    brightness_percent: int = 25


class HardwareConfig(NamedTuple):
    buttons: ButtonsConfig = ButtonsConfig()
    buzzer: BuzzerConfig = BuzzerConfig()
    panel: PanelConfig = PanelConfig()
    ring: RingConfig = RingConfig()

    def pins(self) -> dict[str, int]:
        """The GPIO numbers in use, by dotted key."""
        pins = {f"buttons.{name}": pin for name, pin in self.buttons._asdict().items()}
        if self.buzzer.fitted:
            pins["buzzer.pin"] = self.buzzer.pin
        if self.panel.reset_pin is not None:
            pins["panel.reset_pin"] = self.panel.reset_pin
        return pins
