"""The games. A new one is a folder beside these, and one entry in GAMES."""

from device.engine.game import Game
from device.games.acttoo.game import ActToo
from device.games.pete.game import RepeatPete

GAMES: dict[str, Game] = {game.name: game for game in (RepeatPete(), ActToo())}
