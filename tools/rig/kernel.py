"""Debian's kernel, the three modules that stand in for a Pi's header, and an initrd."""

import shutil
from pathlib import Path

from tools.rig.host import GUEST_FILES, bootstrap, cached, run

_WORKSHOP_PACKAGES = (
    "linux-image-amd64,linux-headers-amd64,linux-source-6.1,busybox-static,kmod,"
    "make,bash,dash,coreutils,findutils,grep,sed,mawk"
)
# Debian does not build gpio-sim, nor the simulated interrupts that it needs.
_BORROWED_SOURCES = ("drivers/gpio/gpio-sim.c", "drivers/gpio/gpiolib.h", "kernel/irq/irq_sim.c")
_BOOT_MODULES = ("virtio_pci", "virtio_blk", "virtio_console", "crc32c_generic", "ext4")
_INIT = """\
#!/busybox sh
/busybox mount -t devtmpfs dev /dev
for module in /modules/*; do /busybox insmod $module; done
/busybox mount -t ext4 -o ro /dev/vda /root
exec /busybox switch_root /root /sbin/init
"""


def build_kernel(cache: Path) -> Path:
    """A folder with `vmlinuz`, `initrd` and `modules`."""
    workshop = cached(cache / "workshop", _WORKSHOP_PACKAGES, _make_workshop)
    recipe = Path(__file__).read_text() + (GUEST_FILES / "buses.c").read_text()
    return cached(cache / "kernel", recipe, lambda folder: _make_kernel(folder, workshop))


def _make_workshop(tree: Path) -> None:
    """The kernel with the very compiler that built it, whichever this computer has."""
    bootstrap(tree, "--variant=extract", f"--include={_WORKSHOP_PACKAGES}")
    (tree / "usr/bin/awk").symlink_to("mawk")  # unpacking runs no package's own scripts
    sources = tree / "rig"
    sources.mkdir()
    members = (f"linux-source-6.1/{name}" for name in _BORROWED_SOURCES)
    archive = tree / "usr/src/linux-source-6.1.tar.xz"
    run("tar", "-xf", archive, "--transform=s,.*/,,", *members, cwd=sources)
    # As a module it needs a licence, and may call only what the kernel exports.
    interrupts = (sources / "irq_sim.c").read_text()
    interrupts = interrupts.replace(
        "handle_simple_irq(irq_to_desc(irqnum))", "generic_handle_irq(irqnum)"
    )
    (sources / "irq_sim.c").write_text(
        f'#include <linux/module.h>\n{interrupts}MODULE_LICENSE("GPL");\n'
    )
    (sources / "Kbuild").write_text("obj-m := irq_sim.o gpio-sim.o buses.o\n")


def _make_kernel(folder: Path, workshop: Path) -> None:
    (modules,) = (workshop / "lib/modules").iterdir()
    version = modules.name
    shutil.copy(GUEST_FILES / "buses.c", workshop / "rig")
    run("chroot", workshop, "make", "-C", f"/usr/src/linux-headers-{version}", "M=/rig", "modules")
    for module in (workshop / "rig").glob("*.ko"):
        shutil.copy(module, modules)
    run("chroot", workshop, "depmod", version)
    shutil.copytree(modules, folder / "modules" / version, symlinks=True)
    shutil.copy(workshop / f"boot/vmlinuz-{version}", folder / "vmlinuz")
    _make_initrd(folder, workshop, version)


def _make_initrd(folder: Path, workshop: Path, version: str) -> None:
    tree = folder / "initrd-tree"
    for name in ("dev", "root", "modules"):
        (tree / name).mkdir(parents=True)
    shutil.copy(workshop / "bin/busybox", tree)
    plan = run("chroot", workshop, "modprobe", "-aS", version, "--show-depends", *_BOOT_MODULES)
    in_order = dict.fromkeys(word for word in plan.split() if word.endswith(".ko"))
    for position, module in enumerate(in_order):
        shutil.copy(workshop / module.lstrip("/"), tree / f"modules/{position:02}.ko")
    (tree / "init").write_text(_INIT)
    (tree / "init").chmod(0o755)
    run("sh", "-c", "find . | cpio --create --format=newc > ../initrd", cwd=tree)
