"""Each cue's tones, and the light that tells the same to those who cannot hear it."""

from collections.abc import Callable
from typing import NamedTuple

from device.engine import lights
from device.engine.cues import Cue
from device.engine.lights import AMBER, GREEN, RED, WHITE, Arc, Light
from hal.ports import Color, Tone

_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def _tune(score: str) -> tuple[Tone, ...]:
    """From notes such as `F#5:80`, with their lengths in milliseconds; `-` is a rest."""
    notes = (note.split(":") for note in score.split())
    return tuple(Tone(_hertz(name), int(length) / 1000) for name, length in notes)


def _hertz(name: str) -> float:
    if name == "-":
        return 0
    semitones = _SEMITONES[name[0]] + name.count("#") + 12 * (int(name[-1]) - 4)
    return round(440 * 2 ** (semitones / 12))


class Flash(NamedTuple):
    """Arcs that are laid over the view's own for a moment."""

    seconds: float
    at: Callable[[float], Light]  # given how far along it is, from 0 to 1


def _lap(color: Color) -> Flash:
    """One spark, once round: small, because sand may be running beneath it."""
    return Flash(0.5, lambda done: (Arc(done * 11 / 12, 1 / 12, color),))


def _closing(color: Color) -> Flash:
    """The whole ring, shrinking to the near side."""
    return Flash(0.8, lambda done: (Arc(done / 2, 1 - done, color),))


def _spokes(count: int, color: Color, turns: float = 0.0) -> Flash:
    return Flash(0.9, lambda done: lights.spokes(count, color, done * turns))


_GLINT = Flash(0.35, lambda _: (Arc(0, 1 / 24, WHITE, 0.6),))


class Signal(NamedTuple):
    tones: tuple[Tone, ...]
    flash: Flash | None = None  # None where the scene's own light is the match


SIGNALS = {
    Cue.MOVE: Signal(_tune("E6:15"), _GLINT),
    Cue.CHOOSE: Signal(_tune("A6:30"), _GLINT),
    Cue.BACK: Signal(_tune("A5:30"), _GLINT),
    Cue.DRAW: Signal(_tune("D6:20 -:15 A6:20"), _GLINT),
    Cue.DONE: Signal(_tune("G5:60 C6:110"), _lap(GREEN)),
    Cue.GUESSED: Signal(_tune("E6:55 G6:55 C7:130"), _lap(GREEN)),
    Cue.MESSED_UP: Signal(_tune("G4:140 -:25 F#4:140 -:25 F4:140 -:25 E4:380"), _closing(RED)),
    Cue.REVERSE: Signal(_tune("C6:50 E6:50 G6:50 C7:70 G6:50 E6:50 C6:110")),  # it spins
    Cue.SKIP: Signal(_tune("G5:50 -:70 G6:50 -:70 G5:90"), _spokes(1, WHITE, 1 / 2)),
    Cue.DO2: Signal(_tune("C6:60 F6:90 -:90 C6:60 F6:90"), _spokes(2, WHITE)),
    Cue.ROLL: Signal(_tune("D5:20 -:60 G5:20 -:80 E5:20 -:110 A5:20 -:140 F5:20 -:190 C6:120")),
    Cue.FLIP: Signal(_tune("C5:40 E5:40 G5:40 C6:40 E6:90"), _lap(WHITE)),
    Cue.SWAP: Signal(_tune("A6:45 E6:45 A6:45"), _lap(AMBER)),
    Cue.LAST_SECONDS: Signal(_tune("B6:45")),  # the sand throbs
    Cue.TIME_UP: Signal(_tune("A#4:250 -:50 A#4:250 -:50 A#4:600"), _spokes(12, RED)),
    Cue.WIN: Signal(_tune("C5:110 E5:110 G5:110 C6:220 -:40 G5:110 C6:110 E6:450")),
    Cue.UNDO: Signal(_tune("G6:45 E6:45 C6:80"), _spokes(1, AMBER, -1)),
    Cue.TROUBLE: Signal(_tune("E5:120 -:60 A#4:200"), _spokes(3, AMBER)),
    Cue.SCALE: Signal(_tune(" ".join(f"{note}5:220" for note in "CDEFGAB") + " C6:400")),
}
