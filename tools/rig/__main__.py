"""`python -m tools.rig`: builds the guest, then runs every proof in turn."""

import argparse
import sys
import time
from pathlib import Path

from tools.rig.box import Box
from tools.rig.disks import freeze_checkout, make_disks
from tools.rig.host import CHECKOUT, RigError, check_host, emptied
from tools.rig.kernel import build_kernel
from tools.rig.machine import Machine, best_accelerator
from tools.rig.packages import build_base_tree, fetch_wheels
from tools.rig.proofs import faults, games, installing, power

PROOFS = (
    installing.install,
    games.first_start,
    games.repeat_pete,
    games.act_too,
    faults.unplugged_panel,
    faults.hung_loop,
    power.cuts,
    power.sigterm,
    faults.bad_boot_partition,
    games.family_spreadsheet,
    installing.doctor,
    power.switch_off,
    installing.install_again_and_uninstall,
)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.rig", description=__doc__)
    parser.add_argument(
        "--folder", type=Path, default=CHECKOUT / "build/rig", help="for the cache and the logs"
    )
    started_at = time.monotonic()
    try:
        check_host()
        _prove(_build(parser.parse_args().folder.resolve()))
    except RigError as error:
        print(f"FAILED: {error}", file=sys.stderr)
        return 1
    print(f"All proofs hold, in {(time.monotonic() - started_at) / 60:.0f} minutes.")
    return 0


def _build(cache: Path) -> Box:
    kernel = build_kernel(cache)
    folder = emptied(cache / "last-run")
    source = freeze_checkout(folder / "source")
    disks = make_disks(folder, source, build_base_tree(cache), kernel, fetch_wheels(cache))
    accelerator = best_accelerator(kernel)
    print(f"Booting with {accelerator}; logs and pictures go to {folder}", flush=True)
    return Box(Machine(kernel, disks, folder / "console.log", accelerator), source, folder)


def _prove(box: Box) -> None:
    try:
        for proof in PROOFS:
            print(proof.__name__.replace("_", " "), flush=True)
            for finding in proof(box):
                print(f"    {finding}", flush=True)
    finally:
        box.machine.pull_plug()
        box.twin.close()
    print(f"Panel and ring matched the twin at all {box.comparisons} comparisons.")


sys.exit(main())
