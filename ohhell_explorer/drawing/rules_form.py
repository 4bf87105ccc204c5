"""Controls for every option. Each reports do(action, option, value), for `house_rules.changed`."""

from collections.abc import Iterator, Mapping
from typing import Any

from ohhell_explorer.engine.cards import Suit
from ohhell_explorer.engine.rules import MAX_LIVES, MAX_PLAYERS, PRESETS, Rules
from ohhell_explorer.engine.scoring import MAX_CARDS, SCHEMES, Scoring
from ohhell_explorer.teaching.rule_card import TITLES, scoring_rule

from .controls import fold, row, select, stepper, switch, text_field
from .html import Content, Html, do, el

_DECKS = {"standard": "52 cards", "stripped": "Top 8 cards a player", "tarot": "22 tarot cards"}
_SHAPES = {"down-up": "Down, then up", "up-down": "Up, then down", "down": "Down", "up": "Up"}
_MOST = {"long": "10, or as go round", "all": "As many as go round"}
_TRUMPS = {"turned": "Turned up", "rotating": "In rotation", "none": "None"} | {
    str(suit): f"Always {suit.plural}" for suit in Suit
}
_LEADS = {"dealers-left": "Dealer’s left", "highest-bidder": "Highest bidder"}
_FOREHEAD = {
    "never": "Never",
    "one-card": "Every one-card hand",
    "first-hand": "First hand, if one card",
}
_TIES = {"shared": "A shared win", "extra-hands": "Extra hands"}
_CURVES = {
    "linear": "1, 2, 3 …",
    "square": "1, 4, 9 … (squares)",
    "triangular": "1, 3, 6 … (triangles)",
}


def preset_picker(rules: Rules, action: str) -> Html:
    names = dict.fromkeys([*PRESETS, rules.name])
    return select("Game", {name: TITLES[name] for name in names}, rules.name, action, "preset")


def scheme_picker(
    scoring: Scoring, *action: Any, label: str = "Scoring", custom: str = "custom"
) -> Html:
    names = {name: name if name in SCHEMES else custom for name in (*SCHEMES, scoring.name)}
    return select(label, names, scoring.name, *action, "scoring")


class _Options:
    """Controls for the fields of one Rules or Scoring."""

    def __init__(
        self, settings: Rules | Scoring, action: tuple[Any, ...], prefix: str = ""
    ) -> None:
        self.settings, self.action, self.prefix = settings, action, prefix

    def choice(self, label: str, option: str, choices: Mapping[Any, str]) -> Html:
        now = getattr(self.settings, option)
        return select(label, choices, now, *self.action, self.prefix + option)

    def number(self, label: str, option: str, low: int = -99, high: int = 99) -> Html:
        now = getattr(self.settings, option)
        return stepper(label, now, low, high, *self.action, self.prefix + option)

    def flag(self, label: str, option: str, on: object = True, off: object = False) -> Html:
        is_on = getattr(self.settings, option) is not off
        return switch(label, is_on, do(*self.action, self.prefix + option, off if is_on else on))


def rules_form(rules: Rules, action: str, opened: bool = False, scoring: bool = True) -> Html:
    """Options that mean nothing under these rules are left out. `opened` unfolds the first part."""
    options = _Options(rules, (action,))
    return el(
        ".rules-form",
        fold("Bidding and play", _bidding_and_play(rules, options), opened=opened),
        fold("Deck and hands", _deck_and_hands(rules, options)),
        scoring
        and fold(
            "Scoring", scheme_picker(rules.scoring, action), scoring_form(rules.scoring, action)
        ),
        fold("Players and winning", _winning(rules, options)),
    )


def _bidding_and_play(rules: Rules, options: _Options) -> Iterator[Content]:
    tarot = rules.deck == "tarot"
    yield options.flag("The hook", "hook")
    yield row(
        rules.hook and options.number("Hook from this many cards", "hook_from", 1, MAX_CARDS),
        not tarot and options.choice("Trump", "trump", _TRUMPS),
        options.choice("First lead", "first_lead", _LEADS),
        options.choice("Forehead hand", "forehead", _FOREHEAD),
    )
    if rules.trump != "none":
        yield options.flag("You must trump if you cannot follow suit", "must_trump")
    if tarot and rules.forehead != "never":
        yield options.flag("Deal the Fool in forehead hands", "fool_on_forehead")


def _deck_and_hands(rules: Rules, options: _Options) -> Iterator[Content]:
    shaped = isinstance(rules.schedule, str)
    most = {size: str(size) for size in range(1, MAX_CARDS + 1)}
    yield row(
        options.choice("Deck", "deck", _DECKS),
        shaped and options.choice("Hand sizes go", "schedule", _SHAPES),
        shaped and options.choice("Most cards", "most_cards", {**most, **_MOST}),
    )
    if rules.deck == "tarot":
        yield options.flag("Show them as ordinary cards", "ordinary_cards")
    if shaped:
        yield options.flag("Everyone deals a one-card hand", "everyone_deals_one")
        yield options.flag("Everyone deals the largest hand", "everyone_deals_most")
    yield text_field(
        "Or your own list of hand sizes",
        "" if shaped else " ".join(map(str, rules.schedule)),
        placeholder="such as 3 2 1",
        data_change=do(*options.action, "sizes"),
    )


def _winning(rules: Rules, options: _Options) -> Iterator[Content]:
    yield row(
        options.number("Fewest players", "min_players", 2, rules.max_players),
        options.number("Most players", "max_players", rules.min_players, MAX_PLAYERS),
        options.choice("A tie means", "ties", _TIES),
    )
    yield options.flag("Partnerships (4 or 6 players)", "partners")
    yield options.flag("Start with lives, and stop when someone has none", "lives", 14, None)
    if rules.lives is not None:
        yield options.number("Lives", "lives", 1, MAX_LIVES)
        yield options.flag("Repeat the schedule until someone is out", "repeat")


def scoring_form(scoring: Scoring, *action: Any) -> Html:
    """Every term of the formula. Any further `action` arguments come before the option."""
    options = _Options(scoring, action, "scoring.")
    return el(
        ".stack",
        el("p.muted", scoring_rule(scoring)),
        el("h3", "Bid made"),
        row(
            options.number("Bonus", "bonus"),
            options.number("Points a trick", "per_bid"),
            options.choice("Tricks count as", "bid_curve", _CURVES),
        ),
        options.flag("A zero bid has its own score", "zero_bid", 5, None),
        scoring.zero_bid is not None
        and row(
            options.number("For a zero bid", "zero_bid"),
            options.number("Plus, a card dealt", "zero_per_card"),
        ),
        el("h3", "Bid missed"),
        row(
            options.number("Gain a trick taken", "per_trick"),
            options.number("Lose a trick off", "per_miss"),
            options.choice("Tricks off count as", "miss_curve", _CURVES),
            options.number("Lose a trick bid", "per_bid_missed"),
            options.number("Lose for missing", "penalty"),
        ),
    )
