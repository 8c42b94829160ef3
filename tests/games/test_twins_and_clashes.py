"""Dealing knows what a card is: twins are one card, and cards that clash never meet."""

from itertools import combinations

import pytest

from content.cards import Card, all_but
from content.decks import deck
from content.packs import pack_ids
from device.engine.chance import Chance
from device.engine.dealt import note_cards, note_dealt, was_dealt
from device.engine.game import Kit
from device.engine.players import Cards, Player
from device.games import GAMES
from device.games.acttoo import piles
from device.games.acttoo.state import Result
from device.games.pete import rules as pete
from device.shell import packs
from tests.helpers import add_family_file, events, library, session_of, undo

ANN, BO = Player(0, 0, "Ann"), Player(1, 1, "Bo", language="fr")


def start(game, seed=1, players=(ANN, BO), dealt=None, choices=None, **kit):
    kit = Kit(choices or {}, Chance(seed), dealt or {}, "en", players, **kit)
    return GAMES[game].start(kit).state


def ours(pile, *texts):
    return tuple(Card(f"family.{pile}.{text}", pile, text) for text in texts)


def card(language, name, idea):
    return next(card for card in library(language, name) if card.idea == idea)


def chains(state, length, count):
    for _ in range(count):
        while len(state.chain) < length and state.next_action:
            while state.must_draw:
                state, _, _ = pete.draw(state)
            state = pete.perform(state)
        yield [link.card for link in state.chain]
        state, _ = pete.end_round(state, None)


def played(state):
    """With the pair in hand laid down, and the other team to play."""
    results = (*state.results, Result(state.hand, state.team, 0, True))
    return state._replace(hand=None, results=results, team=1 - state.team)


def test_what_is_one_card_and_what_clashes():
    panda, baby = card("en", "iam", "panda"), Card("a", "iam", "a baby", idea="baby", apart="child")
    assert panda.is_same_as(card("fr", "iam", "panda"))
    assert panda.is_same_as(panda._replace(idea="")), "as an older save holds it"
    assert not panda.is_same_as(Card("b", "who", "feeds a panda", idea="panda"))
    assert not Card("a", "say", "One").is_same_as(Card("b", "say", "Two"))
    for apart, clashes in (("baby", True), ("cry child", True), ("cry", False), ("", False)):
        action = Card("b", "who", "cries", idea="weep", apart=apart)
        assert baby.clashes_with(action) == action.clashes_with(baby) == clashes


def test_the_memory_knows_a_twin_and_still_knows_an_id():
    english, french = card("en", "iam", "panda"), card("fr", "iam", "panda")
    by_id = note_dealt({}, english.id)
    assert was_dealt(english, by_id)
    assert was_dealt(french, note_cards(by_id, english))
    assert len(note_cards(by_id, english)) == 1


@pytest.mark.parametrize("seed", range(3))
def test_no_chain_has_twins_or_two_actions_that_look_alike(seed):
    family = ours("description", "salute!", "Wave hello")
    for chain in chains(start("pete", seed, family=family), length=25, count=14):
        assert len(chain) >= 25
        assert not [pair for pair in combinations(chain, 2) if pair[0].clashes_with(pair[1])]


def test_repeat_pete_deals_no_twin_of_a_card_that_was_seen():
    drawn = [card for chain in chains(start("pete"), length=5, count=36) for card in chain]
    assert {card.language for card in drawn} == {"en", "fr"}
    assert len({card.key for card in drawn}) == len(drawn)


@pytest.mark.parametrize("pack", ["cheeky", "classic", "sport"])
@pytest.mark.parametrize("need", [{}, {"language": "fr"}, {"cards": Cards.PICTURES}])
def test_no_pair_clashes_with_swaps_refusals_and_spares(pack, need):
    players = (ANN, Player(1, 1, "Bo", **need))
    for seed in range(8):
        state = start("acttoo", seed, players, packs=(pack,), choices={"equal_turns": "on"})
        for turn in range(34):
            state = piles.draw_pair(state)
            assert not state.hand.iam.clashes_with(state.hand.who)
            if turn % 3:
                state, _ = piles.swap_line(state, state.hand[turn % 2])
            else:
                state = piles.replace_pair(state)
            assert not state.hand.iam.clashes_with(state.hand.who)
            state = played(state)
        lines = [line for result in state.results[:27] for line in result.pair]
        assert len({line.key for line in lines}) == 2 * 27


