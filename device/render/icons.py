"""Marks too small for a font: the four buttons' signs, and a few more."""

from functools import cache

from PIL import Image

from device.render.fonts import silhouette

_ART = {
    "left": "...# ..## .### #### .### ..## ...#",
    "right": "#... ##.. ###. #### ###. ##.. #...",
    "yes": "......# .....## ....##. #..##.. ####... .##.... .......",
    "no": "....... ##...## .##.##. ..###.. ..###.. .##.##. ##...##",
    "pause": "##.## ##.## ##.## ##.## ##.## ##.## ##.##",
    "flag": "####### ##.#.#. #.#.#.# ####### #...... #...... #......",
    "chain": "........... .####.####. #...###...# #..#.#.#..# #...###...# .####.####. ...........",
    "silent": "..#...... .##.#...# ###..#.#. ###...#.. ###..#.#. .##.#...# ..#......",
    "sound": "..#...#. .##.#..# ###..#.# ###..#.# ###..#.# .##.#..# ..#...#.",
    "spoken": ".#######. #.......# #.#.#.#.# #.......# .##.####. ..##..... ..#......",
}


@cache
def icon(name: str, side: int = 9) -> Image.Image:
    """A mark by its name, or any emoji as a silhouette of that size."""
    if name not in _ART:
        return silhouette(name, side)
    rows = _ART[name].split()
    image = Image.new("1", (len(rows[0]), len(rows)))
    image.putdata([255 if dot == "#" else 0 for row in rows for dot in row])
    return image
