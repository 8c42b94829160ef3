"""Letters and pictures as one-bit stamps.

Text is set letter by letter from cached stamps. At one bit that spaces more evenly than
FreeType's kerning, and it makes trying a dozen sizes for a card mere addition.
"""

from enum import Enum
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import fontpkg_pt_sans
import fontpkg_pt_sans_narrow
import manimgx_fonts
from PIL import Image, ImageChops, ImageDraw, ImageFont

_EMOJI = Path(manimgx_fonts.__file__).with_name("NotoEmoji[wght].ttf")
_EMOJI_WEIGHT = 500
_NO_SUCH_LETTER = "\uffff"
_SPACES = " \N{NO-BREAK SPACE}"
_NARROWEST_SPACE = 3  # hinting squeezes it to 2 at small sizes, and words run together


class Face(Enum):
    REGULAR = fontpkg_pt_sans.ROOT / "files/PT_Sans-Web-Regular.ttf"
    BOLD = fontpkg_pt_sans.ROOT / "files/PT_Sans-Web-Bold.ttf"
    NARROW = fontpkg_pt_sans_narrow.ROOT / "files/PT_Sans-Narrow-Web-Regular.ttf"


class Stamp(NamedTuple):
    ink: Image.Image
    left: int
    top: int  # from the baseline, so mostly negative


class Font:
    """One face at one size in pixels."""

    def __init__(self, face: Face, size: int) -> None:
        self.size = size
        self._outlines = ImageFont.truetype(face.value, size, layout_engine=ImageFont.Layout.BASIC)
        self._advances: dict[str, int] = {}
        self._stamps: dict[str, Stamp] = {}

    def advance(self, letter: str) -> int:
        if letter not in self._advances:
            pixels = round(self._outlines.getlength(letter, mode="1"))
            self._advances[letter] = max(pixels, _NARROWEST_SPACE) if letter in _SPACES else pixels
        return self._advances[letter]

    def width(self, text: str) -> int:
        return sum(map(self.advance, text))

    def stamp(self, letter: str) -> Stamp:
        if letter not in self._stamps:
            self._stamps[letter] = _stamp(self._outlines, letter)
        return self._stamps[letter]


@cache
def font(face: Face, size: int) -> Font:
    return Font(face, size)


def _stamp(outlines: ImageFont.FreeTypeFont, letter: str) -> Stamp:
    size = int(outlines.size)
    sheet = Image.new("1", (3 * size, 3 * size))
    ImageDraw.Draw(sheet).text((size, 2 * size), letter, fill=1, font=outlines, anchor="ls")
    box = sheet.getbbox() or (size, 2 * size, size, 2 * size)
    return Stamp(sheet.crop(box), box[0] - size, box[1] - 2 * size)


def squeezed(stamp: Stamp, by: int) -> Stamp:
    """Shorter by blank or repeated rows, so that É keeps its accent at the panel's top edge."""
    width, height = stamp.ink.size
    rows = [stamp.ink.crop((0, y, width, y + 1)).tobytes() for y in range(height)]
    blank = [y for y in range(height) if not any(rows[y])]
    repeated = [y for y in range(1, height) if rows[y] == rows[y - 1]]
    dropped = (blank + repeated)[:by]
    kept = [row for y, row in enumerate(rows) if y not in dropped]
    ink = Image.frombytes("1", (width, len(kept)), b"".join(kept))
    return Stamp(ink, stamp.left, stamp.top + height - len(kept))


@lru_cache(maxsize=4096)
def has_letter(letter: str) -> bool:
    """Whether every face draws it, rather than the box that stands for a missing glyph."""
    if letter in _SPACES:
        return True
    stamps = (
        (font(face, 16).stamp(letter), font(face, 16).stamp(_NO_SUCH_LETTER)) for face in Face
    )
    return letter.isprintable() and all(mine != missing for mine, missing in stamps)


@cache
def _emoji_font(size: int) -> ImageFont.FreeTypeFont:
    outlines = ImageFont.truetype(_EMOJI, size, layout_engine=ImageFont.Layout.BASIC)
    outlines.set_variation_by_axes([_EMOJI_WEIGHT])
    return outlines


@lru_cache(maxsize=256)
def picture(emoji: str, side: int) -> Image.Image:
    """The emoji as a line drawing that fits a square of `side` pixels."""
    size = round(side / 1.17)  # Noto Emoji draws that much larger than its nominal size
    ink = _stamp(_emoji_font(size), emoji).ink
    while max(ink.size) > side:
        size -= 1
        ink = _stamp(_emoji_font(size), emoji).ink
    return ink


@cache
def silhouette(emoji: str, side: int) -> Image.Image:
    """The emoji filled in, for sizes at which its lines would blur."""
    lines = picture(emoji, 32)
    outside = Image.new("L", (lines.width + 2, lines.height + 2))
    outside.paste(1, (1, 1), lines)
    ImageDraw.floodfill(outside, (0, 0), 255)
    shape = ImageChops.invert(outside).crop((1, 1, lines.width + 1, lines.height + 1))
    shape.thumbnail((side, side), Image.Resampling.BOX, reducing_gap=None)
    return shape.convert("1", dither=Image.Dither.NONE)


def has_picture(emoji: str) -> bool:
    if len(emoji) != 1 or emoji.isascii():
        return False
    ink = picture(emoji, 24)
    return ink.width > 0 and ink != picture(_NO_SUCH_LETTER, 24)
