"""What the box holds from one file, and how that is stored."""

from typing import Any, NamedTuple

from content.cards import Card, Pile
from content.family.repeats import sameness
from device.family.folder import Stamp
from device.family.report import Problem, Report
from device.storage.files import Json

Key = tuple[str, bool]  # a file's name, and whether it is in the folder


class Holding(NamedTuple):
    report: Report
    cards: tuple[Card, ...] = ()
    names: tuple[str, ...] = ()
    stamp: Stamp | None = None  # None for a file that was added rather than found in the folder
    checksum: int | None = None  # of the bytes that the report is about

    @property
    def key(self) -> Key:
        """An added file and one in the folder may share a name."""
        return self.report.file, self.stamp is not None


Holdings = tuple[Holding, ...]


class Index(NamedTuple):
    """All that start-up needs to know."""

    stamps: dict[str, Stamp]
    names: tuple[str, ...]


def index_of(holdings: Holdings) -> Index:
    stamps = {held.report.file: held.stamp for held in holdings if held.stamp is not None}
    names: dict[str, str] = {}
    for name in (name for held in holdings for name in held.names):
        names.setdefault(sameness(name), name)
    return Index(stamps, tuple(names.values()))


def encode(holding: Holding) -> Json:
    report = holding.report
    return {
        "file": report.file,
        "stamp": holding.stamp,
        "checksum": holding.checksum,
        "cards": [
            [card.id, card.pile, card.text, card.picture, card.easy, card.points]
            for card in holding.cards
        ],
        "names": holding.names,
        "new": report.new,
        "skipped": [problem._asdict() for problem in report.skipped],
        "refused": report.refused and report.refused._asdict(),
    }


def decode(stored: Json) -> Holding:
    cards = tuple(_card(*fields) for fields in stored["cards"])
    names = tuple(map(str, stored["names"]))
    report = Report(
        file=str(stored["file"]),
        cards=len(cards),
        new=int(stored["new"]),
        names=len(names),
        skipped=tuple(Problem(**problem) for problem in stored["skipped"]),
        refused=Problem(**stored["refused"]) if stored["refused"] else None,
    )
    stamp = None if stored["stamp"] is None else tuple(stored["stamp"])
    return Holding(report, cards, names, stamp, stored["checksum"])


def _card(id_: Any, pile: Any, text: Any, picture: Any, easy: Any, points: Any) -> Card:
    return Card(str(id_), Pile(pile), str(text), str(picture), bool(easy), int(points))
