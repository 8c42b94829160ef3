"""A Pi has no compiler to spare, so every dependency must come as a wheel for it."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

PYPROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())


@pytest.mark.network
@pytest.mark.parametrize(
    ("python", "platform"),
    [("3.11", "aarch64-manylinux_2_36"), ("3.13", "aarch64-manylinux_2_40")],
    ids=["bookworm", "trixie"],
)
def test_the_dependencies_resolve_to_aarch64_wheels(python, platform):
    needs = [*PYPROJECT["build-system"]["requires"], *PYPROJECT["project"]["dependencies"]]
    target = ("--python-version", python, "--python-platform", platform, "--only-binary", ":all:")
    result = subprocess.run(
        [sys.executable, "-m", "uv", "pip", "compile", "-", "--python", sys.executable, *target],
        input="\n".join(needs),
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    assert "luma-oled==" in result.stdout
