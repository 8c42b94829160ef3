"""Panels laid out on a sheet, enlarged."""

from collections.abc import Sequence

from PIL import Image

from hal.ports import PANEL_SIZE

MARGIN = 4
GROUND = (70, 74, 82)


def sheet(panels: Sequence[Image.Image], columns: int = 4, scale: int = 3) -> Image.Image:
    width, height = (side + MARGIN for side in PANEL_SIZE)
    rows = -(-len(panels) // columns)
    image = Image.new("RGB", (columns * width + MARGIN, rows * height + MARGIN), GROUND)
    for index, panel in enumerate(panels):
        row, column = divmod(index, columns)
        image.paste(panel, (MARGIN + column * width, MARGIN + row * height))
    enlarged = image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
    return enlarged.quantize(4)
