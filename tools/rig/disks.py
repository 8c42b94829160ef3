"""Fresh disks for one run: a system on which the box is not installed yet."""

import shutil
from pathlib import Path
from typing import NamedTuple

from tools.rig.host import CHECKOUT, GUEST_FILES, run

GUEST_CHECKOUT = "/home/pi/gamebox"


class Disks(NamedTuple):
    """In the order of the guest's fstab."""

    system: Path
    boot: Path
    control: Path  # the naive writer's own, so that the box's syncs do not save its data too


def make_disks(folder: Path, source: Path, base_tree: Path, kernel: Path, wheels: Path) -> Disks:
    tree = folder / "tree"
    run("cp", "--archive", base_tree, tree)
    shutil.copytree(GUEST_FILES / "overlay", tree, dirs_exist_ok=True)
    shutil.copytree(kernel / "modules", tree / "usr/lib/modules", symlinks=True, dirs_exist_ok=True)
    shutil.copytree(wheels, tree / "srv/wheels")
    shutil.copytree(source, tree / GUEST_CHECKOUT.lstrip("/"))
    run("chroot", tree, "systemd-sysusers")
    run("chroot", tree, "systemctl", "--root=/", "enable", "rig.service")

    disks = Disks(folder / "system.img", folder / "boot.img", folder / "control.img")
    run("mke2fs", "-t", "ext4", "-d", tree, disks.system, "2G")
    run("mke2fs", "-t", "ext4", disks.control, "16M")
    run("mkfs.vfat", "-C", "-F", "32", disks.boot, "65536")
    drop_on_boot_partition(disks, tree / "boot/firmware/config.txt", "/")
    shutil.rmtree(tree)
    return disks


def drop_on_boot_partition(disks: Disks, file: Path, folder: str) -> None:
    """As from another computer, so only while the guest is off."""
    run("mcopy", "-o", "-i", disks.boot, file, f"::{folder}")


def freeze_checkout(copy: Path) -> Path:
    """The files as they are now, committed or not, so that guest and twin run the same code."""
    listing = run(
        "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT
    )
    for name in listing.split("\0"):
        if (CHECKOUT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, copy / name)
    return copy
