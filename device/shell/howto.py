"""How to play: a few illustrated pages from each game's words."""

from device.engine import lights
from device.engine.game import Game
from device.engine.pages import Header, Poster, Tag
from device.engine.view import View, keys
from device.shell.screen import Go, Instead, Next, Screen
from device.shell.session import Session


class Offer(Screen):
    """Shown the first time that a game is chosen."""

    def __init__(self, game: Game, then: Screen) -> None:
        self._game, self._then = game, then

    def view(self, session: Session) -> View:
        words = session.words
        page = Poster(
            words(f"{self._game.name}.picture"),
            words("shell.offer.title"),
            words("shell.offer.text"),
        )
        offered = keys(words, no="back", yes=("choose", "teach"), right=("continue", "skip"))
        return View("offer", page, offered, lights.glow(lights.WHITE))

    def act(self, action: str, session: Session) -> Next:
        if action == "back":
            return Go.BACK
        session.mark_taught(self._game)
        return Instead(HowTo(self._game, self._then) if action == "choose" else self._then)


class HowTo(Screen):
    def __init__(self, game: Game, then: Screen | None = None) -> None:
        self._game, self._then = game, then
        self._index = 0

    def view(self, session: Session) -> View:
        words, pages = session.words, self._pages(session)
        lesson, last = pages[self._index], self._index == len(pages) - 1
        place = Tag(words("shell.place", number=self._index + 1, count=len(pages)))
        page = Poster(lesson["picture"], "", lesson["text"], Header(Tag(lesson["title"]), (place,)))
        offered = keys(
            words,
            left="previous" if self._index else None,
            no=("back", "close"),
            yes="continue",
            right=None if last else "next",
        )
        return View(
            "howto", page, offered, lights.pointer(self._index, len(pages), lights.WHITE, 0.3)
        )

    def act(self, action: str, session: Session) -> Next:
        index = self._index + (-1 if action == "previous" else 1)
        if action == "back" or index == len(self._pages(session)):
            return Instead(self._then) if self._then else Go.BACK
        self._index = index
        return None

    def _pages(self, session: Session) -> list[dict[str, str]]:
        return list(session.words.raw(f"{self._game.name}.howto"))
