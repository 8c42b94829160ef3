"""Every way of switching off: the plug, SIGTERM and the menu."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from tools.rig import moves
from tools.rig.bench import Bench
from tools.rig.box import PINS, Box, expect
from tools.rig.host import RigError

_MAY_LOSE_SECONDS = 2.0
_SAND_MAY_GAIN_SECONDS = 5.0
_PRESSES_BEFORE_CUT = 6
_NAIVE_FILE = "/mnt/presses"
# Seconds from the last press to each cut: around its save, past the limit, and with sand running.
_CUT_DELAYS = {"pete": (0.0, 0.3, 2.1), "acttoo": (0.0, 0.1, 2.1, 11.0)}


class _Moment(NamedTuple):
    pressed_at: float
    position: object


def cuts(bench: Bench) -> Iterator[str]:
    box = bench.playing()
    naive_losses = []
    _await_quiet(box)
    for name, delays in _CUT_DELAYS.items():
        moves.start_game(box, name)
        for delay in delays:
            played = _play(box)
            time.sleep(delay)
            cut_at = box.machine.now()
            box.machine.pull_plug()
            box.twin.wait_until(cut_at)
            finding = _check_recovery(box, played, cut_at)
            naive_kept = int(box.machine.shell(f"cat {_NAIVE_FILE}") or 0)
            naive_losses.append(_oldest_loss(played, naive_kept, cut_at))
            yield (
                f"{name}, cut {cut_at - played[-1].pressed_at:.2f} s after a press: {finding}; "
                f"the naive writer kept {naive_kept}"
            )
    expect(max(naive_losses) > _MAY_LOSE_SECONDS, "the control passed, so these cuts prove nothing")
    box.do("pause")
    box.choose("undo")
    expect([event["type"] for event in box.reply["events"]] == ["undone"], "nothing was undone")
    box.compare()
    yield "undo still works after the last cut"


def sigterm(bench: Bench) -> Iterator[str]:
    box = bench.playing()
    moves.be_in_a_game(box)
    moves.make_move(box)  # so that the buzzer has a tune to be cut off in
    position = _position(box)
    box.machine.shell("systemctl stop gamebox")
    expect(box.service("Result") == "success", "it did not exit cleanly")
    box.parts.listen()
    expect(box.parts.pixels().getbbox() is None, "the panel is lit")
    _expect_dark_ring(box)
    expect(box.machine.ask("levels", PINS["buzzer.pin"], 0.5) == [0], "the buzzer's pin is high")
    box.restart()
    moves.resume(box)
    expect(_position(box) == position, "the last press was not saved")
    yield "panel and ring go dark, the buzzer's pin is low, and the last press is saved"


def switch_off(bench: Bench) -> Iterator[str]:
    box = bench.playing()
    moves.be_in_a_game(box)
    box.do("pause")
    box.choose("off")
    box.do("next")
    box.compare()
    question = box.parts.pixels().tobytes()
    box.do("choose")
    chosen_at = time.monotonic()
    with suppress(RigError):  # the agent goes down with the guest
        while time.monotonic() < chosen_at + 120:
            box.parts.listen()
            time.sleep(0.05)
    box.machine.wait_until_off()
    seconds = time.monotonic() - chosen_at
    last_line = box.machine.console.read_text(errors="replace").splitlines()[-1]
    expect("Power down" in last_line, f"the kernel's last words were {last_line!r}")
    box.photograph("switched-off")
    goodbye = box.parts.pixels()
    expect(goodbye.getbbox() and goodbye.tobytes() != question, "the panel says no goodbye")
    _expect_dark_ring(box)
    yield f"the guest is off in {seconds:.0f} s, with the ring dark and a last message on the panel"


def _await_quiet(box: Box) -> None:
    """Waits for the system's start to end. Until then, a save can take over 2 s in the guest."""
    box.machine.ask("shell", "systemctl is-system-running --wait")
    box.machine.shell("mountpoint /mnt")  # the naive writer's disk


def _play(box: Box) -> list[_Moment]:
    """The position before any press and after each, which a naive writer also counts on disk."""
    box.machine.shell(f"echo 0 > {_NAIVE_FILE} && sync {_NAIVE_FILE}")
    played = [_Moment(0, _position(box))]
    while len(played) <= _PRESSES_BEFORE_CUT or not _ends_distinctly(played):
        box.compare()
        moves.make_move(box)
        box.machine.ask("write", _NAIVE_FILE, str(len(played)))
        played.append(_Moment(box.pressed_at, _position(box)))
    return played


def _ends_distinctly(played: list[_Moment]) -> bool:
    """Whether the presses that a cut may lose can be told from earlier ones."""
    positions = [moment.position for moment in played]
    return all(positions.count(position) == 1 for position in positions[-3:])


def _check_recovery(box: Box, played: list[_Moment], cut_at: float) -> str:
    sand_at_cut = box.reply["game"].get("sand")
    box.plug_in()
    _await_quiet(box)
    moves.resume(box)
    positions = [moment.position for moment in played]
    expect(_position(box) in positions, "the game is at a position that was never played")
    kept = positions.index(_position(box))  # the earliest, where two look alike
    loss = _oldest_loss(played, kept, cut_at)
    complaint = f"a press from {loss:.1f} s before the cut was lost; it kept {kept} of {played}"
    expect(loss <= _MAY_LOSE_SECONDS, complaint)
    finding = f"kept {kept} of {len(played) - 1} presses"
    if sand_at_cut is None:
        return finding
    gain = box.reply["game"]["sand"] - sand_at_cut
    expect(abs(gain) <= _SAND_MAY_GAIN_SECONDS, f"the sand is out by {gain:.1f} s")
    return f"{finding}, sand {gain:+.1f} s"


def _position(box: Box) -> object:
    """All that a press changes, and nothing that time alone does."""
    game = {key: value for key, value in box.reply["game"].items() if key != "sand"}
    return game, set(box.reply["keys"].values()) - {"peek"}  # a card hides by itself


def _oldest_loss(played: list[_Moment], kept: int, cut_at: float) -> float:
    """How long before the cut the first lost press was made."""
    lost = played[kept + 1 :]
    return cut_at - lost[0].pressed_at if lost else 0


def _expect_dark_ring(box: Box) -> None:
    colors = box.parts.colors()
    expect(colors and not any(map(any, colors)), "the ring is lit")
