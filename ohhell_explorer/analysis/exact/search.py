"""The solver's search of the card play, with every card face up."""

from collections.abc import Sequence
from functools import cache, lru_cache

from ohhell_explorer.engine.cards import FOOL, Card
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.i18n import lazy

from .masks import CardBits, bits

MAX_NODES = 600_000  # cards tried
NOBODY = -1

# The cards worth trying, the seat's need, the tricks left, the leader, and a guess at whether
# the seat should go for this trick. A plain tuple, because one is made for every position.
TrickStart = tuple[int, int, int, int, bool]


class Search:
    """Answers one kind of question: can `seat` take exactly so many more tricks?

    Seats are places in the order of bidding, holdings are masks and cards are bits. A card keeps
    its owner, so a position is one mask: the cards that are `live` at the start of a trick.
    """

    def __init__(self, layout: CardBits, dealt: Sequence[int], seat: int) -> None:
        self.layout, self.dealt, self.seat = layout, dealt, seat
        self.players = len(dealt)
        self.nodes = 0
        self._opposed = False
        self._owner = {card: player for player, held in enumerate(dealt) for card in bits(held)}
        # After a joker, any card follows.
        self._followers = [suit or layout.everything for suit in layout.followers]
        self._suits = [*set(layout.followers) - {0}, 0, 0, 0][:4]
        self._suits[0] |= layout.jokers  # read with a suit, which saves a fifth look-up
        self._jokers = [held & layout.jokers for held in dealt]
        self._first_suited = layout.low_jokers.bit_length()
        self._top, self._unusual = layout.trumps | layout.high_jokers, layout.fool | layout.jokers
        self._known: dict[tuple[int, ...], bool] = {}
        self._worked: dict[tuple[int, ...], int] = {}
        self._patterns: dict[tuple[tuple[int, Card | None], ...], int] = {}
        self._read_suit = cache(self._read_suit_afresh)
        self._certain = cache(self._certain_afresh)

    def can_take(
        self, need: int, live: int, leader: int, trick: Sequence[int], opposed: bool
    ) -> bool:
        """With the others' help, or against them all. `trick` is the cards already played to it."""
        layout, self._opposed = self.layout, opposed
        left = (self.dealt[0] & live & layout.once).bit_count()
        if not trick:
            return self._from_lead(live, need, left, leader)
        best = layout.winning_place(trick)
        rest = live - sum(layout.spent[card] for card in trick)
        winner, start = (leader + best) % self.players, (live, need, left, leader, need > 0)
        led = next((card for card in trick if card >= self._first_suited), trick[0])
        return self._play(start, len(trick), led, trick[best], winner, rest)

    def _from_lead(self, live: int, need: int, left: int, leader: int) -> bool:
        won, lost = self._certain(live & self._top)
        if not won <= need <= left - lost:
            return False
        if won + lost == left:
            return True
        if left == 1 and not live & self._unusual:
            return self._takes_last(live, leader) == need
        # Unrolled, because this is the search's busiest line.
        read, (a, b, c, d) = self._read_suit, self._suits
        (a, w), (b, x), (c, y), (d, z) = (
            read(live & a),
            read(live & b),
            read(live & c),
            read(live & d),
        )
        key = (a, b, c, d, need, leader, self._opposed)
        answer = self._known.get(key)
        if answer is None:
            if self.nodes > MAX_NODES:
                raise OhHellError(
                    lazy(
                        "This deal is too large to solve: the search stops at {limit} "
                        "positions. Play a few tricks first, or deal fewer cards.",
                        limit=MAX_NODES,
                    )
                )
            start = (w | x | y | z, need, left, leader, 4 * (need - won) > left - lost - won)
            answer = self._known[key] = self._play(start, 0, NOBODY, NOBODY, NOBODY, live)
        return answer

    def _play(
        self, start: TrickStart, place: int, led: int, best: int, winner: int, rest: int
    ) -> bool:
        """`led` is the first card of the trick that is not a low joker, once there is one."""
        choices, need, left, leader, hungry = start
        layout, seat, players = self.layout, self.seat, self.players
        player = (leader + place) % players
        legal = winners = self.dealt[player] & choices
        if place:
            if jokers := self._jokers[player]:
                jokers &= choices
                legal ^= jokers
            legal = legal & self._followers[led] or legal & layout.forced or legal
            winners = legal & layout.beaters[best]
            if winners and layout.must_beat:
                legal = winners
            if jokers:
                legal |= jokers
                winners |= jokers & layout.beaters[best]
        # The first card that gives this player the answer they want settles it.
        wanted = player == seat or not self._opposed
        last = place + 1 == players
        if need == left and place >= (seat - leader) % players:
            # The seat needs every trick, so a card that costs it this one needs no search.
            spoilers = legal ^ winners if player == seat else winners if winner == seat else legal
            if spoilers and not wanted:
                return False
            legal, winners = legal & ~spoilers, winners & ~spoilers
        if several := legal & (legal - 1):
            seat_to_come = place < (seat - leader) % players
            grabs = hungry == (player == seat or not wanted)
            if player == seat:
                style = (grabs, grabs and not last, not grabs)
            elif winner == seat or seat_to_come:
                style = (grabs, grabs == seat_to_come, not grabs)
            else:
                style = (not grabs,) * 3
            situation = (legal, best, winner == seat, need, wanted)
            cards = _in_order(legal, winners, style, self._worked.get(situation))
        else:
            cards = (legal.bit_length() - 1,) if legal else ()
        for card in cards:
            self.nodes += 1
            if winners >> card & 1:
                top, taker = card, player
            else:
                top, taker = best, winner
            after = rest ^ layout.spent[card]
            if last:
                result = self._from_lead(after, need - (taker == seat), left - 1, taker)
            else:
                first = card if led < self._first_suited else led
                result = self._play(start, place + 1, first, top, taker, after)
            if result == wanted:
                if several:
                    self._worked[situation] = card
                return wanted
        return not wanted

    def _takes_last(self, live: int, leader: int) -> bool:
        beaters, best = self.layout.beaters, self.dealt[leader] & live
        while better := beaters[best.bit_length() - 1] & live:
            best = 1 << better.bit_length() - 1
        return bool(best & self.dealt[self.seat])

    def _read_suit_afresh(self, live: int) -> tuple[int, int]:
        """A number for who holds a suit's live cards from low to high, and those worth trying.

        Ranks no longer matter, only order: with Q♥ gone, K♥ and J♥ in one hand are equals.
        """
        layout, owner, owners, choices = self.layout, self._owner, [], 0
        cards = [*bits(live & ~layout.jokers)]
        if live & layout.jokers:
            # Jokers of a kind have no order, so each player's are put together.
            cards += sorted(bits(live & layout.jokers), key=owner.__getitem__)
        for card in cards:
            kind = layout.cards[card].held.face if self._unusual >> card & 1 else None
            owners.append((owner[card], kind))
            if kind == FOOL or owners[-2:-1] != owners[-1:]:
                choices |= 1 << card
        return self._patterns.setdefault(tuple(owners), len(self._patterns)), choices

    def _certain_afresh(self, trumps: int) -> tuple[int, int]:
        """How many tricks trumps and high jokers alone make the seat win, and lose."""
        mine, plain = self.dealt[self.seat] & trumps, trumps & ~self.layout.fool
        high = self.layout.high_jokers
        won = _uncovered(mine & plain, trumps & ~mine, high)
        lost = max(_uncovered(theirs & plain & ~mine, mine, high) for theirs in self.dealt)
        return won, lost


@lru_cache(maxsize=1 << 14)
def _in_order(
    legal: int, winners: int, style: tuple[bool, bool, bool], first: int | None
) -> tuple[int, ...]:
    """The likeliest cards first. Order changes how soon the answer comes, never what it is."""
    winners_first, high_winners_first, high_losers_first = style
    win = sorted(bits(winners), reverse=high_winners_first)
    lose = sorted(bits(legal ^ winners), reverse=high_losers_first)
    return tuple(sorted(win + lose if winners_first else lose + win, key=lambda c: c != first))


def _uncovered(cards: int, covers: int, high: int) -> int:
    """How many of `cards` are left when each cover is spent on one lower card.

    Any of the `high` jokers covers any other, by being played first.
    """
    uncovered = 0
    for card in bits(cards):
        covers &= -1 << card | high
        uncovered += not covers
        covers &= covers - 1
    return uncovered
