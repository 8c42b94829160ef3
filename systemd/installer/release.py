"""One virtual environment per version, so that the old box works until the new one does."""

import hashlib
import sys
from pathlib import Path, PurePath

from . import layout
from .target import Target, succeeds

_PACKAGED_FOLDERS = ("device", "hal", "content", "systemd")


def build_release(target: Target, checkout: Path) -> PurePath:
    """Build the checkout beside the version in use, unless it is the version in use."""
    release = layout.RELEASES / _fingerprint(checkout)
    python = target / release / "bin/python"
    trial = (python, "-I", "-c", "import device.cli.run, hal.pi.hardware, gpiozero")
    if (target / layout.CURRENT).resolve() == (target / release).resolve() and succeeds(*trial):
        target.note(f"{target / release} is up to date")
        return release
    target.remove(release)
    try:
        # With the system's packages, because lgpio comes from apt.
        target.run(sys.executable, "-m", "venv", "--system-site-packages", target / release)
        # Compiled now: the service may not write here, and would compile at every start.
        options = ("--quiet", "--compile", "--no-cache-dir", "--only-binary=:all:")
        target.run(python, "-I", "-m", "pip", "install", *options, checkout)
        target.run(*trial)
    except BaseException:
        target.remove(release)
        raise
    target.administer("sync")  # the plug may be pulled just after the switch to this release
    return release


def remove_other_releases(target: Target, release: PurePath) -> None:
    for other in (target / layout.RELEASES).glob("*"):
        if other.name != release.name:
            target.remove(layout.RELEASES / other.name)


def _fingerprint(checkout: Path) -> str:
    """Changes with the code, the cards, the dependencies or the system's Python."""
    digest = hashlib.sha256(repr(sys.version_info[:2]).encode())
    packaged = (path for folder in _PACKAGED_FOLDERS for path in (checkout / folder).rglob("*"))
    for path in sorted([checkout / "pyproject.toml", *packaged]):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(bytes(path.relative_to(checkout)) + b"\0" + path.read_bytes())
    return digest.hexdigest()[:12]
