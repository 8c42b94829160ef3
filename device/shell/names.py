"""A player's name: picked from the family's list, or spelled with the four buttons."""

from collections.abc import Sequence
from functools import partial

from device.engine.pages import Header, Row, Speller, Tag
from device.engine.view import Menu, View, keys, moved
from device.render.fit import name_fits
from device.shell.screen import Go, Instead, Item, MenuScreen, Next, Screen
from device.shell.session import Session

DONE = "done"
NEIGHBOURS = 3  # letters shown on each side


def name_screen(session: Session, seat: int, title: Tag) -> Screen:
    spelling = Spelling(seat, title, session.names()[seat])
    return NameList(seat, title, spelling) if session.shelf.names() else spelling


class NameList(MenuScreen):
    name = "names"

    def __init__(self, seat: int, title: Tag, spelling: Screen) -> None:
        self._seat, self._title, self._spelling = seat, title, spelling

    def title(self, session: Session) -> Tag:
        return self._title

    def items(self, session: Session) -> Sequence[Item]:
        def give(name: str) -> Next:
            session.name_seat(self._seat, name)
            return Go.BACK

        words = session.words
        return [
            *(
                Item(f"name:{name}", Row(name), partial(give, name))
                for name in session.shelf.names()
            ),
            Item("none", Row(words("shell.names.none")), partial(give, "")),
            Item("spell", Row(words("shell.names.spell")), lambda: Instead(self._spelling)),
        ]


class Spelling(Screen):
    """◀ and ▶ turn a wheel of letters, on which "OK" sits just before the first."""

    def __init__(self, seat: int, title: Tag, name: str) -> None:
        self._seat, self._title, self._name = seat, title, name
        self._index = 0 if name else 1

    def view(self, session: Session) -> View:
        words, wheel = session.words, self._wheel(session)
        signs = {DONE: words("keys.choose"), " ": "_"}
        around = (
            wheel[(self._index + step) % len(wheel)] for step in range(-NEIGHBOURS, NEIGHBOURS + 1)
        )
        page = Speller(
            Header(self._title), self._name, tuple(signs.get(one, one.upper()) for one in around)
        )
        adding = self._index and name_fits(self._longer(session))
        offered = keys(
            words,
            left="previous",
            no=("back", "erase" if self._name else "back"),
            yes=("choose", "add") if adding else None if self._index else "choose",
            right="next",
        )
        return View("spell", page, offered, menu=Menu(wheel, wheel[self._index]))

    def act(self, action: str, session: Session) -> Next:
        if action == "back":
            if not self._name:
                return Go.BACK
            self._name = self._name[:-1]
        elif action != "choose":
            self._index = moved(self._index, len(self._wheel(session)), action)
        elif self._index:
            self._name = self._longer(session)
        else:
            session.name_seat(self._seat, self._name.strip())
            return Go.BACK
        return None

    def _wheel(self, session: Session) -> tuple[str, ...]:
        return DONE, *session.words("language.alphabet")

    def _longer(self, session: Session) -> str:
        letter = self._wheel(session)[self._index]
        return self._name + (letter.upper() if self._name[-1:] in " -" else letter)