def test_a_list_is_dealt_whole_though_its_last_lines_might_clash():
    diver, swims = (Card(f"family.{pile}", pile, pile, apart="swim") for pile in ("iam", "who"))
    family = (diver, swims, *ours("iam", "Jo", "Al"), *ours("who", "dozes off", "hums low"))
    for seed in range(20):
        state = start("acttoo", seed, players=(), packs=(), family=family)
        while state.iam:
            state = played(piles.draw_pair(state))
        assert len({line for result in state.results for line in result.pair}) == 6
        assert not any(one.pair.iam.clashes_with(one.pair.who) for one in state.results)


def test_a_familys_card_with_a_built_in_text_is_dealt_once(box):
    twins = [card.text for card in deck("en", "iam") if card.letter == "A"][:4]
    add_family_file(box, "i am.txt", "\n".join([*map(str.upper, twins), "Cousin Jo"]))
    box.send("start acttoo letter=A")
    box.play_to_the_end()
    dealt = [event["iam"].lower() for event in events(box, "dealt")]
    assert len(set(dealt)) == len(dealt) == 27
    assert {*twins, "cousin jo"} <= set(dealt)


@pytest.mark.parametrize(
    "retired",
    [
        card("fr", "pete", "salute"),
        card("en", "pete", "salute")._replace(idea="", apart=""),  # by an earlier release
        *ours("description", "SALUTE"),
    ],
)
def test_a_retired_card_takes_its_twins_out_of_new_games(retired):
    def salutes(**kit):
        cards = start("pete", family=ours("description", "Salute!"), **kit).piles.cards
        return sorted(card.origin for card in cards if card.idea == "salute")

    assert salutes() == ["family", "fr"]
    assert salutes(retired=(retired,)) == []


def test_a_card_retired_in_repeat_pete_is_not_dealt_in_french_either():
    state = start("pete")
    salute = card("en", "pete", "salute")
    state = state._replace(piles=state.piles.taking(salute), hand=(salute,))
    state, _ = pete.refuse(state, 0, for_good=True)
    assert all_but(state.piles.cards, [salute]) == state.piles.cards


def test_a_line_retired_in_act_too_leaves_with_its_twin_and_the_game_is_no_shorter():
    state = start("acttoo", choices={"letter": "H"})
    assert sum(line.idea == "panda" for line in state.iam + state.reserve) == 2
    state = piles.take_out(state, [card("fr", "iam", "panda")])
    assert "panda" not in {line.idea for line in state.iam + state.reserve}
    assert len({line.key for line in state.iam}) == len(state.who) == 27


def test_a_line_retired_from_a_short_list_never_returns_and_undo_brings_it_back(box):
    add_family_file(box, "i am.txt", "Jo\nAl\nBea")
    add_family_file(box, "who.txt", "hums low\nhops high\nnaps badly")
    box.send("start acttoo packs=file:i%20am.txt,file:who.txt")
    box.do("draw", "pause")
    box.choose("another_card", "retire0")
    undo(box)
    assert not session_of(box).settings.retired
    box.do("pause")
    box.choose("another_card", "retire0")
    (retired,) = session_of(box).settings.retired
    box.events.clear()
    box.play_to_the_end()
    assert len(events(box, "guessed")) == 2
    assert retired.text not in {event["iam"] for event in events(box, "dealt")}


def test_browsing_shows_a_twin_as_retired_and_brings_it_back(box):
    def retired_in(pack):
        return [card.text for card, retired in packs.browse(session, pack) if retired]

    session = session_of(box)
    add_family_file(box, "i am.txt", "A panda\nJo")
    packs.retire(session, card("fr", "iam", "panda"))
    packs.retire(session, card("en", "iam", "panda"))
    assert len(session.settings.retired) == 1
    assert (retired_in("classic"), retired_in("file:i%20am.txt")) == (["a panda"], ["A panda"])
    assert not any(map(retired_in, pack_ids("en")[1:]))
    packs.bring_back(session, session.family.cards[0])
    assert session.settings.retired == ()
