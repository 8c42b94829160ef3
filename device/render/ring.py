"""Arcs as the colours of a ring's LEDs."""

import math

from device.engine.lights import Light, blend
from hal.ports import Color

DARK: Color = (0, 0, 0)


def led_colors(light: Light, count: int, brightness: float = 1.0) -> tuple[Color, ...]:
    """An LED that an arc only partly covers is that much dimmer, so motion is smooth."""
    leds = [DARK] * count
    for arc in light:
        color = blend(DARK, arc.color, arc.level * brightness)
        start = arc.start * count
        end = start + arc.length * count
        for led in range(math.floor(start), math.ceil(end)):
            covered = min(end, led + 1) - max(start, led)
            leds[led % count] = color if covered >= 1 else blend(leds[led % count], color, covered)
    return tuple(leds)
