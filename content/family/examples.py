"""The template's examples, which are not the family's cards even if they are left in."""

from functools import cache

from content.family.entry import Entry, Found
from content.family.problem import Problem
from content.family.vocabulary import in_every_language

ONLY_EXAMPLES = Problem("only_examples", {})


def without_examples(found: dict[str, list[Found]]) -> dict[str, list[Found]]:
    """Where there is nothing else they stay, with a warning, to show how a template reads."""
    entries = [item for items in found.values() for item in items if isinstance(item, Entry)]
    if entries and all(map(_is_example, entries)):
        unmarked = (entry._replace(text=entry.text.partition(" ")[2]) for entry in entries)
        return {"": [ONLY_EXAMPLES, *unmarked]}
    return {
        sheet: [item for item in items if not _is_example(item)] for sheet, items in found.items()
    }


def _is_example(item: Found) -> bool:
    return isinstance(item, Entry) and item.text.startswith(_marks())


@cache
def _marks() -> tuple[str, ...]:
    return tuple(f"{mark} " for mark in in_every_language("template.example_mark"))
