"""What playing does to the session: starting, stepping, reseating and quitting."""

import logging
from collections import Counter
from collections.abc import Sequence

from device.engine.game import REMATCH, Game, Kit
from device.engine.match import Match, Moment
from device.engine.offers import guests
from device.engine.options import Choices
from device.engine.players import Player, Seating
from device.engine.scene import Scene, Step
from device.shell import packs
from device.shell.feats import keep_feats, with_feats
from device.shell.session import Session

log = logging.getLogger(__name__)

CHANGES_OF_PEOPLE = ("joined", "left", "seats")  # what Undo calls the steps that `reseat` takes


def unfinished(session: Session, game: str) -> bool:
    """A game is finished once its winner has been shown."""
    return game in session.matches and not session.matches[game].scene.is_last


def as_offered(game: Game, kit: Kit, picked: Choices) -> Kit:
    """The table's picks override the game's suggestions, which override the last set-up."""
    suggested = game.suggest(kit._replace(choices={**kit.choices, **picked}))
    choices = {**kit.choices, **suggested, **picked}
    offered = frozenset(option for option in suggested if choices[option] == suggested[option])
    return kit._replace(choices=choices, offered=offered)


def start(session: Session, game: Game, kit: Kit) -> None:
    """Undo leads back to the game that this one replaces, finished or not."""
    records = with_feats(session, session.memory.records, session.matches.values())
    scene, seed = game.start(kit._replace(records=records)), kit.chance.seed
    if earlier := session.matches.get(game.name):
        followed = earlier.followed_by(scene, seed, session.memory.records)
        keep_feats(session, earlier)
        session.match = followed
    else:
        session.match = Match(game.name, seed, Moment(scene, 0.0))
    session.mark_taught(game)
    started = session.memory.games_started + 1
    session.memory = session.memory._replace(games_started=started, last_started=game.name)
    ids = (player.id for player in scene.players)
    session.roster = session.roster.with_ids_taken(ids)._replace(is_set=True)
    session.slips.drop_guard(session.now)
    log.info("game started: %s", game.name)


def rematch(session: Session, sequel: str = REMATCH) -> None:
    game = session.game
    kit = session.kit(game)._replace(players=rematch_players(session), sequel=sequel)
    start(session, game, as_offered(game, kit, {}))


def rematch_players(session: Session) -> tuple[Player, ...]:
    """Tonight's table, in the teams that it ended in.

    If that table was since set for the other game, this game's own players, and any guests.
    """
    game, roster, ended = session.game, session.roster, session.match.scene.players
    if ended and session.memory.last_started != game.name:
        guests_here = [player for player in roster.table if player.id in guests(roster)]
        roster = roster.with_table(ended)
        for guest in guests_here:
            roster = roster.with_seat_for(guest)
    teams = {player.id: player.team for player in ended}
    table = roster.padded(roster.table, game.fewest_players)[: game.most_players or None]
    return tuple(player._replace(team=teams.get(player.id, player.team)) for player in table)


def reopen(session: Session, game: str) -> None:
    session.match = session.matches[game]
    follow_roster(session)
    log.info("game resumed: %s", game)


def give_up(session: Session) -> None:
    match = session.match
    keep_feats(session, match)
    session.matches = {name: one for name, one in session.matches.items() if one is not match}
    log.info("game quit: %s", match.game)


def take(session: Session, step: Step) -> None:
    """A step of play."""
    _arrive(session, session.match.played_on(step), step)


def _arrive(session: Session, match: Match, step: Step) -> None:
    game, before, session.match = session.game, session.match.scene, match
    if step.retires:
        packs.retire(session, step.retires)
    for event in step.events:
        session.events.append((session.now, event))
        dealt = game.remember(session.memory.dealt.get(game.name, {}), event, step.scene)
        session.memory = session.memory._replace(dealt={**session.memory.dealt, game.name: dealt})
    if step.cue:
        session.cues.append(step.cue)
    if step.guarded:
        session.slips.guard(session.now)
    if step.lightly_guarded:
        session.slips.guard_lightly(session.now)
    recount(session, before, step.scene)
    if step.scene.decided and not before.decided:
        log.info("game won: %s", game.name)


def hide(session: Session) -> None:
    session.match = session.match.showing(session.match.scene.hidden())


def reseat(session: Session, seating: Seating, undo_as: str) -> None:
    """In the open game. Without `undo_as` it is a change to the people, which Undo leaves alone."""
    before = session.match.scene
    if seating == tuple(enumerate(before.players)):
        return
    after = session.game.reseat(before, seating, session.kit(session.game))
    step = Step(after, undo_to=before if undo_as else None, undo_as=undo_as)
    _arrive(session, session.match.after(step), step)
    change_tonights_table(session, before, after)
    follow_roster(session)


def change_tonights_table(session: Session, before: Scene, after: Scene) -> None:
    """As the game's players changed. Only those who came or went gain or lose their seat."""
    if before.players == after.players:
        return
    players, roster = after.players, session.roster
    old_teams = {player.id: player.team for player in before.players}
    new_teams = {player.id: player.team for player in after.players}
    if old_teams == new_teams or not after.teams(session.words):  # no team was chosen here
        chosen = {person.id: person.team for person in roster.people}
        players = tuple(player._replace(team=chosen.get(player.id)) for player in players)
    if list(old_teams) == list(new_teams):  # everyone sits as before
        session.roster = roster.with_people(players)
        return
    gone_home = {one.id for one in before.players if one.name and one.id not in roster.seated}
    here = [player for player in players if player.id not in gone_home]
    others = [one for one in roster.table if one.id not in old_teams | new_teams]
    session.roster = roster.with_table([*here, *(one for one in others if not one.is_plain)])


def follow_roster(session: Session) -> None:
    """Names and needs that were changed elsewhere reach the saved games."""
    for name, match in session.matches.items():
        if _players_now(session, match.scene) != match.scene.players:
            refresh(session, name)


def follow_retired(session: Session) -> None:
    """A card has been retired or brought back. The games under way drop it, or restock."""
    for name in session.matches:
        if unfinished(session, name):
            refresh(session, name)


def refresh(session: Session, name: str) -> None:
    """Brings a saved game up to date with its players and with the cards that are retired."""
    game, match = session.games[name], session.matches[name]
    if game.most_players:
        seating = tuple(enumerate(_players_now(session, match.scene)))
        scene = game.reseat(match.scene, seating, session.kit(game))
        session.matches = session.matches | {name: match.showing(scene)}


def _players_now(session: Session, scene: Scene) -> tuple[Player, ...]:
    """A result that was counted for nobody does not pass to whoever is later given that seat."""
    players = session.roster.up_to_date(scene.players)
    pairs = zip(scene.players, players, strict=True)
    return tuple(old if scene.decided and not old.name else new for old, new in pairs)


def recount(session: Session, before: Scene, after: Scene) -> None:
    """A result counts from when it is decided, and no longer once it is undone or corrected."""

    def counted(scene: Scene, players: Sequence[Player]) -> Counter[int]:
        return Counter(player.id for player in players if player.name and scene.decided)

    if before.decided or after.decided:
        played, won = Counter(session.memory.played), Counter(session.memory.won)
        played = played - counted(before, before.players) + counted(after, after.players)
        won = won - counted(before, before.winning_players) + counted(after, after.winning_players)
        session.memory = session.memory._replace(played=dict(played), won=dict(won))
