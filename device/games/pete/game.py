"""Repeat Pete's set-up."""

from typing import ClassVar

from content.words import Words
from device.engine.dealt import History, note_cards, note_reshuffled
from device.engine.game import Feat, Game, Kit
from device.engine.options import Choices, Option
from device.engine.players import Player, Seating
from device.engine.scene import Event, Scene
from device.games.pete import rules, scenes
from device.games.pete.deal import DECK, new_piles, stocked

FINISH = Option("finish", "pete.options.finish", ("10", "15", "20", "30"), "10")
BOX = Option("box", "pete.options.box", ("middle", "passed"), "middle")
TIME = Option("time", "pete.options.time", ("0", "2", "3", "5"), "0")


def _first(kit: Kit) -> Option:
    seats = tuple(map(str, range(len(kit.players))))
    return Option("first", "pete.options.first", seats, "0", names_seats=True)


def _stocked_for(players: tuple[Player, ...], state: rules.State, kit: Kit) -> rules.State:
    """Drops the retired cards first, so that piles which they leave empty are restocked."""
    piles = state.piles
    for card in kit.retired_among(piles.cards):
        piles = piles.without(card)
    return state._replace(piles=stocked(state._replace(players=players, piles=piles), kit).piles)


def _with_unretired_hand(state: rules.State, kit: Kit) -> rules.State:
    return rules.with_suitable_hand(state, unwanted=kit.retired_among(state.hand))


class RepeatPete(Game):
    name = "pete"
    decks = (DECK,)
    house_options = (TIME,)
    feats = (Feat(scenes.LONGEST_CHAIN, max),)
    fewest_players, most_players = 2, 12
    scenes: ClassVar = {
        "turn": scenes.Turn,
        "special": scenes.Special,
        "holding": scenes.Holding,
        "blame": scenes.Blame,
        "replay": scenes.Replay,
        "roll": scenes.Roll,
        "scored": scenes.Scored,
        "board": scenes.Board,
        "winner": scenes.Winner,
    }

    def options(self, kit: Kit, words: Words) -> tuple[Option, ...]:
        names = tuple(player.tag(words) for player in kit.players)
        return _first(kit)._replace(tags=names), FINISH, BOX

    def suggest(self, kit: Kit) -> Choices:
        seats = range(len(kit.players))
        petes = [seat for seat in seats if kit.names[seat].strip().casefold() == "pete"]
        return {"first": str(kit.chance.about("first").sample(petes or seats, 1)[0])}

    def start(self, kit: Kit) -> Scene:
        first = int(_first(kit).pick(kit.choices))
        state = rules.State(
            kit.chance,
            kit.players,
            kit.language,
            finish=int(FINISH.pick(kit.choices)),
            seconds_per_action=int(TIME.pick(kit.choices)),
            passed_round=BOX.pick(kit.choices) == "passed",
            piles=new_piles(kit),
            positions=(0,) * len(kit.players),
            opener=first,
            turn=first,
        )
        return scenes.Turn(stocked(state, kit))

    def reseat(self, scene: Scene, seating: Seating, kit: Kit) -> Scene:
        assert isinstance(scene, scenes.PeteScene)
        # The reserve is stocked first, since a card in hand may have to be changed from it.
        players = tuple(player for _, player in seating)
        scene = scene.changed(lambda state: _stocked_for(players, state, kit))
        return scene.reseated(seating).changed(lambda state: _with_unretired_hand(state, kit))

    def remember(self, dealt: History, event: Event, scene: Scene) -> History:
        assert isinstance(scene, scenes.PeteScene)
        if isinstance(event, rules.Reshuffled):
            return note_reshuffled(dealt, scene.state.piles.draw)
        if isinstance(event, rules.Drew) and isinstance(scene, scenes.Holding):
            return note_cards(dealt, *(c for c in scene.state.hand if c.id == event.card))
        return dealt


GAME = RepeatPete()
