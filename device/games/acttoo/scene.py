"""What every scene of Act Too has in common."""

from collections import Counter
from dataclasses import dataclass

from content.words import Words
from device.engine.pages import Page
from device.engine.scene import Scene
from device.games.acttoo import looks
from device.games.acttoo.rules import Table

FASTEST_GUESS = "acttoo.feats.guess"
BEST_TURN = "acttoo.feats.turn"
BELIEVABLE_SECONDS = 1.0  # anything faster was a slip, and would be a record for ever


@dataclass(frozen=True)
class ActTooScene(Scene):
    table: Table

    def scores(self, words: Words) -> Page:
        return looks.scoreboard(self.table, words)

    @property
    def feats(self) -> dict[str, float]:
        won = [result for result in self.table.results if result.won]
        feats: dict[str, float] = {}
        if times := [r.seconds for r in won if r.seconds and r.seconds >= BELIEVABLE_SECONDS]:
            feats[FASTEST_GUESS] = round(min(times), 1)
        if won:
            feats[BEST_TURN] = max(Counter((r.turn, r.team) for r in won).values())
        return feats

    @property
    def decided(self) -> bool:
        return self.table.over

    def report(self, now: float, sand_runs: bool) -> dict[str, object]:
        table = self.table
        return {
            "letter": table.setup.letter,
            "number": table.setup.number,
            "team": table.team,
            "sand": table.glass.left(now),
            "running": sand_runs,
            "left": len(table.iam),
            "pairs": table.pairs,
            "points": table.points,
            "duels": table.duels,
            "winners": table.winners or None,
        }
