"""Installing and uninstalling, in order. Every step is safe to do again."""

import codecs
import subprocess
from pathlib import Path, PurePath

from . import boot_config, layout
from .release import build_release, remove_other_releases
from .target import Target, succeeds

# lgpio comes from apt because it has no wheel for Python 3.13.
_APT_PACKAGES = ("python3-venv", "python3-lgpio")
_TEMPLATES = {"en": "_template.xlsx", "fr": "_modele.xlsx"}
_USER = "gamebox"


def install(target: Target, checkout: Path) -> str:
    """What needs the network comes first, so that its failure leaves the old box untouched."""
    target.step("Install the system packages")
    _install_packages(target)

    target.step("Build the virtual environment")
    release = build_release(target, checkout)

    target.step("Create the service's user")
    target.write(layout.USERS, (checkout / "systemd/gamebox.sysusers").read_bytes())
    target.administer("systemd-sysusers", target / layout.USERS)

    target.step("Put the hardware settings and the cards folder on the boot partition")
    _furnish_boot_partition(target, checkout, release)

    target.step("Turn on I2C and SPI, and steady the core clock")
    needs_reboot = _configure_buses(target)

    target.step("Enable the service")
    target.write(layout.UNIT, (checkout / "systemd" / layout.UNIT.name).read_bytes())
    target.administer("systemctl", "daemon-reload")
    target.administer("systemctl", "stop", layout.UNIT.name)
    target.link(layout.CURRENT, to=release)
    target.link(layout.COMMAND, to=layout.CURRENT / "bin/gamebox")
    target.link(layout.ENABLED_UNIT, to=layout.UNIT)
    remove_other_releases(target, release)
    target.administer("sync")
    if needs_reboot:
        return "Installed. Run `sudo reboot`: the box then starts at every power-on."
    target.administer("systemctl", "start", "--no-block", layout.UNIT.name)
    return "Installed and starting. If the panel stays dark, run `sudo gamebox doctor`."


def uninstall(target: Target) -> str:
    target.step("Take the box's block out of config.txt")
    if (config := target / layout.BOOT_CONFIG).exists():
        target.write(layout.BOOT_CONFIG, boot_config.without_block(config.read_bytes()))
    target.remove(layout.MODULES)

    target.step("Remove the service")
    if (target / layout.UNIT).exists():
        target.administer("systemctl", "stop", layout.UNIT.name)
    for place in (layout.ENABLED_UNIT, layout.UNIT, layout.COMMAND, layout.HOME, layout.USERS):
        target.remove(place)
    target.administer("systemctl", "daemon-reload")
    if target.is_live and succeeds("id", _USER):
        target.administer("userdel", _USER)
    return (
        "Uninstalled. These are kept for a later install, or for you to delete:\n"
        f"  {target / layout.STATE}: games, settings and records\n"
        f"  {target / layout.CARDS}: your own cards\n"
        f"  {target / layout.HARDWARE_FILE}: the hardware settings\n"
        f"  {target / layout.BOOT_CONFIG_BACKUP}: config.txt before the first install"
    )


def _install_packages(target: Target) -> None:
    if target.is_live and all(map(_is_installed, _APT_PACKAGES)):
        target.note(f"{' and '.join(_APT_PACKAGES)} are there already")
    else:
        target.administer("apt-get", "update")
        target.administer("apt-get", "install", "--yes", "--no-install-recommends", *_APT_PACKAGES)


def _is_installed(package: str) -> bool:
    query = ("dpkg-query", "--show", "--showformat=${db:Status-Status}", package)
    return subprocess.run(query, capture_output=True).stdout == b"installed"


def _furnish_boot_partition(target: Target, checkout: Path, release: PurePath) -> None:
    if not _is_kept(target, layout.HARDWARE_FILE):
        target.write(layout.HARDWARE_FILE, (checkout / "hal/gamebox.toml").read_bytes())
    # With the mark and the line endings that let any Notepad show the French.
    instructions = (checkout / "systemd/cards-readme.txt").read_bytes().replace(b"\n", b"\r\n")
    target.write(layout.CARDS / "_README.txt", codecs.BOM_UTF8 + instructions)
    for language, name in _TEMPLATES.items():
        if not _is_kept(target, layout.CARDS / name):
            gamebox = target / release / "bin/gamebox"
            template = target / layout.CARDS / name
            target.run(gamebox, "cards", "template", template, "--lang", language)


def _is_kept(target: Target, place: PurePath) -> bool:
    """A file that the family may have edited is never replaced."""
    if exists := (target / place).exists():
        target.note(f"keep {target / place}")
    return exists


def _configure_buses(target: Target) -> bool:
    """Says whether config.txt changed, since the firmware reads it only at boot."""
    before = (target / layout.BOOT_CONFIG).read_bytes()
    after = boot_config.with_block(before)
    if not _is_kept(target, layout.BOOT_CONFIG_BACKUP):
        target.write(layout.BOOT_CONFIG_BACKUP, before)
    target.write(layout.BOOT_CONFIG, after)
    target.write(layout.MODULES, b"i2c-dev\n")
    return after != before
