"""What the scoring lab compares: a few schemes, at one kind of table, on one set of deals."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ohhell_explorer.engine.dealing import check_seed
from ohhell_explorer.engine.ending import planned_sizes
from ohhell_explorer.engine.errors import OhHellError, one_of, whole_number
from ohhell_explorer.engine.records import (
    Record,
    new_record,
    part,
    read_rules,
    read_scoring,
    write_rules,
    write_scoring,
)
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import MAX_CARDS, SCHEMES, Scoring
from ohhell_explorer.pages.model import Model
from ohhell_explorer.teaching.rule_card import usual_table

KIND = "comparison"
QUESTIONS = ("points", "rescore", "adapt", "hook", "skill", "choose")
MIN_SCHEMES, MAX_SCHEMES = 2, 4
MIN_GAMES, USUAL_GAMES, MAX_GAMES = 200, 2000, 20_000
# For one trial. The first bounds its time and the second its memory.
MAX_CARDS_PLAYED, MAX_BIDS = 6_000_000, 2_000_000


@dataclass(frozen=True, kw_only=True)
class Comparison(Model):
    """`rules.scoring` is what the bots play for in the games that are then rescored."""

    schemes: tuple[Scoring, ...]
    rules: Rules
    players: int
    seed: int
    games: int = USUAL_GAMES
    question: str = QUESTIONS[0]
    cards: int = 3  # the hand size whose payoffs are shown
    called: tuple[tuple[Scoring, str], ...] = ()  # the names that schemes are kept under

    def __post_init__(self) -> None:
        whole_number(len(self.schemes), "The number of schemes", MIN_SCHEMES, MAX_SCHEMES)
        self.rules.hand_sizes(self.players)
        check_seed(self.seed)
        whole_number(self.games, "The number of games", MIN_GAMES, MAX_GAMES)
        one_of(self.question, "The question", QUESTIONS)
        whole_number(self.cards, "The number of cards", 1, MAX_CARDS)

    @property
    def names(self) -> tuple[str, ...]:
        """A different name for each scheme, even if two are alike."""
        names = [self._name(scheme, "your scheme") for scheme in self.schemes]
        numbered = tuple(
            f"{name} {names[:place].count(name) + 1}" if names.count(name) > 1 else name
            for place, name in enumerate(names)
        )
        if len(set(numbered)) == len(names):
            return numbered
        # A kept name may itself end in that number.
        return tuple(f"{name} ({place})" for place, name in enumerate(names, 1))

    def _name(self, scheme: Scoring, unnamed: str) -> str:
        return dict(self.called).get(scheme, unnamed if scheme.name == "custom" else scheme.name)

    @property
    def played_for(self) -> str:
        """The name of the scheme that the bots aim at, in the games that are then rescored."""
        own = self.rules.scoring
        if own in self.schemes:
            return self.names[self.schemes.index(own)]
        return self._name(own, "the table’s own scheme")

    @property
    def sizes(self) -> tuple[int, ...]:
        return self.rules.hand_sizes(self.players)

    @property
    def cards_shown(self) -> int:
        return min(self.cards, max(self.sizes))

    @cached_property
    def most_games(self) -> int:
        """Long games are held to fewer, so that one visitor cannot stall a class."""
        plans = (
            planned_sizes(self.rules.replace(scoring=scheme), self.players)
            for scheme in (self.rules.scoring, *self.schemes)
        )
        longest = max(plans, key=len)
        most = min(MAX_CARDS_PLAYED // sum(longest), MAX_BIDS // len(longest)) // self.players
        return min(most // 100 * 100, MAX_GAMES)

    @property
    def games_due(self) -> int:
        return min(self.games, self.most_games)

    def with_another(self) -> Comparison:
        # Wizard first: it is the least like the two that the lab opens on.
        offers = SCHEMES["wizard"], SCHEMES["romanian"], *SCHEMES.values()
        unused = next(scheme for scheme in offers if scheme not in self.schemes)
        return self.replace(schemes=(*self.schemes, unused))

    def with_rules(self, rules: Rules, players: int | None = None) -> Comparison:
        """The same table size, if these rules can seat it."""
        players = players or self.players
        return self.replace(
            rules=rules, players=players if rules.can_seat(players) else usual_table(rules)
        )

    def with_game(self, rules: Rules, players: int | None = None) -> Comparison:
        """As `with_rules`, and the game's own scoring comes first among the schemes."""
        own, old = rules.scoring, self.rules.scoring
        others = [scheme for scheme in self.schemes if scheme != own]
        if len(others) == len(self.schemes):
            # It replaces the last game's scoring, rather than a scheme that the user chose.
            others.remove(old if old in others else others[0])
        schemes = (own, *others) if others else self.schemes
        return self.with_rules(rules, players).replace(schemes=schemes)

    def to_record(self) -> Record:
        return new_record(
            KIND,
            rules=write_rules(self.rules),
            players=self.players,
            schemes=[write_scoring(scheme) for scheme in self.schemes],
            seed=self.seed,
            games=self.games,
            question=self.question,
            cards=self.cards,
        )

    @staticmethod
    def from_record(record: Record) -> Comparison:
        schemes = part(record, "schemes", list)
        if not all(isinstance(scheme, dict) for scheme in schemes):
            raise OhHellError("The record is damaged: one of its schemes cannot be read.")
        return Comparison(
            rules=read_rules(part(record, "rules", dict)),
            schemes=tuple(map(read_scoring, schemes)),
            question=part(record, "question", str),
            called=(),
            **{key: part(record, key, int) for key in ("players", "seed", "games", "cards")},
        )
