"""The unit, as systemd's own tools read it."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from device.service import POWER_OFF_STATUS
from systemd.installer import layout

UNIT = Path(__file__).parents[2] / "systemd/gamebox.service"

needs_systemd = pytest.mark.skipif(
    not shutil.which("systemd-analyze"), reason="systemd-analyze is not installed"
)


def setting(name):
    return " ".join(re.findall(rf"^{name}=(.*)$", UNIT.read_text(), re.MULTILINE))


def analyze(*arguments):
    return subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)


@needs_systemd
def test_systemd_finds_nothing_wrong(tmp_path):
    copy = tmp_path / UNIT.name
    copy.write_text(UNIT.read_text().replace(f"/{layout.CURRENT}/bin/python", sys.executable))
    result = analyze("verify", copy)
    assert result.returncode == 0
    assert UNIT.name not in result.stderr  # a misspelt key is only a warning


@needs_systemd
def test_exposure_is_at_most_2_5():
    result = analyze("security", "--offline=true", "--threshold=25", UNIT)
    assert result.returncode == 0, result.stdout + result.stderr


def test_it_is_watched_and_restarted_for_ever():
    assert setting("Type") == "notify"
    assert setting("WatchdogSec") == "20"
    assert setting("Restart") == "always"
    assert setting("StartLimitIntervalSec") == "0"


def test_it_waits_for_the_boot_partition_but_needs_nothing():
    assert "boot-firmware.mount" in setting("After")
    assert "network" not in setting("After") + setting("Wants")
    assert not setting("Requires") + setting("RequiresMountsFor")


def test_only_switch_off_ends_the_restarts():
    status = str(POWER_OFF_STATUS)
    assert setting("SuccessExitStatus") == setting("RestartPreventExitStatus") == status
    assert f'[ "$$EXIT_STATUS" = {status} ]' in setting("ExecStopPost")
