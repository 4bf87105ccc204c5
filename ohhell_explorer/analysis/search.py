"""The solver's search of the card play, with every card face up."""

from ohhell_explorer.engine.errors import OhHellError

from .masks import Layout, bits

MAX_NODES = 1_500_000
Holdings = tuple[int, ...]


class Search:
    """Answers one kind of question: can `seat` take exactly so many more tricks?

    Seats are places in the order of bidding, holdings are masks and cards are bits.
    """

    def __init__(self, layout: Layout, players: int, seat: int) -> None:
        self.layout, self.players, self.seat = layout, players, seat
        self.nodes = 0
        self._known: dict[tuple[int, int, int, bool], bool] = {}
        self._choices: dict[tuple[int, int], list[int]] = {}
        self._bounds: dict[int, tuple[int, int]] = {}

    def can_take(
        self, held: Holdings, leader: int, trick: tuple[int, ...], need: int, opposed: bool
    ) -> bool:
        """With the others' help, or against them all. `held` is as at the start of the trick."""
        left = (held[0] & ~(self.layout.fool & 1)).bit_count()
        return self._from_trick(held, sum(held), leader, left, need, opposed, trick)

    def _from_trick(
        self,
        held: Holdings,
        live: int,
        leader: int,
        left: int,
        need: int,
        opposed: bool,
        trick: tuple[int, ...] = (),
    ) -> bool:
        if not 0 <= need <= left:
            return False
        if not left:
            return True
        # Each card has one owner throughout, so the live cards fix everyone's holding.
        key = (live, leader, need, opposed)
        if not trick and key in self._known:
            return self._known[key]
        won, lost = self._certain(held, live)
        if not won <= need <= left - lost:
            return False
        layout, players, seat = self.layout, self.players, self.seat
        beaters, spent, choices = layout.beaters, layout.spent, self._distinct

        def play(place: int, led: int, best: int, winner: int, rest: int) -> bool:
            self.nodes += 1
            if place == players:
                more = need - (winner == seat)
                return self._from_trick(held, rest, winner, left - 1, more, opposed)
            player = (leader + place) % players
            mine = held[player] & live
            if place < len(trick):
                cards = [trick[place]]
            else:
                cards = choices(layout.legal(mine, led) if place else mine, live)
            # The first card that gives this player the answer they want settles it.
            wanted = player == seat or not opposed
            if (player == seat) == wanted == (2 * need > left) or (
                player != seat and opposed and 2 * need > left
            ):
                cards = cards[::-1]
            for card in cards:
                if not place:
                    result = play(1, card, card, player, rest & ~spent[card])
                elif beaters[best] >> card & 1:
                    result = play(place + 1, led, card, player, rest & ~spent[card])
                else:
                    result = play(place + 1, led, best, winner, rest & ~spent[card])
                if result == wanted:
                    return wanted
            return not wanted

        if self.nodes > MAX_NODES:
            raise OhHellError(
                f"This deal is too large to solve: the search stops at {MAX_NODES:,} positions. "
                "Play a few tricks first, or deal fewer cards."
            )
        answer = play(0, 0, 0, leader, live)
        if not trick:
            self._known[key] = answer
        return answer

    def _distinct(self, legal: int, live: int) -> list[int]:
        """One card from each run of equals, such as K♥ Q♥, or K♥ J♥ once Q♥ has gone."""
        layout = self.layout
        cards = []
        for card in bits(legal):
            above = layout.beaters[card] & layout.followers[card] & live & ~layout.fool
            if not above & -above & legal or layout.fool >> card & 1:
                cards.append(card)
        return cards

    def _certain(self, held: Holdings, live: int) -> tuple[int, int]:
        """How many tricks the trumps alone make the seat win, and lose, however play goes."""
        trumps = live & self.layout.trumps
        if trumps not in self._bounds:
            fool = self.layout.fool
            mine = held[self.seat] & trumps
            won = _uncovered(mine & ~fool, trumps & ~mine)
            lost = max(_uncovered(theirs & trumps & ~mine & ~fool, mine) for theirs in held)
            self._bounds[trumps] = won, lost
        return self._bounds[trumps]


def _uncovered(cards: int, covers: int) -> int:
    """How many of `cards` are left when each cover is spent on one lower card."""
    uncovered = 0
    for card in bits(cards):
        covers = covers >> card << card
        uncovered += not covers
        covers &= covers - 1
    return uncovered
