"""Stand-ins for the parts that a builder left out."""

from collections.abc import Sequence

from hal.ports import Color, Tone


class _Unfitted:
    def check(self) -> None:
        pass

    def close(self) -> None:
        pass


class NoRing(_Unfitted):
    def __init__(self, count: int) -> None:
        self.count = count  # not 0, so that what draws on a ring needs no special case

    def show(self, colors: Sequence[Color]) -> None:
        pass


class NoBuzzer(_Unfitted):
    def play(self, tones: Sequence[Tone], volume: float) -> None:
        pass
