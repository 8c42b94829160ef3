"""Chance as a pure function of a seed and a question.

Asking the same question gives the same answer, so undo cannot re-roll a die, and a saved game
plays on alike under every version of Python.
"""

from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Chance(NamedTuple):
    seed: int

    def about(self, *question: str | int) -> "Chance":
        """An independent chance for one question, such as ("die", 3)."""
        asked = "/".join(map(str, (self.seed, *question)))
        return Chance(int.from_bytes(blake2b(asked.encode(), digest_size=6).digest()))

    def below(self, limit: int, *question: str | int) -> int:
        return self.about(*question).seed % limit

    def sample(self, items: Sequence[T], count: int) -> tuple[T, ...]:
        """Up to `count` of the items, in random order."""
        pool = list(items)
        for place in range(min(count, len(pool))):
            other = place + self.below(len(pool) - place, place)
            pool[place], pool[other] = pool[other], pool[place]
        return tuple(pool[:count])

    def shuffle(self, items: Sequence[T]) -> tuple[T, ...]:
        return self.sample(items, len(items))

    def stir(self, items: Sequence[T]) -> tuple[T, ...]:
        """A shuffle in which nothing moves by more than half the length.

        Given cards oldest first, it keeps those just seen from coming straight back.
        """
        reach = len(items) // 2 + 1
        order = sorted(range(len(items)), key=lambda place: place + self.below(reach, place))
        return tuple(items[place] for place in order)
