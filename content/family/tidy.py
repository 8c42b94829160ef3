"""A cell as the text of a card: without what typing, pasting and exporting leave around it."""

import re
import unicodedata
from contextlib import suppress
from functools import cache

from content.cards import Pile
from content.family.vocabulary import in_every_language

_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_LOOKALIKES = str.maketrans("\u202f\u2010\u2011\u02bc", "\xa0--’")
# A no-break space is meant beside French punctuation. Elsewhere it only stops a line from wrapping.
_SPACES = re.compile(r"(?P<meant>(?<=«)\xa0(?!\s)|\xa0(?=[!?:;»]))|\s+")
_BULLET = re.compile(
    r"""(?: [•◦▪■●‣·☐✓➢→\uf0b7\uf0a7]\ ?        # the last two are Word's, in its Symbol fonts
          | [-–—*+>](?:\ |$) | -(?=[^\W\d]) | \[[\ xX]?\]\s | [a-z]\)\s
          | \(?\d{1,5}[.)](?:\ |(?=[^\W\d])) | \d{1,5}\ ?[-–]\ (?!\d)
        ){1,2}""",
    re.VERBOSE,
)
_MARKER = re.compile(r"[•◦▪■●‣·☐✓➢→\uf0b7\uf0a7*+>–—-]|\(?\d{1,5}[.)]?")
_DOTS = r"(?:…|\.{3})"
_EMOJI_STYLE = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")  # colour and skin tone


def tidy(cell: str) -> str:
    text = _INVISIBLE.sub("", _unscrambled(cell))
    text = unicodedata.normalize("NFC", text).translate(_LOOKALIKES)
    text = _SPACES.sub(lambda spaces: spaces["meant"] or " ", text).strip()
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    return text.rstrip(",; \xa0").lstrip()


def is_bulleted(cell: str) -> bool:
    return _BULLET.match(cell) is not None


def is_marker(cell: str) -> bool:
    """A bullet or a line's number, in a cell of its own."""
    return _MARKER.fullmatch(cell) is not None


def without_opening(text: str, pile: str) -> str:
    """The box itself shows "I am" and "who" before a line."""
    return _opening(pile).sub("", text) if pile in (Pile.IAM, Pile.WHO) else text


def pile_of_opening(text: str) -> Pile | None:
    return next(
        (pile for pile in (Pile.IAM, Pile.WHO) if without_opening(text, pile) != text), None
    )


def plain_emoji(cell: str) -> str:
    return _EMOJI_STYLE.sub("", cell)


def _unscrambled(cell: str) -> str:
    """Excel opens UTF-8 that has no BOM as Windows-1252, and then saves "é" as "Ã©"."""
    if "Ã" in cell or "â€" in cell:
        with suppress(UnicodeError):
            return cell.encode("cp1252").decode()
    return cell


@cache
def _opening(pile: str) -> re.Pattern[str]:
    typed = (opening for openings in in_every_language(f"openings.{pile}") for opening in openings)
    any_opening = "|".join(re.escape(opening).replace("'", "['’]") for opening in typed)
    return re.compile(
        rf"^{_DOTS}?\s?(?:{any_opening})(?:\s?(?:{_DOTS}|:)\s?|\s|$)|^{_DOTS}\s?", re.IGNORECASE
    )
