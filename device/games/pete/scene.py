"""What every scene of Repeat Pete has in common."""

from dataclasses import dataclass

from content.words import Words
from device.engine.pages import Page
from device.engine.scene import Scene
from device.games.pete import looks
from device.games.pete.rules import Table

LONGEST_CHAIN = "pete.feats.chain"


@dataclass(frozen=True)
class PeteScene(Scene):
    table: Table

    def scores(self, words: Words) -> Page:
        return looks.board(self.table, self.table.positions, words)

    @property
    def feats(self) -> dict[str, float]:
        return {LONGEST_CHAIN: self.table.longest_chain} if self.table.longest_chain else {}

    @property
    def decided(self) -> bool:
        return bool(self.table.winners)

    def report(self, now: float, sand_runs: bool) -> dict[str, object]:
        table = self.table
        return {
            "finish": table.finish,
            "positions": table.positions,
            "held": table.held,
            "turn": table.turn,
            "opener": table.opener,
            "direction": table.direction,
            "chain": [link.card.id for link in table.chain],
            "winners": table.winners or None,
        }
