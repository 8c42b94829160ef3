"""A game under way whose cards are all retired."""

import pytest

from content.decks import deck
from device.games import GAMES
from device.shell import matches, packs
from tests.games.acttoo_moves import from_pause, leave, set_for
from tests.helpers import add_family_file, session_of, shown, undo
from tests.room.hosting import Host

pytestmark = pytest.mark.parametrize("game", ["pete", "acttoo"])

OURS = "[I am]\nGrandpa\nour cat\n[Who]\nsnores\nhiccups\n[Say]\nHi\nHo"


def run_out(box, game):
    session = session_of(box)
    retired = tuple(card for name in GAMES[game].decks for card in deck("en", name))
    session.settings = session.settings._replace(retired=retired)
    matches.follow_retired(session)
    box.wait(0)


def says_so(box):
    return "No cards to play" in shown(box) and box.actions == ["pause"]


def bring_some_back(box):
    """From each end of the list, so that Act Too has both halves of a pair."""
    from_pause(box, "settings", "retired")
    box.do("choose", "previous", "choose", "back", "back")
    box.choose("resume")


def test_the_game_goes_on_once_the_table_does_as_the_panel_says(box, game):
    run_out(box, game)
    box.send(f"start {game}")
    assert says_so(box)
    bring_some_back(box)
    box.do("draw")
    assert session_of(box).match.scene.held


def test_it_holds_through_a_leaver_a_need_undo_and_a_restart(power_on, tmp_path, game):
    box = power_on(tmp_path)
    box.send(f"start {game} names=Ann,Bo,Cy,Di,Ed")
    run_out(box, game)
    assert says_so(box)
    leave(box, "Ann")
    assert says_so(box)
    set_for(box, "Bo", "cards", "pictures")
    assert says_so(box)
    undo(box)
    assert says_so(box)
    box = power_on(tmp_path)
    while box.screen in ("home", "pause"):
        box.choose("resume")
    assert says_so(box)
    bring_some_back(box)
    box.play_until(lambda: session_of(box).match.scene.held)


def test_classic_takes_over_from_a_family_list_that_is_all_retired(box, game):
    add_family_file(box, "ours.txt", OURS)
    box.send(f"start {game} packs=file:ours.txt")
    box.do("draw")
    session = session_of(box)
    ours = [card for card, _ in packs.browse(session, "file:ours.txt")]
    for card in ours:
        if card.is_action == (game == "pete"):
            Host(box).ask("set_retired", pack="file:ours.txt", card=card.id, retired="on")
    assert not says_so(box)
    assert session.match.scene.held
    assert not {card.id for card in ours} & {card.id for card in session.match.scene.held}
