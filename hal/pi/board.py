"""Which computer this is. Safe to import anywhere, unlike the drivers beside it."""

import re
from pathlib import Path

_NEW_STYLE_REVISION = 1 << 23


def is_raspberry_pi(root: Path = Path("/")) -> bool:
    model = _read(root / "proc/device-tree/model")
    return model.startswith("Raspberry Pi") or processor(root) is not None


def processor(root: Path = Path("/")) -> str | None:
    """A Pi's chip, from its revision code."""
    found = re.search(r"^Revision\s*:\s*([0-9a-f]+)$", _read(root / "proc/cpuinfo"), re.MULTILINE)
    revision = int(found[1], 16) if found else 0
    # Other makers' boards have a Revision line too, but without this bit.
    if not revision & _NEW_STYLE_REVISION:
        return None
    chips = {0: "BCM2835", 1: "BCM2836", 2: "BCM2837", 3: "BCM2711", 4: "BCM2712"}
    return chips.get(revision >> 12 & 0xF)


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="ascii", errors="replace")
    except OSError:
        return ""
