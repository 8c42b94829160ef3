"""The draw pile and the cards seen since it was last shuffled."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from content.cards import Card
from device.engine.chance import Chance

SPECIALS_PER_ACTION = 21 / 267


class Piles(NamedTuple):
    draw: tuple[Card, ...]
    seen: tuple[Card, ...]  # action cards, oldest first, so those in play come last
    specials: tuple[Card, ...]  # what each shuffle takes its share from, the kinds alternating
    shuffles: int = 0

    def can_deal(self, allowed: Callable[[Card], bool]) -> bool:
        return any(card.is_action and allowed(card) for card in self.draw + self.seen)

    def deal(self, allowed: Callable[[Card], bool]) -> tuple["Piles", Card]:
        """The top card if it is a special, and otherwise the first allowed action card.

        A seat that gets only pictures may run out before the pile does. It then gets the
        picture that has been longest unseen.
        """
        if not self.draw[0].is_action:
            return self._replace(draw=self.draw[1:]), self.draw[0]
        card = next(card for card in self.draw + self.seen if card.is_action and allowed(card))
        draw = tuple(other for other in self.draw if other != card)
        seen = tuple(other for other in self.seen if other != card)
        return self._replace(draw=draw, seen=(*seen, card)), card

    def reshuffled(self, in_play: Sequence[Card], chance: Chance) -> "Piles":
        """The discards become the pile. Cards in play wait under it until their round is over."""
        chance = chance.about("shuffle", self.shuffles)
        discards = chance.stir([card for card in self.seen if card not in in_play])
        draw = with_specials((*discards, *in_play), self.specials, chance.about("specials"))
        return Piles(draw, (), self.specials, self.shuffles + 1)


def with_specials(
    actions: Sequence[Card], specials: Sequence[Card], chance: Chance
) -> tuple[Card, ...]:
    """The action cards in their order, with their share of specials slipped in at random."""
    pile = list(actions)
    for count in range(round(len(actions) * SPECIALS_PER_ACTION) if specials else 0):
        special = specials[(chance.below(len(specials), "first") + count) % len(specials)]
        pile.insert(chance.below(len(pile) + 1, count), special)
    return tuple(pile)
