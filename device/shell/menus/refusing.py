"""Refusing a card, for now or for good, and bringing a retired one back."""

from collections.abc import Sequence
from functools import partial

from content.cards import Card
from device.engine.pages import Header, Page, Poster, Row
from device.engine.view import Key, Keys, keys, place_tag
from device.shell import matches, packs
from device.shell.screen import Go, Item, MenuScreen, Next
from device.shell.session import Session
from hal.ports import Button


class AnotherCard(MenuScreen):
    name = "another_card"
    acts_at_once = True

    def items(self, session: Session) -> Sequence[Item]:
        scene = session.match.scene

        def refuse(retired: Card | None) -> Next:
            step = scene.refuse(retired, session.stage)._replace(retires=retired)
            matches.take(session, step)
            return Go.PLAY

        hand = scene.in_hand(session.words) or {}
        return [
            Item("now", Row(session.words("shell.another_card.now")), partial(refuse, None)),
            *(
                Item(f"retire{index}", Row(label), partial(refuse, card))
                for index, (label, card) in enumerate(hand.items())
            ),
        ]


class Retired(MenuScreen):
    name = "retired"
    acts_at_once = True

    def subject(self, session: Session) -> object:
        return bool(session.settings.retired)

    def items(self, session: Session) -> Sequence[Item]:
        def bring_back(card: Card) -> Next:
            packs.bring_back(session, card)
            matches.follow_retired(session)
            return None if session.settings.retired else Go.BACK

        cards = reversed(session.settings.retired)
        return [Item(card.id, Row(card.text), partial(bring_back, card)) for card in cards]

    def page(self, session: Session, items: Sequence[Item], index: int) -> Page:
        place = place_tag(index + 1, len(items), session.words)
        return Poster(text=items[index].row.label, header=Header(self.title(session), (place,)))

    def keys(self, session: Session) -> Keys:
        bring_back = Key("choose", session.words("shell.retired.restore"))
        offered = keys(session.words, left="previous", no="back", right="next")
        return offered | {Button.YES: bring_back}
