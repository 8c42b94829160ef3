"""Runs in the guest and does what the rig asks, one JSON line each way."""

import base64
import json
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

_PRESS_SECONDS = 0.06
_LINES = next(Path("/sys/devices/platform").glob("gpio-sim.*/gpiochip*"))


def shell(command: str) -> tuple[int, str]:
    return subprocess.getstatusoutput(command)


def press(pin: int) -> float:
    """Ground the pin for as long as a finger would, and say when."""
    pull = _LINES / f"sim_gpio{pin}/pull"
    pull.write_text("pull-down")
    pressed_at = time.monotonic()
    time.sleep(_PRESS_SECONDS)
    pull.write_text("pull-up")
    return pressed_at


def levels(pin: int, seconds: float) -> list[int]:
    """Which of 0 and 1 the pin is seen at."""
    value = _LINES / f"sim_gpio{pin}/value"
    seen = set()
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        seen.add(int(value.read_text()))
        time.sleep(0.001)
    return sorted(seen)


def traffic() -> str:
    return _encoded(Path("/sys/kernel/debug/buses"))


def files(folder: str) -> dict[str, str]:
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): _encoded(path) for path in paths}


def write(path: str, text: str) -> None:
    """In place and without a sync, the way that most programs save."""
    Path(path).write_text(text)


def _encoded(path: Path) -> str:
    return base64.b64encode(path.read_bytes()).decode()


def serve() -> None:
    verbs: dict[str, Callable[..., Any]] = {
        verb.__name__: verb
        for verb in (shell, press, levels, traffic, files, write, time.monotonic)
    }
    with Path("/dev/virtio-ports/rig").open("r+b", buffering=0) as port:
        answer = "ready"
        while True:
            unsent = f"{json.dumps(answer)}\n".encode()
            while unsent:
                unsent = unsent[port.write(unsent) :]
            verb, *arguments = json.loads(port.readline())
            answer = verbs[verb](*arguments)


if __name__ == "__main__":
    serve()
