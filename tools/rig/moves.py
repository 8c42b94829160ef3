"""Moves made on the real buttons. The project's player chooses them, from the twin's replies."""

import time

from tools.player import next_action
from tools.rig.box import Box

_BOARD_SECONDS = 2.5  # the pawns' walk; a press at its very end could count on one side only
_SAVE_SECONDS = 1.0
_CHAIN_BREAKS_AT = 9  # long rounds reach the flag in fewer presses


def go_home(box: Box) -> None:
    while box.reply["screen"] != "home":
        if box.reply["screen"] == "pause":
            box.choose("quit")
            box.choose("quit")
        else:
            offered = box.reply["keys"].values()
            box.do(next(way for way in ("wake", "pause", "back", "continue") if way in offered))


def start_game(box: Box, name: str) -> None:
    """With the set-up as offered."""
    go_home(box)
    box.choose(name)
    while box.reply["game"] is None:
        items = box.reply["menu"]["items"] if box.reply["menu"] else ()
        if "start" in items:
            box.choose("start")
        else:
            make_move(box)
    share_the_seed(box)


def share_the_seed(box: Box) -> None:
    """The box draws a seed of its own for each game, which the twin learns only from the save."""
    time.sleep(_SAVE_SECONDS)
    box.restart()
    resume(box)


def be_in_a_game(box: Box) -> None:
    if "pause" not in box.reply["keys"].values() or box.reply["game"]["winners"] is not None:
        start_game(box, "pete")


def resume(box: Box) -> None:
    """From the home screen, by way of the pause menu, where a saved game waits."""
    while box.reply["screen"] in ("home", "pause"):
        box.choose("resume")


def make_move(box: Box) -> None:
    if box.reply["screen"] == "pete.board":
        time.sleep(_BOARD_SECONDS)
    box.do(next_action(box.reply["keys"].values(), box.reply["game"], _CHAIN_BREAKS_AT))


def play_to_the_winner(box: Box) -> None:
    while "rematch" not in box.reply["keys"].values():
        make_move(box)
        box.compare()
