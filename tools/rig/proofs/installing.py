"""The real installer, as root, on the guest's real apt, users and systemd."""

from collections.abc import Iterator

from tools.rig.box import Box, expect
from tools.rig.disks import GUEST_CHECKOUT

_INSTALLER = f"{GUEST_CHECKOUT}/install.sh"
_STORED = "find /var/lib/gamebox /boot/firmware/cards -type f | sort | xargs -d '\\n' sha256sum"


def install(box: Box) -> Iterator[str]:
    machine = box.machine
    machine.plug_in()
    (box.folder / "install.log").write_text(machine.shell(_INSTALLER))
    machine.shut_down()
    box.plug_in()
    box.compare()
    box.photograph("first-start")
    pid = box.service("MainPID")
    expect(machine.shell(f"stat --format=%U /proc/{pid}/task") == "gamebox", "wrong user")
    expect("_lgpio" in machine.shell(f"cat /proc/{pid}/maps"), "lgpio is not loaded")
    yield "after a reboot the unit is ready by itself, as the user gamebox, on lgpio"


def doctor(box: Box) -> Iterator[str]:
    findings = box.machine.shell("gamebox doctor").splitlines()
    yield f"{sum(line.startswith('ok') for line in findings)} checks pass, and none fails"
    box.parts.unplug_panel()
    status, output = box.machine.ask("shell", "gamebox doctor")
    box.parts.plug_panel()
    expect(status and "no panel answers" in output, f"the doctor missed the panel:\n{output}")
    yield "with the panel unplugged, it says so and fails"


def install_again_and_uninstall(box: Box) -> Iterator[str]:
    machine = box.machine
    box.plug_in()
    stored = machine.shell(_STORED)
    machine.shell(_INSTALLER)
    box.await_start()
    box.compare()
    yield "a second run restarts the box"
    machine.shell(f"{_INSTALLER} --uninstall")
    expect(box.service("LoadState") == "not-found", "the unit is still there")
    machine.shell("! id gamebox && test ! -e /opt/gamebox")
    machine.shell("cd /boot/firmware && cmp config.txt config.txt.before-gamebox")
    expect(machine.shell(_STORED) == stored, "stored files changed")
    yield "uninstalling removes unit, user and program, restores config.txt, and keeps the rest"
