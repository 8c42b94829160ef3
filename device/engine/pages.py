"""The layouts that the panel can show. They hold finished words, and nothing of any game."""

from dataclasses import dataclass
from typing import NamedTuple


class Tag(NamedTuple):
    """A few small words, after an icon: an emoji, or a name from `device.render.icons`."""

    text: str = ""
    icon: str = ""
    marked: bool = False


class Header(NamedTuple):
    left: Tag
    right: tuple[Tag, ...] = ()


@dataclass(frozen=True)
class Poster:
    """A title and a text, beside a picture if there is one."""

    picture: str = ""
    title: str = ""
    text: str = ""
    header: Header | None = None
    dots: tuple[int, int] | None = None  # this page, of how many


@dataclass(frozen=True)
class CardFace:
    text: str
    picture: str
    header: Header


@dataclass(frozen=True)
class Phrase:
    """One sentence, as large as the panel allows."""

    text: str
    badge: str = ""  # an emoji for the corner


class Row(NamedTuple):
    label: str
    value: str = ""
    icon: str = ""


@dataclass(frozen=True)
class Rows:
    header: Header
    rows: tuple[Row, ...]
    selected: int


@dataclass(frozen=True)
class Picker:
    """One value at a time, with what it means."""

    label: str
    value: Tag
    hint: str
    dots: tuple[int, int]


@dataclass(frozen=True)
class Speller:
    header: Header
    spelled: str
    letters: tuple[str, ...]  # the middle one is selected


@dataclass(frozen=True)
class Grid:
    headings: tuple[str, ...]
    rows: tuple[tuple[Tag, ...], ...]


@dataclass(frozen=True)
class Countdown:
    seconds: int
    caption: str
    sides: tuple[Tag, Tag]


@dataclass(frozen=True)
class Die:
    face: int
    tilt: int  # degrees
    title: str
    text: str
    header: Header


class Lane(NamedTuple):
    pawn: str
    name: str
    place: float  # between two spaces while it walks


@dataclass(frozen=True)
class Track:
    header: Header
    lanes: tuple[Lane, ...]
    finish: int


@dataclass(frozen=True)
class Edges:
    """A line along each edge of the panel, for the self-test."""

    text: str


Page = Poster | CardFace | Phrase | Rows | Picker | Speller | Grid | Countdown | Die | Track | Edges
