"""Every option of the rules, described once. Checks, forms and records all read these rows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, fields
from itertools import islice
from typing import Any, Literal

from ohhell_explorer.i18n import Message, lazy, listed, pgettext, tr

from .cards import HIGH_JOKERS, LOW_JOKERS, Suit
from .errors import OhHellError, one_of, quoted, whole_number
from .option import Requirement, RuleOption, option
from .scoring import MAX_CARDS, SCHEMES, Scoring, check_scoring

MAX_PLAYERS = 10
MAX_HANDS = 120
MAX_LIVES = 99
MAX_TARGET = 9999
PARTS = {
    "play": lazy("Bidding and play"),
    "deal": lazy("Deck and hands"),
    "scoring": lazy("Scoring"),
    "winning": lazy("Players and winning"),
}
PLAY, DEAL, SCORING, WINNING = PARTS
SHAPES = {
    "down-up": lazy("Down, then up"),
    "up-down": lazy("Up, then down"),
    "down": Message(pgettext, "hand sizes", "Down"),
    "up": Message(pgettext, "hand sizes", "Up"),
}
# The usual table for each deck.
DECK_PLAYERS = {"standard": (3, 7), "stripped": (3, 6), "tarot": (2, 7)}
HAND_TRUMPS = (*map(str, Suit), "none", "turned")  # what a list of trumps is made of
TRUMPS = {
    "turned": lazy("Turned up"),
    "rotating": lazy("In rotation"),
    "none": Message(pgettext, "trump", "None"),
} | {str(suit): lazy("Always {spades}", suit=suit) for suit in Suit}


def _name_for_a_list(value: Any, option: str, names: Mapping[str, str]) -> str:
    if not isinstance(value, str) or value not in names:
        raise OhHellError(
            tr(
                "{label}: must be a list, or else {choices}, not {value}.",
                label=option,
                choices=listed(map(quoted, names), "or"),
                value=quoted(value),
            )
        )
    return str(value)


def _read_schedule(value: Any) -> str | tuple[int, ...]:
    if isinstance(value, str) or not isinstance(value, Iterable):
        return _name_for_a_list(value, "schedule", SHAPES)
    sizes = tuple(islice(value, MAX_HANDS + 1))
    if not 1 <= len(sizes) <= MAX_HANDS:
        raise OhHellError(tr("A schedule must list from 1 to {most} hands.", most=MAX_HANDS))
    return tuple(whole_number(size, tr("Hand size"), 1, MAX_CARDS) for size in sizes)


def _read_trump(value: Any) -> str | tuple[str, ...]:
    if isinstance(value, str | Set | Mapping) or not isinstance(value, Iterable):
        return _name_for_a_list(value, "trump", TRUMPS)
    trumps = tuple("none" if each is None else each for each in islice(value, MAX_HANDS + 1))
    if not 1 <= len(trumps) <= MAX_HANDS:
        raise OhHellError(tr("A list of trumps must have from 1 to {most} hands.", most=MAX_HANDS))
    return tuple(one_of(each, "trump", HAND_TRUMPS) for each in trumps)


def _too_few(rules: Options) -> str | Literal[False]:
    return rules.min_players > rules.max_players and tr(
        "They need {fewest} players but allow only {most}.",
        fewest=rules.min_players,
        most=rules.max_players,
    )


def _too_many(rules: Options) -> str | Literal[False]:
    most = DECK_PLAYERS["stripped"][1]
    return (
        rules.deck == "stripped"
        and rules.max_players > most
        and tr(
            "A stripped deck has 8 cards a player, which is enough for {most} players at most.",
            most=most,
        )
    )


def _crowded(rules: Options) -> bool:
    return rules.max_players > DECK_PLAYERS[rules.deck][1]


def _starts_on_target(rules: Options) -> str | Literal[False]:
    return (
        rules.target is not None
        and rules.target <= (rules.lives or 0)
        and tr(
            "Everyone starts on {lives}, so the target must be more than that.", lives=rules.lives
        )
    )


def _shaped(rules: Options) -> bool:
    return isinstance(rules.schedule, str)


SUITS = Requirement(
    lambda rules: rules.deck != "tarot",
    lazy("The tarot deck has no suits, so it has no trump and nobody can be made to trump."),
)
JOKERS = Requirement(SUITS.met, lazy("Jokers join a deck with suits, not the tarot deck."))
TAROT_DECK = Requirement(
    lambda rules: rules.deck == "tarot",
    lazy("Ordinary cards stand in for the tarot deck, which is not in use."),
)
LIVES = Requirement(
    lambda rules: rules.lives is not None,
    lazy("The schedule repeats until someone is out of lives, but there are no lives."),
)


@dataclass(frozen=True, kw_only=True)
class Options:
    """A value for each option, not yet checked. `Rules` checks them, and plays by them."""

    min_players: int = option(
        3,
        lazy("Fewest players"),
        WINNING,
        numbers=(2, MAX_PLAYERS),
        clash=_too_few,
        bounds=lambda rules: (2, rules.max_players),
    )
    max_players: int = option(
        7,
        lazy("Most players"),
        WINNING,
        numbers=(2, MAX_PLAYERS),
        clash=_too_many,
        brings=lambda rules: {"fewer_if_short": True} if _crowded(rules) else {},
        bounds=lambda rules: (rules.min_players, MAX_PLAYERS),
    )
    partners: bool = option(
        False,
        lazy("Partnerships (4 or 6 players)"),
        WINNING,
        clash=lambda rules: not rules.table_sizes and tr("Partnerships need 4 or 6 players."),
    )
    deck: str = option(
        "standard",
        lazy("Deck"),
        DEAL,
        choices={
            "standard": lazy("52 cards"),
            "stripped": lazy("Top 8 cards a player"),
            "tarot": lazy("22 tarot cards"),
        },
        brings=lambda rules: {
            "min_players": DECK_PLAYERS[rules.deck][0],
            "max_players": DECK_PLAYERS[rules.deck][1],
        },
    )
    ordinary_cards: bool = option(
        False, lazy("Show them as ordinary cards"), DEAL, needs=TAROT_DECK
    )
    high_jokers: int = option(
        0, lazy("High jokers"), DEAL, since=3, numbers=(0, len(HIGH_JOKERS)), needs=JOKERS
    )
    low_jokers: int = option(
        0, lazy("Low jokers"), DEAL, since=3, numbers=(0, len(LOW_JOKERS)), needs=JOKERS
    )
    schedule: str | Sequence[int] = option(
        "down-up",
        lazy("Hand sizes go"),
        DEAL,
        choices=SHAPES,
        read=_read_schedule,
        shown=_shaped,
    )
    most_cards: int | str = option(
        7,
        lazy("Most cards"),
        DEAL,
        numbers=(1, MAX_CARDS),
        choices={"long": lazy("10, or as go round"), "all": lazy("As many as go round")},
        needs=Requirement(SUITS.met),
        unused="all",
        shown=_shaped,
    )
    everyone_deals_one: bool = option(
        False, lazy("Everyone deals a one-card hand"), DEAL, shown=_shaped
    )
    everyone_deals_most: bool = option(
        False, lazy("Everyone deals the largest hand"), DEAL, shown=_shaped
    )
    fewer_if_short: bool = option(
        False,
        lazy("Deal fewer cards if they do not go round"),
        DEAL,
        since=2,
        shown=lambda rules: not (_shaped(rules) and isinstance(rules.most_cards, str)),
    )
    trump: str | Sequence[str] = option(
        "turned",
        lazy("Trump"),
        PLAY,
        choices=TRUMPS,
        read=_read_trump,
        needs=SUITS,
        unused="none",
    )
    bidding: str = option(
        "in-turn",
        lazy("Bids are made"),
        PLAY,
        since=3,
        choices={"in-turn": lazy("In turn"), "together": lazy("Together (no hook)")},
        first=True,
    )
    hook: bool = option(
        True, lazy("The hook"), PLAY, shown=lambda rules: not rules.bids_together, first=True
    )
    hook_from: int = option(
        1,
        lazy("Hook from this many cards"),
        PLAY,
        numbers=(1, MAX_CARDS),
        shown=lambda rules: rules.has_hook,
        first=True,
    )
    first_lead: str = option(
        "dealers-left",
        lazy("First lead"),
        PLAY,
        choices={
            "dealers-left": lazy("Dealer’s left"),
            "dealer": lazy("Dealer"),
            "highest-bidder": lazy("Highest bidder"),
        },
    )
    must_trump: bool = option(
        False,
        lazy("You must trump if you cannot follow suit"),
        PLAY,
        needs=SUITS,
        shown=lambda rules: rules.trump != "none",
    )
    must_beat: bool = option(
        False,
        lazy("You must beat the winning card if you can"),
        PLAY,
        since=2,
        needs=Requirement(
            SUITS.met, lazy("Having to beat the winning card is a rule for decks with suits.")
        ),
    )
    forehead: str = option(
        "never",
        lazy("Forehead hand"),
        PLAY,
        choices={
            "never": lazy("Never"),
            "one-card": lazy("Every one-card hand"),
            "first-hand": lazy("First hand, if one card"),
        },
    )
    fool_on_forehead: bool = option(
        True,
        lazy("Deal the Fool in forehead hands"),
        PLAY,
        needs=Requirement(TAROT_DECK.met),
        shown=lambda rules: TAROT_DECK.met(rules) and rules.forehead != "never",
    )
    scoring: Scoring = option(SCHEMES["exact"], lazy("Scoring"), SCORING, read=check_scoring)
    lives: int | None = option(
        None,
        lazy("Lives"),
        WINNING,
        numbers=(1, MAX_LIVES),
        switch=(lazy("Start with lives, and stop when someone has none"), 14),
    )
    repeat: bool = option(
        False, lazy("Repeat the schedule until someone is out"), WINNING, needs=LIVES
    )
    target: int | None = option(
        None,
        lazy("Target score"),
        WINNING,
        since=2,
        numbers=(1, MAX_TARGET),
        clash=_starts_on_target,
        switch=(lazy("Play on until someone reaches a target score"), 100),
    )
    ties: str = option(
        "shared",
        lazy("A tie means"),
        WINNING,
        choices={"shared": lazy("A shared win"), "extra-hands": lazy("Extra hands")},
    )

    @property
    def has_jokers(self) -> bool:
        return bool(self.high_jokers or self.low_jokers)

    @property
    def bids_together(self) -> bool:
        return self.bidding == "together"

    @property
    def has_hook(self) -> bool:
        """Bidding together has no last bidder, so it has no hook whatever `hook` says."""
        return self.hook and not self.bids_together

    @property
    def table_sizes(self) -> tuple[int, ...]:
        sizes = range(self.min_players, self.max_players + 1)
        return tuple(size for size in sizes if size in (4, 6) or not self.partners)


OPTIONS: dict[str, RuleOption] = {each.name: each.metadata["option"] for each in fields(Options)}


def contradiction(rules: Options) -> str | Literal[False]:
    for name, row in OPTIONS.items():
        if why := row.clash(rules) or (getattr(rules, name) != row.idle and row.barred(rules)):
            return why
    return False


def with_dependents(rules: Options, name: str, value: Any) -> dict[str, Any]:
    """One change, and those that it brings along so that the rules still make sense."""
    value = OPTIONS[name].checked(name, value)
    changes = {name: value}
    after = Options(**{other: getattr(rules, other) for other in OPTIONS} | changes)
    if value != getattr(rules, name):
        changes |= OPTIONS[name].brings(after)
    for other, row in OPTIONS.items():
        if row.needs and row.needs.met(rules) != row.needs.met(after):
            if not row.needs.met(after):
                changes[other] = row.idle
            elif row.idle != row.default:
                changes[other] = row.default
    return changes
