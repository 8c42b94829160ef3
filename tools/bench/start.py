"""Time and memory from a new process to the home screen."""

import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from device.cli.driven import Drive
from tools.bench.boxes import give_family_cards
from tools.bench.games import SEED
from tools.player import Player

RUNS = 21
IMPORTS_ONLY = """
import gpiozero, luma.oled.device, PIL.Image
print("lit", flush=True)
import os, socket, time
socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])
time.sleep(60)
"""


class Start(NamedTuple):
    seconds: float  # to the first screen's last byte
    ready: float  # to the buttons being open as well
    megabytes: float


def memory_of(pid: int, field: str) -> float:
    found = re.search(rf"{field}:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    assert found
    return int(found[1]) / 1024


def starts() -> dict[str, Start]:
    """Medians, with the runs taking turns so that a busy moment weighs on all alike."""
    with TemporaryDirectory() as folder:
        commands = {"imports": ["-c", IMPORTS_ONLY]}
        for name, family_cards in (("box", 0), ("saved game", 0), ("family", 10_000)):
            state = Path(folder, name)
            state.mkdir()
            give_family_cards(state, family_cards)
            with Drive(state, "en", SEED) as drive:
                if name == "saved game":
                    player = Player(drive)
                    player.send("start pete")
                    player.play_until(lambda: max(player.game["positions"]) > 5)  # noqa: B023
            commands[name] = ["-m", "tools.bench.bare_run", "run", "--state", str(state)]
        runs = [
            [_start(command, Path(folder)) for command in commands.values()] for _ in range(RUNS)
        ]
    return {
        name: Start(*map(median, zip(*each, strict=True)))
        for name, each in zip(commands, zip(*runs, strict=True), strict=True)
    }


def _start(arguments: Sequence[str], folder: Path) -> Start:
    address = folder / "notify"
    address.unlink(missing_ok=True)
    environment = os.environ | {"NOTIFY_SOCKET": str(address)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed box is byte-compiled
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind(str(address))
        manager.settimeout(60)
        began = time.monotonic()
        with subprocess.Popen(
            [sys.executable, *arguments], env=environment, stdout=subprocess.PIPE
        ) as child:
            try:
                assert child.stdout
                child.stdout.readline()
                lit = time.monotonic() - began
                manager.recv(100)
                ready = time.monotonic() - began
                time.sleep(0.3)  # so that what is loaded after the first screen counts too
                return Start(lit, ready, memory_of(child.pid, "VmHWM"))
            finally:
                child.kill()
