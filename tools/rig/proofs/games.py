"""Whole games, through the pins."""

import shutil
import time
from collections.abc import Iterator

import xlsxwriter

from tools.rig import player
from tools.rig.box import Box, expect
from tools.rig.disks import drop_on_boot_partition

_FAMILY_CARDS = (("I am", "Who"), ("Grandma Zoé", "loses the remote"))


def first_start(box: Box) -> Iterator[str]:
    box.choose("en")
    box.compare()
    box.photograph("home")
    yield "the language is asked, and the home screen follows"


def repeat_pete(box: Box) -> Iterator[str]:
    player.start_game(box, "pete")
    yield _finish(box, "pete")


def act_too(box: Box) -> Iterator[str]:
    player.start_game(box, "acttoo")
    for _ in range(6):
        player.make_move(box)
        box.compare()
    lit = []
    while box.reply["game"]["running"]:
        lit.append(sum(map(any, box.parts.colors())))
        time.sleep(9)
        box.compare()
    expect(lit == sorted(set(lit), reverse=True), f"the ring did not drain: {lit}")
    yield f"one glass is left to run out, and the ring drains through {lit} LEDs"
    yield _finish(box, "acttoo")


def family_spreadsheet(box: Box) -> Iterator[str]:
    sheet = box.folder / "noel.xlsx"
    with xlsxwriter.Workbook(sheet) as workbook:
        page = workbook.add_worksheet()
        for number, row in enumerate(_FAMILY_CARDS):
            page.write_row(number, 0, row)
    box.machine.shut_down()
    drop_on_boot_partition(box.machine.disks, sheet, "/cards/")
    box.plug_in()
    # The twin is to meet the file for the first time, as the box just did.
    state = box.copy_state()
    shutil.rmtree(state / "family", ignore_errors=True)
    (state / "cards").mkdir()
    shutil.copy(sheet, state / "cards")
    box.start_twin(state)
    box.compare(patience=60)
    box.photograph("family-notice")
    news = [text for text in box.reply["text"] if sheet.name in text]
    expect(news, "the box did not say what it took")
    yield f"the panel says {news[0]!r}"

    box.do("continue")
    for item in ("settings", "family", "only"):
        box.choose(item)
    box.do("back")
    player.start_game(box, "acttoo")
    box.do("draw")
    box.compare()
    phrase = box.reply["text"][0]
    expect(all(card in phrase for card in _FAMILY_CARDS[1]), f"it dealt {phrase!r}")
    yield f"the next game deals {phrase!r}"


def _finish(box: Box, name: str) -> str:
    before = box.comparisons
    player.play_to_the_winner(box)
    box.photograph(f"{name}-winner")
    expect(f"game won: {name}" in box.journal(), "the journal has no winner")
    presses = box.comparisons - before
    box.do("back")
    return f"played to the winner in {presses} presses, with panel and ring checked after each"
