"""Whole games as the presses that played them."""

from collections.abc import Callable, Iterator
from itertools import cycle
from typing import NamedTuple

from device.app import build_loop
from device.engine.loop import Loop, Status
from device.engine.view import View
from device.family.shelf import Shelf
from device.shell.box import Box
from device.shell.session import Session
from hal.mock import MockHardware
from hal.ports import Button, Clock
from tools.player import CHAIN_BREAKS_AT, GUESS_SECONDS

SEED = 1
THINKING = 3.0  # longer than any guard or animation
CARD_SCREENS = ("pete.card", "acttoo.pair")


class Recorded(NamedTuple):
    at: float
    button: Button
    new_card: str  # the text that it brings up, if any
    games_over: int  # before this press


def play(
    loop: Loop[Box], clock: Clock, press: Callable[[Button], None], games: tuple[str, ...]
) -> Iterator[Recorded]:
    """Plays those games in turn for ever, from the home screen, on a virtual clock."""
    seen: list[Status] = []
    loop.observe = lambda status: seen.__setitem__(slice(None), [status])
    loop.settle()
    for games_over, game in enumerate(cycle(games)):
        ended = False
        while not ended:
            miming = any(key.action == "guessed" for key in seen[0].view.keys.values())
            loop.run(until=clock.now() + (GUESS_SECONDS if miming else THINKING))
            view = seen[0].view
            action = _action(view, loop.machine.session, game)
            button = next(button for button, key in view.keys.items() if key.action == action)
            press(button)
            loop.run(until=clock.now())
            after, ended = seen[0].view, view.name.endswith("winner")
            card = getattr(after.page, "text", "") if after.name in CARD_SCREENS else ""
            yield Recorded(clock.now(), button, "" if action == "flip" else card, games_over)


def family_file(cards: int) -> bytes:
    piles = ("say", "iam", "who")
    rows = "".join(f"{piles[number % 3]},our family card {number}\n" for number in range(cards))
    return f"pile,text\n{rows}".encode()


def _action(view: View, session: Session, game: str) -> str:
    offered = [key.action for key in view.keys.values()]
    if view.name == "home" and view.menu and view.menu.selected != game:
        return "next"
    if "done" in offered:
        chain = session.playing.scene.report(0, sand_runs=False)["chain"]
        return "messed_up" if isinstance(chain, list) and len(chain) >= CHAIN_BREAKS_AT else "done"
    onward = ("guessed", "draw", "flip", "roll", "continue", "choose", "back")
    return next(action for action in onward if action in offered)


def record(presses: int, shelf: Shelf | None = None) -> list[Recorded]:
    hardware = MockHardware.new()
    with build_loop(
        hardware.ports(), None, shelf=shelf, language="en", seed=SEED, animate=False
    ) as loop:
        playing = play(loop, hardware.clock, hardware.buttons.press, ("pete", "acttoo"))
        return [next(playing) for _ in range(presses)]
