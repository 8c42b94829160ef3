"""The moments that have a sound and a light. `device.render.cues` says which."""

from enum import StrEnum, auto


class Cue(StrEnum):
    MOVE = auto()
    CHOOSE = auto()
    BACK = auto()
    DRAW = auto()
    DONE = auto()
    MESSED_UP = auto()
    REVERSE = auto()
    SKIP = auto()
    DO2 = auto()
    ROLL = auto()
    FLIP = auto()
    GUESSED = auto()
    SWAP = auto()
    LAST_SECONDS = auto()
    TIME_UP = auto()
    WIN = auto()
    UNDO = auto()
    TROUBLE = auto()
    SCALE = auto()
