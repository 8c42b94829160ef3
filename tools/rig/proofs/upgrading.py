"""Upgrading, and rolling back, a card on which the first release has played."""

import json
import shutil
import tomllib
from collections.abc import Iterator
from pathlib import Path

from device.installer.accounts import FORMER_USER, USER
from tools.rig import imager, moves
from tools.rig.bench import Bench
from tools.rig.box import Box, expect
from tools.rig.host import cached
from tools.rig.packages import download_wheels
from tools.rig.proofs.installing import (
    CLOUD_INIT_IS_OFF,
    await_log,
    expect_login,
    last_stage,
    service_user,
)
from tools.rig.system import export_commit

OLD_RELEASE = "715716d"
LAST_RELEASE = "c9e305c"

_NAMES_FILE, _NAMES = "prénoms.txt", ["Léa", "Hugo"]
_OLD_CARDS = "a grumpy lighthouse\n"
# It installs and imports, but spoils what is stored and then ends before it is ready.
_BROKEN_START = """
def main(arguments):
    for name in ("game.json", "game.json.save-a", "game.json.save-b", "settings.json"):
        (Path("/var/lib/gamebox") / name).write_text("spoilt")
    raise RuntimeError("broken on purpose")
"""


def rollback_and_upgrade(bench: Bench) -> Iterator[str]:
    box = bench.insert(old_box(bench))
    game = json.loads(box.source.with_name("game.json").read_text())
    broken = box.folder / "broken"
    shutil.copytree(bench.source, broken)
    with (broken / "device/cli/run.py").open("a") as file:
        file.write(_BROKEN_START)
    box.machine.card.prepare(broken)
    box.power_on()
    log = await_log(box)
    for words in ("broken on purpose", "the one before is back", "doctor's findings:\nok"):
        expect(words in log, f"the log lacks {words!r}:\n{log}")
    _expect_resumed(box, game)
    box.machine.shut_down()
    yield f"a release that spoils the saves and crashes is rolled back; {OLD_RELEASE} resumes"

    box.machine.card.prepare(bench.source)
    box.source = bench.source
    box.power_on()
    expect(await_log(box).endswith("\nInstalled."), "the upgrade failed")
    _expect_resumed(box, game)
    expect("grumpy lighthouse" in box.machine.shell("gamebox cards list"), "a family card is lost")
    expect(box.machine.shell("ls /opt/gamebox/releases | wc -l") == "1", "an old release is left")
    box.machine.shell(f"! id {FORMER_USER}")
    for _ in range(4):
        moves.make_move(box)
        box.compare()
    box.machine.await_shell(CLOUD_INIT_IS_OFF)
    box.machine.shut_down()
    yield f"this release upgrades it, and plays on in {OLD_RELEASE}'s game, with its family card"


def login_and_accents(bench: Bench) -> Iterator[str]:
    """The last release is the control: the same card must show both faults before its upgrade."""
    box = bench.insert(last_box(bench))
    machine = box.machine
    before = json.loads(box.source.with_name("faults.json").read_text())
    expect(before["user"] == imager.LOGIN and not before["names"], f"no fault to mend: {before}")
    yield f"{LAST_RELEASE} runs as the owner's login, and finds no names in {before['file']}"

    machine.card.prepare(bench.source)
    with machine.card.boot_partition() as drive:
        (drive / "cards" / _NAMES_FILE).write_text("\n".join(_NAMES))
    box.power_on()
    expect(await_log(box).endswith("\nInstalled."), "the upgrade failed")
    expect(service_user(box) == USER, "wrong user")
    expect_login(box)
    machine.shell(f'test -z "$(find /var/lib/gamebox ! -user {USER})"')
    yield f"upgraded, the box runs as {USER}, which owns what is stored; the login is untouched"
    names = json.loads(machine.shell("gamebox cards list --json")).get("names", [])
    expect(sorted(names) == sorted(_NAMES), f"the box has the names {names}")
    yield f"{_NAMES_FILE} gives its names at that very start"


def last_box(bench: Bench) -> str:
    """The name of a kept card: installed by its own `prepare`, with a language chosen."""
    recipe = f"{LAST_RELEASE} {bench.image_recipe} {imager.CLOUD_INIT}"
    cached(bench.cache / LAST_RELEASE, recipe, lambda folder: _make_last_box(bench, folder))
    return LAST_RELEASE


def _make_last_box(bench: Bench, folder: Path) -> None:
    source = bench.box.folder / LAST_RELEASE
    export_commit(LAST_RELEASE, source)
    box = bench.flash(imager.CLOUD_INIT)
    box.source, machine = source, box.machine
    machine.card.prepare(source)
    with machine.card.boot_partition() as drive:
        (drive / _NAMES_FILE).write_text("\n".join(_NAMES))
    box.power_on()
    await_log(box)
    box.await_start()
    box.choose("en")
    file = machine.shell("ls /boot/firmware/pr*noms.txt")
    listing = json.loads(machine.shell(f"gamebox cards check --json '{file}'"))
    faults = {"user": service_user(box), "file": Path(file).name, "names": listing.get("names")}
    print(f"cloud-init's last stage under {LAST_RELEASE}: {last_stage(box)}", flush=True)
    machine.shell("touch /etc/cloud/cloud-init.disabled")  # as it is by the second start at latest
    machine.shut_down()
    bench.keep(LAST_RELEASE)
    (folder / "faults.json").write_text(json.dumps(faults))


def old_box(bench: Bench) -> str:
    """The name of a kept card: installed by its own install.sh, and left in mid-game."""
    recipe = OLD_RELEASE + bench.image_recipe
    cached(bench.cache / OLD_RELEASE, recipe, lambda folder: _make_old_box(bench, folder))
    return OLD_RELEASE


def _make_old_box(bench: Bench, folder: Path) -> None:
    source = bench.box.folder / OLD_RELEASE
    export_commit(OLD_RELEASE, source)
    project = tomllib.loads((source / "pyproject.toml").read_text())
    needs = (*project["build-system"]["requires"], *project["project"]["dependencies"])
    box = bench.flash(imager.cloud_init("pi"))
    box.source = source
    with box.machine.card.boot_partition() as drive:
        shutil.copytree(source, drive / "source")
        download_wheels(drive / "wheels", "3.13", *needs)
    box.power_on()
    box.machine.await_shell(f"test -e {imager.CUSTOMISED}")
    box.machine.shell("cd /boot/firmware && source/install.sh && rm -r source wheels")
    box.restart()
    box.choose("en")
    box.choose("pete")
    # Not compared: this release's set-up shows who starts, which the twin draws for itself.
    while box.reply["game"] is None:
        moves.make_move(box)
    moves.share_the_seed(box)
    for _ in range(5):
        moves.make_move(box)
    box.machine.ask("write", "/tmp/I am.txt", _OLD_CARDS)
    box.machine.shell("gamebox cards add '/tmp/I am.txt'")
    box.machine.shut_down()
    bench.keep(OLD_RELEASE)
    (folder / "game.json").write_text(json.dumps(box.reply["game"]))


def _expect_resumed(box: Box, game: dict[str, object]) -> None:
    box.await_start()
    moves.resume(box)
    box.compare()
    expect(box.reply["game"].items() >= game.items(), "the game is not where it was")
