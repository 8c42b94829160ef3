"""One game in progress, with its own clock and its undo."""

from typing import NamedTuple

from device.engine.scene import Scene, Step

UNDO_DEPTH = 16


class Undone(NamedTuple):
    """The event of an undo."""


class Moment(NamedTuple):
    scene: Scene
    time: float  # play time; going back to it puts the sand back too


class Match(NamedTuple):
    game: str
    seed: int
    present: Moment
    past: tuple[Moment, ...] = ()

    @property
    def scene(self) -> Scene:
        return self.present.scene

    @property
    def time(self) -> float:
        return self.present.time

    def at(self, time: float) -> "Match":
        return self._replace(present=Moment(self.scene, time))

    def after(self, step: Step) -> "Match":
        past = (*self.past, Moment(step.undo_to, self.time)) if step.undo_to else self.past
        return self._replace(present=Moment(step.scene, self.time), past=past[-UNDO_DEPTH:])

    def undone(self) -> "Match":
        return self._replace(present=self.past[-1], past=self.past[:-1])
