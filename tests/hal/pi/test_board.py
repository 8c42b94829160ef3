import fcntl
import struct

import pytest

from hal.pi.board import is_raspberry_pi
from hal.pi.gpiochip import header_chip


@pytest.mark.parametrize(
    ("name", "text", "is_pi"),
    [
        ("proc/device-tree/model", "Raspberry Pi 5 Model B Rev 1.0\0", True),
        ("proc/device-tree/model", "Pine64 RockPro64\0", False),
        ("proc/cpuinfo", "Revision : a02082\n", True),
        ("proc/cpuinfo", "CPU revision\t: 4\nRevision\t: 902120\nSerial\t: 0\n", True),
        ("proc/cpuinfo", "Hardware\t: sun8i\nRevision\t: 0000\n", False),
        ("proc/cpuinfo", "vendor_id\t: GenuineIntel\n", False),
    ],
)
def test_a_pi_is_known_by_its_model_or_revision(tmp_path, name, text, is_pi):
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_text(text)
    assert is_raspberry_pi(tmp_path) is is_pi


@pytest.fixture
def devices(tmp_path, monkeypatch):
    """Files that answer the kernel's question with their content as label."""
    monkeypatch.setattr(
        fcntl, "ioctl", lambda chip, *_: struct.pack("32s32sI", b"", chip.read(), 54)
    )
    (tmp_path / "gpiochip0").write_text("gpio-brcmstb@107d508500")
    return tmp_path


@pytest.mark.parametrize("label", ["pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835"])
def test_the_header_is_found_by_label_past_chips_that_will_not_open(devices, label):
    (devices / "gpiochip1").mkdir()
    (devices / "gpiochip14").write_text(label)
    assert header_chip(devices) == 14


def test_with_no_header_the_reason_is_given(devices):
    with pytest.raises(OSError, match="no gpiochip"):
        header_chip(devices)
    (devices / "gpiochip1").mkdir()
    with pytest.raises(IsADirectoryError):
        header_chip(devices)
