"""How the rig plays: it reads the twin, and presses the real buttons."""

import time

from tools.rig.box import Box

_ROUND_LENGTH = 9  # Repeat Pete cards before somebody messes up
_BOARD_SECONDS = 2.5  # the pawns' walk; a press at its very end could count on one side only


def start_game(box: Box, name: str) -> None:
    """From the home screen, with the set-up as offered."""
    box.choose(name)
    if box.reply["screen"] == "offer":
        box.do("continue")
    box.choose("start")
    # The box draws a seed of its own for each game, which the twin can learn only from the save.
    time.sleep(1)
    box.restart()
    resume(box)


def resume(box: Box) -> None:
    """From the home screen, by way of the pause menu, where a saved game waits."""
    for _ in ("home", "pause"):
        box.compare()
        box.choose("resume")


def quit_game(box: Box) -> None:
    box.do("pause")
    box.choose("quit")
    box.choose("quit")


def make_move(box: Box) -> None:
    offered = box.reply["keys"].values()
    if "done" in offered and len(box.reply["game"]["chain"]) >= _ROUND_LENGTH:
        box.do("messed_up")
        return
    if box.reply["screen"] == "pete.board":
        time.sleep(_BOARD_SECONDS)
    moves = ("draw", "done", "flip", "guessed", "choose", "roll", "continue")
    box.do(next(move for move in moves if move in offered))


def play_to_the_winner(box: Box) -> None:
    while "rematch" not in box.reply["keys"].values():
        make_move(box)
        box.compare()
