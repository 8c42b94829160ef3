"""Where a card goes on the panel, and whether a family's card can go there."""

from functools import cache

from content.cards import Card, Pile
from content.words import languages, words_in
from device.render.fonts import Face, font, has_letter, has_picture
from device.render.typeset import CARD_SMALLEST, SMALLEST, Box, line_pitch, wrap

PAIR = Box(0, 0, 128, 53)
CARD_TEXT = Box(0, 12, 128, 41)
CARD_PICTURE = Box(0, 0, 54, 53)
CARD_CAPTION = Box(56, 12, 72, 41)
NAME_WIDTH = 52


def missing_letters(text: str) -> str:
    """The characters of `text` that the panel's type lacks, each once."""
    return "".join(letter for letter in dict.fromkeys(text) if not has_letter(letter))


def can_draw(emoji: str) -> bool:
    return has_picture(emoji)


def card_fits(card: Card) -> bool:
    """Whether the card shows whole, in any language and beside any other Act Too line."""
    if card.pile in (Pile.IAM, Pile.WHO):
        half = PAIR._replace(height=PAIR.height // 2)
        return all(_fits(opening.format(line=card.text), half) for opening in _openings(card.pile))
    return _fits(card.text, CARD_CAPTION if card.picture else CARD_TEXT)


def name_fits(name: str) -> bool:
    return font(Face.NARROW, SMALLEST).width(name) <= NAME_WIDTH


@cache
def _openings(pile: Pile) -> tuple[str, ...]:
    return tuple(words_in(language).raw(f"language.{pile}") for language in languages())


def _fits(text: str, box: Box) -> bool:
    lines = wrap(text, font(Face.NARROW, CARD_SMALLEST), box.width)
    return lines is not None and len(lines) <= box.height // line_pitch(CARD_SMALLEST)
