"""What the guest, which has no network, starts with and what its apt and pip can fetch."""

import shutil
import sys
import tomllib
import zipfile
from pathlib import Path

from tools.rig.host import CHECKOUT, bootstrap, cached, run

# No more than Raspberry Pi OS Lite has, so that the installer must bring the rest.
_BASE_PACKAGES = "systemd,systemd-sysv,dbus,udev,kmod,e2fsprogs,passwd,python3"
_FETCHABLE_PACKAGES = "python3-venv"
_ARCHIVE = "srv/apt"
_LGPIO_VERSION = "0.2.2.0"
_LGPIO_CONTROL = f"""\
Package: python3-lgpio
Version: {_LGPIO_VERSION}
Architecture: amd64
Maintainer: the rig
Description: lgpio's own wheel, under the name that Raspberry Pi OS gives it
"""


def build_base_tree(cache: Path) -> Path:
    recipe = f"{_BASE_PACKAGES} {_FETCHABLE_PACKAGES} {_LGPIO_CONTROL}"
    return cached(cache / "base", recipe, _make_base_tree)


def fetch_wheels(cache: Path) -> Path:
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    needs = [*project["build-system"]["requires"], *project["project"]["dependencies"]]
    return cached(cache / "wheels", " ".join(needs), lambda folder: _download(folder, *needs))


def _make_base_tree(tree: Path) -> None:
    fetch = (
        f'mkdir -p "$1/{_ARCHIVE}/partial" && APT_CONFIG=$MMDEBSTRAP_APT_CONFIG apt-get install '
        f'--yes --download-only -o Dir::Cache::Archives="$1/{_ARCHIVE}" {_FETCHABLE_PACKAGES}'
    )
    bootstrap(tree, "--variant=apt", f"--include={_BASE_PACKAGES}", f"--customize-hook={fetch}")
    archive = tree / _ARCHIVE
    _package_lgpio(archive)
    (archive / "Packages").write_text(run("dpkg-scanpackages", ".", cwd=archive))
    (tree / "etc/apt/sources.list").write_text(f"deb [trusted=yes] file:/{_ARCHIVE} ./\n")


def _package_lgpio(archive: Path) -> None:
    """Raspberry Pi OS has this package and Debian does not."""
    package = archive / "python3-lgpio"
    _download(package, f"lgpio=={_LGPIO_VERSION}")
    (wheel,) = package.glob("*.whl")
    with zipfile.ZipFile(wheel) as files:
        files.extractall(package / "usr/lib/python3/dist-packages")
    wheel.unlink()
    (package / "DEBIAN").mkdir()
    (package / "DEBIAN/control").write_text(_LGPIO_CONTROL)
    run("dpkg-deb", "--build", package, archive)
    shutil.rmtree(package)


def _download(folder: Path, *requirements: str) -> None:
    """Wheels for the guest's Python and C library, from the index that pip uses here."""
    platforms = (f"--platform=manylinux_2_{minor}_x86_64" for minor in range(17, 37))
    guest = ("--python-version=3.11", "--platform=manylinux2014_x86_64", *platforms)
    pip = (sys.executable, "-m", "pip")
    run(*pip, "download", "--only-binary=:all:", *guest, "--dest", folder, *requirements)
