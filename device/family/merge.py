"""How freshly read files take their place among the others."""

from collections.abc import Iterable, Sequence

from content.family.repeats import identity
from device.family.holding import Holding, Holdings, Key
from device.family.report import Problem, Report


def merge(
    before: Holdings, fresh: Sequence[Holding], gone: set[Key]
) -> tuple[Holdings, list[Report]]:
    """The holdings afterwards, and a report for each file that really changed."""
    after = {held.key: held for held in before if held.key not in gone}
    had = _identities(before)
    elsewhere = _identities(after[key] for key in after.keys() - {held.key for held in fresh})
    reports: list[Report] = []
    for held in fresh:
        earlier = after.get(held.key)
        if earlier and _is_merely_touched(earlier, held):
            held = earlier._replace(stamp=held.stamp)
        else:
            if earlier and held.report.refused:
                held = _with_earlier_cards(held, earlier)
            else:
                held = _counted(held, had, elsewhere)
            reports.append(held.report)
        after[held.key] = held
        elsewhere |= _identities([held])
    return tuple(after.values()), reports


def _is_merely_touched(earlier: Holding, held: Holding) -> bool:
    """FAT keeps local time, so a change of time zone moves the stamp of every file."""
    in_folder = held.stamp is not None
    return in_folder and held.checksum is not None and held.checksum == earlier.checksum


def _with_earlier_cards(refused: Holding, earlier: Holding) -> Holding:
    """A slip while editing should not cost the evening its cards."""
    report = refused.report._replace(cards=len(earlier.cards), names=len(earlier.names))
    return refused._replace(report=report, cards=earlier.cards, names=earlier.names)


def _counted(held: Holding, had: set[tuple[str, str]], elsewhere: set[tuple[str, str]]) -> Holding:
    own = _identities([held])
    skipped = held.report.skipped
    if shared := len(own & elsewhere):
        skipped += (Problem("in_another_file", {"count": shared}),)
    new = len(own - had - elsewhere)
    return held._replace(report=held.report._replace(new=new, skipped=skipped))


def _identities(holdings: Iterable[Holding]) -> set[tuple[str, str]]:
    return {identity(card) for held in holdings for card in held.cards}
