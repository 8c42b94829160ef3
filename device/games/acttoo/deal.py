"""The two piles for a new game, and the reserve."""

from collections.abc import Sequence
from itertools import product

from content.cards import FAMILY, Card, Pile, all_but
from content.packs import CLASSIC
from device.engine.dealt import freshest, oldest_first, unseen_first, was_dealt
from device.engine.game import Kit
from device.engine.players import Cards, Player, with_easy_pictures
from device.games.acttoo.state import Setup, State

PAIRS = 27
MIXED_IN = PAIRS // 3
DECKS = (Pile.IAM, Pile.WHO)
_PICKED_BY = {Pile.IAM: "letter", Pile.WHO: "number"}


def with_piles(state: State, kit: Kit) -> State:
    """The game is as long as the shorter pile. What is left of the other starts the reserve."""
    iam, who = (_lines(kit, state.setup, pile, state.spares) for pile in DECKS)
    pairs = min(PAIRS, len(iam), len(who))
    who = _clear_of(iam[:pairs], who)
    reserve = iam[pairs:] + who[pairs:]
    return stocked(state._replace(iam=iam[:pairs], who=who[:pairs], reserve=reserve), kit)


def stocked(state: State, kit: Kit) -> State:
    """With a game's worth of lines in reserve for every actor, in each language that they meet."""
    repeats = (line for pair in state.repeats for line in pair)
    gone = (*(state.hand or ()), *state.played, *state.shown, *repeats)
    in_game = (*state.iam, *state.who, *gone)
    in_piles = {state.language_of(line) for line in state.iam + state.who}
    needs = {
        (language, actor.cards): actor
        for actor in sorted(state.turn_queue.everyone, key=lambda one: one.cards is not Cards.ALL)
        for language in (
            [actor.language] if actor.language else [state.setup.language, *sorted(in_piles)]
        )
    }
    reserve = state.reserve
    for ((language, _), actor), pile in product(needs.items(), DECKS):
        if not kit.packs and _family_serves(actor, language, pile, state, in_game, kit):
            continue
        # A line's twin in another language is no reason to leave it out, until that is dealt.
        ready = [line for line in reserve if state.language_of(line) == language]
        taken = [line for line in in_game if state.language_of(line) == language]
        lines = _built_in(kit, state.setup, pile, language, borrow=actor.cards is not Cards.ALL)
        suitable = [line for line in all_but(lines, (*ready, *taken, *gone)) if actor.can_do(line)]
        have = sum(line.pile == pile and actor.can_do(line) for line in ready)
        reserve += tuple(suitable[: max(0, PAIRS + state.spares - have)])
    return state._replace(reserve=reserve)


def _family_serves(
    actor: Player, language: str, pile: Pile, state: State, in_game: Sequence[Card], kit: Kit
) -> bool:
    """Whether the family has a line of this pile for each pair in that language.

    Lines that are all retired do not count.
    """
    readable = [line for line in in_game if state.language_of(line) == language]
    ours = [line for line in readable if line.pile == pile and line.origin == FAMILY]
    others = sum(line.pile != pile for line in readable)
    has_run_out = len(kit.retired_among(ours)) == len(ours)
    return actor.cards is Cards.ALL and len(ours) >= others and not has_run_out


def _lines(kit: Kit, setup: Setup, pile: Pile, spares: int) -> tuple[Card, ...]:
    """Those never dealt come first. A family's are slipped in, or are all there is."""
    chance = kit.chance.about(pile)
    family = list(kit.family_cards([pile]))
    if setup.letter is None:
        # A family that marks no card as easy has not said that any is hard.
        family = [card for card in family if card.easy] or family
    family = with_easy_pictures(family)
    if family and not kit.packs:
        first = freshest(family, kit.dealt, chance.about("family"), PAIRS)
        others = all_but(family, first)
        return first + freshest(others, kit.dealt, chance.about("spare"), PAIRS + spares)
    ours = freshest(family, kit.dealt, chance.about("family"), MIXED_IN)
    theirs = all_but(_built_in(kit, setup, pile, setup.language), ours)[: PAIRS - len(ours)]
    lines = sorted(chance.shuffle(theirs), key=lambda line: was_dealt(line, kit.dealt))
    for count, line in enumerate(ours):
        lines.insert(chance.below(len(lines) + 1, "place", count), line)
    return tuple(lines)


def _built_in(
    kit: Kit, setup: Setup, pile: Pile, language: str, borrow: bool = False
) -> list[Card]:
    """The ticked packs' lines, the best first. Where easy ones are wanted, Classic's follow."""
    ticked = kit.deck(pile, language)
    lines = _best_first(ticked, kit, setup, pile)
    if borrow or setup.letter is None:
        lines += _best_first(all_but(kit.classic(pile, language), ticked), kit, setup, pile)
    # Once every easy line is retired, a harder one is better than no game.
    return lines or list(unseen_first(ticked, kit.dealt, kit.chance.about(pile, "built in")))


def _best_first(deck: Sequence[Card], kit: Kit, setup: Setup, pile: Pile) -> list[Card]:
    """The freshest first. The game's letter or number picks which lines fill Classic's places.

    Where that letter or number was the box's own offer, freshness comes before it. So what an
    easy game or a spare pair has borrowed from it is not dealt again.
    """
    lines = [line for line in deck if setup.letter or line.easy]
    lines = list(unseen_first(lines, kit.dealt, kit.chance.about(pile, "built in")))
    classic = [line for line in lines if line.letter or line.number]
    recent = set(oldest_first(classic, kit.dealt)[-len(classic) // 2 :])
    option = _PICKED_BY[pile]
    # Beside other packs, a default that nobody picked must not bring the same lines back.
    only_a_default = option not in kit.choices and set(kit.packs) - {CLASSIC}

    def rank(line: Card) -> tuple[bool, ...]:
        elsewhere = line.letter != setup.letter and line.number != setup.number
        if option in kit.offered or only_a_default:
            return was_dealt(line, kit.dealt), line in recent, elsewhere
        return (elsewhere,)

    ranked = iter(sorted(classic, key=rank))
    return [next(ranked) if line.letter or line.number else line for line in lines]


def _clear_of(iam: Sequence[Card], who: Sequence[Card]) -> tuple[Card, ...]:
    """An action that clashes with its character changes places with the nearest that can.

    So the last pairs of a game need not look for another in the reserve.
    """
    order = list(who)

    def fits(line: Card, place: int) -> bool:
        return place >= len(iam) or not line.clashes_with(iam[place])

    for place in range(len(iam)):
        for other in sorted(range(len(order)), key=lambda other: abs(other - place)):
            if fits(order[other], place) and fits(order[place], other):
                order[place], order[other] = order[other], order[place]
                break
    return tuple(order)
