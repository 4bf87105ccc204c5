"""What a picture of a table shows, and the same in words for a screen reader or a terminal."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ohhell_explorer.engine.cards import arranged
from ohhell_explorer.engine.position import Position
from ohhell_explorer.engine.tricks import Trick
from ohhell_explorer.engine.words import counted, listed, says, signed
from ohhell_explorer.teaching.narration import caption


@dataclass(frozen=True)
class Scene:
    """It has only the cards that its position has."""

    position: Position
    seat: str  # who sits nearest
    show_trump: bool = True
    show_bids: bool = True
    totals: dict[str, int] = field(default_factory=dict)  # in a game
    winners: tuple[str, ...] = ()  # of a game
    goal: str = ""  # of a puzzle

    @property
    def trick(self) -> Trick | None:
        """The open trick, or else the last one."""
        position = self.position
        if position.current_trick and position.current_trick.cards:
            return position.current_trick
        return position.tricks[-1] if position.tricks else None

    @property
    def taker(self) -> str | None:
        trick = self.trick
        return trick.winner if trick and len(trick.cards) == len(trick.players) else None

    @property
    def has_trump_sign(self) -> bool:
        return self.show_trump and self.position.rules.deck != "tarot"

    def held(self, name: str) -> int:
        position = self.position
        tricks = (*position.tricks, position.current_trick)
        return position.cards - sum(name in trick.plays for trick in tricks if trick)

    def facts(self, name: str) -> list[str]:
        position = self.position
        bid = [f"bid {position.bids.get(name, '–')}"] if self.show_bids else []
        return [*bid, f"won {position.tricks_won[name]}"]

    def points(self, name: str) -> str:
        position = self.position
        if self.totals:
            return f"{'lives' if position.rules.lives else 'total'} {signed(self.totals[name])}"
        if position.is_over and self.show_bids:
            return f"score {signed(position.scores[name])}"
        return ""

    def state(self, called: dict[str, str] | None = None) -> str:
        """What happens next. `called` gives the players shorter names."""
        if self.goal:
            return self.goal
        position = self.position
        called = called or {name: name for name in position.players}
        if self.winners:
            first, *others = winners = [called[name] for name in self.winners]
            return f"{listed(winners)} win the game" if others else f"{says(first, 'win')} the game"
        if position.to_act is None:
            return "The hand is over"
        turn = f"{called[position.to_act]} to {'bid' if position.is_bidding else 'play'}"
        barred = position.barred_bid
        return turn if barred is None else f"{turn}, but not {barred}"

    @property
    def title(self) -> str:
        return f"{caption(self.position)} · {self.state()}"

    def lines(self) -> Iterator[str]:
        position, label = self.position, self.position.rules.label
        if self.has_trump_sign:
            turned = f" ({position.turn_up.label} turned up)" if position.turn_up else ""
            yield f"Trump: {position.trump.plural if position.trump else 'none'}{turned}."
        for name in position.players:
            dealer = " (dealer)" if self.show_bids and name == position.dealer else ""
            facts = [*self.facts(name), self.points(name)]
            if self.held(name):
                shown = " ".join(map(label, arranged(position.holdings.get(name, ()))))
                facts.append(f"holding {shown or counted(self.held(name), 'hidden card')}")
            yield f"{name}{dealer}: {', '.join(filter(None, facts))}."
        if trick := self.trick:
            plays = ", ".join(f"{name} {label(card)}" for name, card in trick.plays.items())
            taken = f" {says(self.taker, 'take')} it." if self.taker else ""
            yield f"Trick {len(position.tricks) + (not self.taker)}: {plays}.{taken}"
