"""What the box made of each family file, row by skipped row, with no terminal needed."""

from collections.abc import Sequence
from functools import partial
from pathlib import PurePath

from content.words import Words
from device.engine.pages import Header, Page, Poster, Row, Tag
from device.engine.view import Keys, View, keys, moved
from device.family.report import Report
from device.render.fit import missing_letters
from device.shell.screen import Go, Item, MenuScreen, Next, Screen
from device.shell.session import Session

LONGEST_NAME = 22


class FamilyFiles(MenuScreen):
    name = "files"

    def items(self, session: Session) -> Sequence[Item]:
        files = [
            Item(
                str(index),
                Row(for_panel(report).file, icon="no" if report.refused else "yes"),
                partial(FileReport, report),
            )
            for index, report in enumerate(session.shelf.reports())
        ]
        return files or [Item("none", Row(""), lambda: Go.BACK)]

    def page(self, session: Session, items: Sequence[Item], index: int) -> Page:
        if items[0].id != "none":
            return super().page(session, items, index)
        return Poster("📂", "", session.words("shell.files.none"), Header(self.title(session)))

    def keys(self, session: Session) -> Keys:
        if session.shelf.reports():
            return super().keys(session)
        return keys(session.words, no="back", yes="choose")


class FileReport(Screen):
    """Its summary, and then a page for each row that was skipped."""

    def __init__(self, report: Report) -> None:
        self._report = for_panel(report)
        self._index = 0

    def view(self, session: Session) -> View:
        words, skipped = session.words, self._report.skipped
        if self._index:
            problem = skipped[self._index - 1]
            row = words("shell.files.row", row=problem.row) if problem.row else ""
            sheet = _drawable(problem.sheet or "")[: LONGEST_NAME // 2]
            title = " · ".join(filter(None, (sheet, row))) or self._report.file
            place = Tag(words("shell.place", number=self._index, count=len(skipped)))
            page = Poster(text=_drawable(problem.brief(words)), header=Header(Tag(title), (place,)))
        else:
            page = summary_page(self._report, words, "shell.files.skipped")
        turn = {"left": "previous", "right": "next"} if skipped else {}
        return View("file", page, keys(words, yes="continue", **turn))

    def act(self, action: str, session: Session) -> Next:
        if action == "continue":
            return Go.BACK
        self._index = moved(self._index, len(self._report.skipped) + 1, action)
        return None


def summary_page(report: Report, words: Words, skipped_key: str) -> Poster:
    if report.refused:
        return Poster(
            text=_drawable(report.refused.brief(words)), header=Header(Tag(report.file, "no"))
        )
    lines = [report.summary(words)]
    if report.skipped:
        lines.append(words(skipped_key, count=len(report.skipped)))
    return Poster(text="\n".join(lines), header=Header(Tag(words("shell.files.title"), "yes")))


def for_panel(report: Report) -> Report:
    """The report, with a file name that the panel can show."""
    name = _drawable(report.file)
    if len(name) > LONGEST_NAME:
        ending = PurePath(name).suffix[:5]
        name = f"{name[: LONGEST_NAME - len(ending) - 1]}…{ending}"
    return report._replace(file=name)


def _drawable(text: str) -> str:
    return text.translate(dict.fromkeys(map(ord, missing_letters(text)), "?"))
