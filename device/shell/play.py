"""The game on the screen, and its ending."""

from device.engine.pages import Grid, Page, Tag
from device.engine.view import View, keys
from device.shell.screen import Go, Next, Screen
from device.shell.session import Session

ENDING = ("winner", "scores", "records")


class Play(Screen):
    """Play time passes only while this screen is on top."""

    def __init__(self) -> None:
        self._ending = 0

    def view(self, session: Session) -> View:
        scene = session.playing.scene
        view = scene.view(session.stage)
        if scene.is_last:
            view = self._end(view, session)
        return view._replace(keys=keys(session.words, left="pause") | view.keys)

    def act(self, action: str, session: Session) -> Next:
        match = session.playing
        if action == "pause":
            return Go.PAUSE
        if not match.scene.is_last:
            session.take(match.scene.act(action, session.stage))
            return None
        if action == "next":
            has_records = bool(session.games[match.game].feats)
            self._ending = (self._ending + 1) % (len(ENDING) - (not has_records))
            return None
        if action == "rematch":
            game = session.games[match.game]
            session.start(game, session.kit(game, {}))
            return Go.PLAY
        session.end_match()
        return Go.HOME

    def skip_animation(self, session: Session) -> bool:
        match = session.playing
        if match.time >= match.scene.animated_until:
            return False
        session.match = match.at(match.scene.animated_until)
        return True

    def _end(self, winner: View, session: Session) -> View:
        words = session.words
        offered = keys(words, no=("back", "home"), yes="rematch", right=("next", "more"))
        match ENDING[self._ending]:
            case "scores":
                winner = winner._replace(name="scores", page=session.playing.scene.scores(words))
            case "records":
                winner = winner._replace(name="records", page=_records(session))
        return winner._replace(keys=offered)


def _records(session: Session) -> Page:
    words = session.words
    tonight, ever = session.with_feats(session.tonight), session.with_feats(session.memory.records)

    def figure(feat: str, records: dict[str, float]) -> Tag:
        if feat not in records:
            return Tag("–")
        number = f"{records[feat]:g}".replace(".", words("language.decimal"))
        return Tag(words(f"{feat}.value", number=number))

    rows = tuple(
        (Tag(words(f"{feat.id}.label")), figure(feat.id, tonight), figure(feat.id, ever))
        for feat in session.games[session.playing.game].feats
    )
    broken = any(ever[feat] != old for feat, old in session.memory.records.items())
    title = words("shell.records.new" if broken else "shell.records.title")
    return Grid((title, words("shell.records.tonight"), words("shell.records.ever")), rows)
