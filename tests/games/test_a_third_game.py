"""A game that the shell has never heard of gets everything that the other two have."""

import shutil
from dataclasses import dataclass
from typing import ClassVar

from content import words
from device.engine.game import Game
from device.engine.options import Option
from device.engine.pages import Poster
from device.engine.scene import Scene, Step
from device.engine.view import View, keys
from device.games import GAMES
from tests.helpers import undo

WORDS = """
title = "Countdown"
pitch = "Press until none is left"
picture = "🔢"
howto = [{ picture = "👆", title = "Press", text = "And again." }]
presses = { label = "Presses", value = "{value}", hint = "How many." }
"""
PRESSES = Option("presses", "count.presses", ("2", "3"), "2")


@dataclass(frozen=True)
class Counting(Scene):
    left: int

    feats: ClassVar = {}
    decided = is_last = property(lambda self: not self.left)

    def view(self, stage):
        return View("count", self.scores(stage.words), keys(stage.words, yes="continue"))

    def act(self, action, stage):
        return Step(Counting(self.left - 1), undo_to=self)

    def scores(self, words):
        return Poster(title=str(self.left))

    def report(self, now, sand_runs):
        return {"left": self.left}


class Countdown(Game):
    name = "count"
    house_options = feats = ()
    scenes: ClassVar = {"counting": Counting}

    def options(self, kit, words):
        return (PRESSES,)

    def suggest(self, kit):
        return {}

    def start(self, kit):
        return Counting(int(PRESSES.pick(kit.choices)))

    def remember(self, dealt, event, scene):
        return dealt


GAME = Countdown()


def test_set_up_saving_undo_the_ending_and_a_rematch(power_on, tmp_path, monkeypatch, request):
    shutil.copytree(words.folder_of("en"), tmp_path / "en")
    (tmp_path / "en" / "count.toml").write_text(WORDS, "utf-8")
    monkeypatch.setattr(words, "ROOT", tmp_path)
    monkeypatch.setitem(GAMES._modules, "count", __name__)
    request.addfinalizer(words.words_in.cache_clear)

    box = power_on(tmp_path / "state")
    box.choose("count")
    box.do("choose", "continue")
    box.choose("presses", "3", "start")
    box.do("continue", "continue")
    box = power_on(tmp_path / "state")
    box.choose("resume", "resume")
    undo(box)
    assert box.game == {"name": "count", "left": 2}
    box.play_to_the_end()
    assert [box.press("next")["screen"] for _ in range(2)] == ["scores", "count"]
    assert box.press("rematch")["game"]["left"] == 3
