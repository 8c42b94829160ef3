"""The QEMU guest: its plug, and the line to the agent inside."""

import json
import os
import select
import subprocess
from pathlib import Path
from typing import Any

from tools.rig.disks import Disks
from tools.rig.host import RigError

_ANSWER_SECONDS = 600  # long enough for the installer under software emulation


def best_accelerator(kernel: Path) -> str:
    """Tried, because inside another virtual machine KVM may open and then hang."""
    try:
        # With no disk, a kernel that runs at all panics within a second or two, and QEMU exits.
        trial = [*_qemu(kernel, "kvm"), "-append", "panic=-1"]
        subprocess.run(trial, capture_output=True, check=True, timeout=8)
    except subprocess.SubprocessError:
        return "tcg"
    return "kvm"


def _qemu(kernel: Path, accelerator: str) -> list[str]:
    return [
        "qemu-system-x86_64",
        *("-accel", accelerator, "-smp", "1", "-m", "512"),
        *("-cpu", "max"),  # lgpio's wheel uses instructions that the default CPU lacks
        *("-nodefaults", "-display", "none", "-nic", "none", "-no-reboot"),
        *("-kernel", str(kernel / "vmlinuz")),
    ]


class Machine:
    def __init__(self, kernel: Path, disks: Disks, console: Path, accelerator: str) -> None:
        self.disks = disks
        self.console = console
        self._command = [
            *_qemu(kernel, accelerator),
            *("-initrd", str(kernel / "initrd"), "-append", "console=ttyS0 quiet panic=-1"),
            *(word for disk in disks for word in ("-drive", f"file={disk},format=raw,if=virtio")),
            *("-chardev", f"file,id=console,path={console},append=on"),
            *("-serial", "chardev:console"),
            *("-chardev", "stdio,id=agent", "-device", "virtio-serial"),
            *("-device", "virtserialport,chardev=agent,name=rig"),
        ]
        self._qemu: subprocess.Popen[bytes] | None = None

    def plug_in(self) -> None:
        self._qemu = subprocess.Popen(self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._answer()

    def pull_plug(self) -> None:
        """Whatever the guest's kernel had not yet sent to its disks is lost."""
        if self._qemu:
            with self._qemu:
                self._qemu.kill()
            self._qemu = None

    def shut_down(self) -> None:
        self.shell("systemctl --no-block poweroff")
        self.wait_until_off()

    def wait_until_off(self) -> None:
        assert self._qemu
        try:
            self._qemu.wait(timeout=90)
        except subprocess.TimeoutExpired:
            raise RigError(f"the guest stayed on; see {self.console}") from None
        self.pull_plug()

    def ask(self, verb: str, *arguments: object) -> Any:
        """Call the function of that name in `guest/overlay/rig/agent.py`."""
        assert self._qemu
        assert self._qemu.stdin
        os.write(self._qemu.stdin.fileno(), f"{json.dumps([verb, *arguments])}\n".encode())
        return self._answer()

    def shell(self, command: str) -> str:
        status, output = self.ask("shell", command)
        if status:
            raise RigError(f"`{command}` exited with {status} in the guest:\n{output}")
        return str(output)

    def now(self) -> float:
        """The guest's monotonic clock, which also stamps presses and bus traffic."""
        return float(self.ask("monotonic"))

    def _answer(self) -> Any:
        assert self._qemu
        assert self._qemu.stdout
        answered, _, _ = select.select([self._qemu.stdout], [], [], _ANSWER_SECONDS)
        line = self._qemu.stdout.readline() if answered else b""
        if not line.endswith(b"\n"):
            raise RigError(f"the guest does not answer; see {self.console}")
        return json.loads(line)
