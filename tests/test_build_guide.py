"""Holds the build guide to the code's default pins, and those to gpiozero's map of the header."""

from pathlib import Path
from xml.etree import ElementTree

from gpiozero.pins.mock import MockFactory

from hal.config import HardwareConfig
from hal.ports import Button

DOCS = Path(__file__).parents[1] / "docs"
HEADER = MockFactory().board_info.headers["J8"].pins
BUS_PINS = {"panel.sda": 2, "panel.scl": 3, "ring.data": 10}
POWER = {"3.3 V": "3V3", "ground": "GND"}


def table():
    """Each wire's signal, GPIO number (if it has one) and place on the header."""
    lines = (DOCS / "build.md").read_text(encoding="utf-8").splitlines()
    rows = [line.split("|")[1:4] for line in lines if line.startswith("| `")]
    return [tuple(cell.strip(" `") for cell in row) for row in rows]


def shapes(image, kind):
    return ElementTree.parse(DOCS / "images" / image).findall(f".//{{*}}g[@class='{kind}']")


def test_the_table_gives_the_default_pins():
    wired = {signal: int(gpio) for signal, gpio, _ in table() if gpio}
    assert wired == HardwareConfig().pins() | BUS_PINS


def test_every_wire_is_at_its_place_on_the_header():
    found = [HEADER[int(place)].name for _, _, place in table()]
    assert found == [POWER.get(signal, f"GPIO{gpio}") for signal, gpio, _ in table()]


def test_the_diagram_is_lettered_as_the_table_is():
    drawn = [
        (wire.get("data-signal"), *(text.text for text in wire.findall("{*}text")))
        for wire in shapes("wiring.svg", "wire")
    ]
    assert drawn == [
        (signal, f"GPIO {gpio}" if gpio else signal, place) for signal, gpio, place in table()
    ]


def test_the_lid_has_the_buttons_in_one_row_in_the_order_of_their_labels():
    buttons = shapes("lid.svg", "button")
    buttons.sort(key=lambda button: float(button.find("{*}circle").get("cx")))
    assert [button.findtext("{*}text") for button in buttons] == list(Button)
    assert len({button.find("{*}circle").get("cy") for button in buttons}) == 1
