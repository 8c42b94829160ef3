"""The folder into which a family drops its files."""

import os
from contextlib import suppress
from pathlib import Path
from stat import S_ISDIR, S_ISREG

from content.family.limits import MOST_BYTES
from content.family.problem import refusal

# Size, time of change and mode. FAT makes up inode numbers anew at each mount.
Stamp = tuple[int, ...]

_HIDDEN_PREFIXES = (".", "~$", "_")  # "_" is for the installer's instructions
_HIDDEN_SUFFIXES = ("~", ".tmp", ".bak", ".crdownload", ".part")
_HIDDEN_NAMES = ("thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "$recycle.bin")


def stamps_in(folder: Path) -> dict[str, Stamp] | None:
    """Each visible file's stamp, with none opened. None if the folder cannot be seen just now."""
    try:
        with os.scandir(folder) as entries:
            visible = sorted(entry.name for entry in entries if not _is_hidden(entry.name))
    except FileNotFoundError:
        return {} if _is_mounted(folder.parent) else None
    except OSError:
        return None
    stamps: dict[str, Stamp] = {}
    for name in visible:
        with suppress(OSError):  # gone since the listing, or a link to nothing
            status = (folder / name).stat()
            if S_ISREG(status.st_mode) or S_ISDIR(status.st_mode):  # opening a pipe would hang
                stamps[storable(name)] = (status.st_size, status.st_mtime_ns, status.st_mode)
    return stamps


def storable(name: str) -> str:
    """A name in another encoding reaches Python as surrogates, which UTF-8 cannot hold."""
    return name.encode(errors="backslashreplace").decode()


def contents_in(folder: Path, name: str) -> bytes:
    """The contents of the file that `stamps_in` lists as `name`."""
    paths = (path for path in folder.iterdir() if storable(path.name) == name)
    return contents(next(paths, folder / name))


def contents(path: Path) -> bytes:
    """No more of the file than it takes to see that it is too big."""
    try:
        if path.is_dir():
            raise refusal("folder")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise refusal("not_found") from None
    except OSError as error:
        raise refusal("unreadable", reason=error.strerror or "") from None


def is_template(name: str) -> bool:
    """The installer's own workbooks, into which a family may well type its cards."""
    return name.startswith("_") and name.lower().endswith(".xlsx")


def _is_hidden(name: str) -> bool:
    name = name.lower()
    return not is_template(name) and (
        name.startswith(_HIDDEN_PREFIXES)
        or name.endswith(_HIDDEN_SUFFIXES)
        or name in _HIDDEN_NAMES
    )


def _is_mounted(partition: Path) -> bool:
    """An empty mount point tells a partition that is late from a folder that was deleted."""
    try:
        return any(partition.iterdir())
    except OSError:
        return False
