"""A game's set-up, with Start at the top so that the same table can go again at once."""

from collections.abc import Sequence
from functools import partial

from device.engine import lights
from device.engine.game import Game, Seat
from device.engine.pages import Row, Tag
from device.shell.dialogs import option_item
from device.shell.howto import HowTo
from device.shell.names import name_screen
from device.shell.screen import Go, Item, MenuScreen, Next
from device.shell.session import Session


class Setup(MenuScreen):
    name = "setup"

    def __init__(self, game: Game) -> None:
        self._game = game
        self._picked: dict[str, str] = {}  # here and now, so they outrank the game's suggestions

    def title(self, session: Session) -> Tag:
        return Tag(session.words(f"{self._game.name}.title"))

    def items(self, session: Session) -> Sequence[Item]:
        game, words = self._game, session.words
        kit = session.kit(game, self._picked)

        def start() -> Next:
            session.start(game, kit)
            return Go.PLAY

        def pick(choice: dict[str, str]) -> None:
            self._picked |= choice
            session.choose(choice, game)

        items = [Item("start", Row(words("shell.setup.start"), icon="right"), start)]
        for option in game.options(kit, words):
            items.append(option_item(session, option, option.pick(kit.choices), pick))
        if game.seats(kit, words):
            items.append(Item("seats", Row(words("shell.seats.title")), partial(Seats, game)))
        return [*items, Item("rules", Row(words("shell.pause.rules")), partial(HowTo, game))]


def _seats(game: Game, session: Session) -> tuple[Seat, ...]:
    return game.seats(session.kit(game, {}), session.words)


class Seats(MenuScreen):
    name = "seats"

    def __init__(self, game: Game) -> None:
        self._game = game

    def items(self, session: Session) -> Sequence[Item]:
        return [
            Item(str(index), self._row(seat, session), partial(OneSeat, self._game, index))
            for index, seat in enumerate(_seats(self._game, session))
        ]

    def light(self, session: Session, items: Sequence[Item], index: int) -> lights.Light:
        return lights.pointer(index, len(items), _seats(self._game, session)[index].color)

    def _row(self, seat: Seat, session: Session) -> Row:
        unusual = (
            option.tag(value, session.words).text
            for option in seat.options
            if (value := session.chosen(option, self._game)) != option.default
        )
        return Row(seat.name, next(unusual, ""), seat.picture)


class OneSeat(MenuScreen):
    name = "seat"

    def __init__(self, game: Game, index: int) -> None:
        self._game, self._seat = game, index

    def title(self, session: Session) -> Tag:
        picture = _seats(self._game, session)[self._seat].picture
        return Tag(session.words("shell.seat.title", number=self._seat + 1), picture)

    def items(self, session: Session) -> Sequence[Item]:
        game, seat = self._game, _seats(self._game, session)[self._seat]
        row = Row(session.words("shell.seat.name"), seat.name)
        return [
            Item("name", row, partial(name_screen, session, self._seat, self.title(session))),
            *(
                option_item(
                    session,
                    option,
                    session.chosen(option, game),
                    partial(session.choose, game=game),
                )
                for option in seat.options
            ),
        ]
