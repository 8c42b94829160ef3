"""The rules of Act Too and of its two variants."""

from typing import NamedTuple

from content.cards import Card, Pile

TEAMS = (0, 1)


class Setup(NamedTuple):
    letter: str | None  # the easy game has neither letter nor number
    number: int | None
    sentence: str  # joins {iam} and {who} in the cards' own language
    swap: bool = False  # P'tit Joueur
    duel: bool = False  # Duel en Cocotte-Minute
    glass: int = 60
    duel_reading: int = 0


class Pair(NamedTuple):
    iam: Card
    who: Card


class Result(NamedTuple):
    pair: Pair
    team: int
    turn: int
    won: bool
    seconds: float | None = None  # None for the pair in hand when time ran out


class Glass(NamedTuple):
    sand: float  # when it was last turned or stopped
    turned_at: float | None = None  # None while it stands
    held_for: float = 0.0  # reading time, before the sand starts to run

    @property
    def empty_at(self) -> float | None:
        return None if self.turned_at is None else self.turned_at + self.held_for + self.sand

    def left(self, now: float) -> float:
        return self.sand if self.empty_at is None else max(0.0, min(self.sand, self.empty_at - now))


class Table(NamedTuple):
    setup: Setup
    iam: tuple[Card, ...]
    who: tuple[Card, ...]
    glass: Glass
    spares: tuple[Pair, ...] = ()  # with equal turns, played on with once the piles are empty
    team: int = 0
    turn: int = 0  # in a duel, the round
    hand: Pair | None = None
    sand_at_deal: float = 0.0
    swapped: tuple[int, ...] = ()  # teams that have had their swap this turn
    results: tuple[Result, ...] = ()
    duels: tuple[int, ...] = (0, 0)
    over: bool = False

    @property
    def pairs(self) -> tuple[int, ...]:
        return tuple(len(self._won_by(team)) for team in TEAMS)

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(sum(pair.who.points for pair in self._won_by(team)) for team in TEAMS)

    @property
    def winners(self) -> tuple[int, ...]:
        """By duel points, then pairs, then "Who…" points; both teams for a draw."""
        if not self.over:
            return ()
        ranks = list(zip(self.duels, self.pairs, self.points, strict=True))
        return tuple(team for team in TEAMS if ranks[team] == max(ranks))

    @property
    def can_swap(self) -> bool:
        return self.setup.swap and self.team not in self.swapped and bool(self.iam)

    @property
    def in_hand(self) -> Pair:
        assert self.hand is not None
        return self.hand

    def _won_by(self, team: int) -> list[Pair]:
        return [result.pair for result in self.results if result.won and result.team == team]


class Dealt(NamedTuple):
    team: int
    iam: str
    who: str
    points: int


class Flipped(NamedTuple):
    sand: float


class Swapped(NamedTuple):
    pile: Pile
    text: str
    points: int


class Guessed(NamedTuple):
    team: int


class TimeUp(NamedTuple):
    team: int


class Credited(NamedTuple):
    team: int


class Struck(NamedTuple):
    team: int


Outcome = tuple[Table, tuple[Dealt | Flipped | Swapped | Guessed | TimeUp | Credited | Struck, ...]]


def deal(table: Table, now: float) -> Outcome:
    if table.iam:
        pair = Pair(table.iam[0], table.who[0])
        table = table._replace(iam=table.iam[1:], who=table.who[1:])
    else:
        pair = table.spares[0]
        table = table._replace(spares=table.spares[1:])
    dealt = Dealt(table.team, pair.iam.text, pair.who.text, pair.who.points)
    return table._replace(hand=pair, sand_at_deal=table.glass.left(now)), (dealt,)


def flip(table: Table, now: float) -> Outcome:
    return table._replace(glass=Glass(table.glass.sand, now)), (Flipped(table.glass.sand),)


def guess(table: Table, now: float) -> Outcome:
    """The pair is won and the next is dealt: in a duel, to the other team, on a turned glass."""
    left, guessed = table.glass.left(now), Guessed(table.team)
    table = _lay_down(table, won=True, seconds=table.sand_at_deal - left)
    if not (table.iam or table.spares):
        return table._replace(glass=Glass(left), over=True), (guessed,)
    flipped: tuple[Flipped, ...] = ()
    if table.setup.duel:
        glass = Glass(table.setup.glass - left, now, table.setup.duel_reading)
        table, flipped = table._replace(team=1 - table.team, glass=glass), (Flipped(glass.sand),)
    table, dealt = deal(table, now)
    return table, (guessed, *flipped, *dealt)


def swap(table: Table, pile: Pile) -> Outcome:
    """One card goes under its pile, and the top one takes its place."""
    iam, who = table.in_hand
    if pile is Pile.IAM:
        new = table.iam[0]
        table = table._replace(hand=Pair(new, who), iam=(*table.iam[1:], iam))
    else:
        new = table.who[0]
        table = table._replace(hand=Pair(iam, new), who=(*table.who[1:], who))
    swapped = Swapped(pile, new.text, table.in_hand.who.points)
    return table._replace(swapped=(*table.swapped, table.team)), (swapped,)


def run_out(table: Table) -> Outcome:
    """The pair in hand is discarded. In a duel the other team gains a point."""
    duels = tuple(
        points + (table.setup.duel and team != table.team)
        for team, points in enumerate(table.duels)
    )
    table = _lay_down(table, won=False, seconds=None)
    return table._replace(glass=Glass(0.0), duels=duels), (TimeUp(table.team),)


def overrule(table: Table, index: int) -> Outcome:
    """Credit a pair that was guessed at the buzzer, or strike a wrong ✓."""
    results = list(table.results)
    result = results[index] = results[index]._replace(won=not results[index].won)
    event = Credited(result.team) if result.won else Struck(result.team)
    return table._replace(results=tuple(results)), (event,)


def next_turn(table: Table) -> Table:
    """Teams take turns, except that the loser of a duel round opens the next."""
    owed_a_turn = table.team == 0 and table.spares
    if not (table.iam or owed_a_turn):
        return table._replace(over=True)
    team = table.team if table.setup.duel else 1 - table.team
    glass = Glass(float(table.setup.glass))
    return table._replace(team=team, turn=table.turn + 1, glass=glass, swapped=())


def _lay_down(table: Table, won: bool, seconds: float | None) -> Table:
    result = Result(table.in_hand, table.team, table.turn, won, seconds)
    return table._replace(hand=None, results=(*table.results, result))
