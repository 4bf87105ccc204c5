"""Controls for every option. Each reports do(action, option, value), for `editing.changed`."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from ohhell_explorer.engine.cards import Suit
from ohhell_explorer.engine.option import RuleOption
from ohhell_explorer.engine.options import DEAL, MAX_HANDS, OPTIONS, PARTS, PLAY, SCORING
from ohhell_explorer.engine.records.names import Own
from ohhell_explorer.engine.rules import PRESETS, Rules
from ohhell_explorer.engine.scoring import SCHEMES, PointsTable, Scoring
from ohhell_explorer.engine.scoring_words import scoring_rule
from ohhell_explorer.i18n import Message, lazy, pgettext, sentences, tr
from ohhell_explorer.teaching.rules.idle_options import idle_options, idle_terms
from ohhell_explorer.teaching.rules.rule_card import TITLES, span
from ohhell_explorer.teaching.rules.saved import SavedRules, choice_of, id_of

from .controls import button, field, fold, row, select, stepper, switch, text_field
from .html import Content, Html, do, el

_CURVES = {
    "linear": "1, 2, 3 …",
    "square": lazy("1, 4, 9 … (squares)"),
    "triangular": lazy("1, 3, 6 … (triangles)"),
}
_TRUMPS = {str(suit): suit.symbol for suit in Suit} | {
    "none": Message(pgettext, "no trump", "None"),
    "turned": Message(pgettext, "turn up a card", "Turn"),
}
_GAME, _SCORING, _CUSTOM = lazy("Game"), lazy("Scoring"), lazy("custom")
_MOST_TO_STEP = 99  # a number that can be larger is typed


def preset_picker(rules: Rules, saved: SavedRules, action: str, label: str = _GAME) -> Html:
    games = {name: TITLES[name] for name in PRESETS}
    return _picker(label, games, rules, saved.title_of(rules), saved, action, "preset")


def scheme_picker(
    scoring: Scoring,
    saved: SavedRules,
    *action: Any,
    label: str = _SCORING,
    custom: str = _CUSTOM,
) -> Html:
    schemes = {name: name for name in SCHEMES}
    return _picker(label, schemes, scoring, custom, saved, *action, "scoring")


def _picker(
    label: str, presets: dict[str, str], now: Own, unnamed: str, saved: SavedRules, *action: Any
) -> Html:
    """The presets, then one's own."""
    kept = saved.names(Rules) if isinstance(now, Rules) else saved.names(Scoring)
    choices = presets | {id_of(item): name for item, name in kept.items()}
    chosen = choice_of(now)
    return select(label, choices | {chosen: choices.get(chosen, unnamed)}, chosen, *action)


class _OptionControls:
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

    def typed(self, label: str, option: str, low: int, high: int) -> Html:
        now, change = getattr(self.settings, option), do(*self.action, self.prefix + option)
        limits = span(low, high)
        return text_field(
            label, str(now), inputmode="numeric", placeholder=limits, data_change=change
        )

    def flag(self, label: str, option: str, on: object = True, off: object = False) -> Html:
        is_on = getattr(self.settings, option) is not off
        return switch(label, is_on, do(*self.action, self.prefix + option, off if is_on else on))


def rules_form(
    rules: Rules, saved: SavedRules, action: str, opened: bool = False, scoring: bool = True
) -> Html:
    """Options that mean nothing under these rules are left out. `opened` unfolds the first part."""
    parts = (part for part in PARTS if scoring or part != SCORING)
    folds = (
        fold(
            PARTS[part], _part(rules, saved, part, action), key=part, opened=opened and part == PLAY
        )
        for part in parts
    )
    return el(".rules-form", folds)


def _part(rules: Rules, saved: SavedRules, part: str, action: str) -> Iterator[Content]:
    """Fields side by side, and then a line for each switch."""
    offered = [
        (name, option)
        for name, option in OPTIONS.items()
        if option.part == part and option.shown(rules) and not option.barred(rules)
    ]
    offered.sort(key=lambda each: 0 if each[1].first else 1 if _is_field(each[1]) else 2)
    notes = idle_options(rules)
    for are_fields, group in groupby(offered, key=lambda each: _is_field(each[1])):
        controls = {name: _control(rules, saved, name, option, action) for name, option in group}
        if are_fields:
            yield row(controls.values())
            yield [
                _note(notes, name, tr("{label}:", label=OPTIONS[name].label)) for name in controls
            ]
        else:
            yield [(control, _note(notes, name)) for name, control in controls.items()]
    if part == DEAL:
        yield text_field(
            tr("Or your own list of hand sizes"),
            "" if isinstance(rules.schedule, str) else " ".join(map(str, rules.schedule)),
            placeholder=tr("such as 3 2 1"),
            data_change=do(action, "sizes"),
        )


def _note(notes: Mapping[str, str], option: str, label: str = "") -> Content:
    return option in notes and el(
        "p.notice", label and el("b", label, " "), notes[option], data_idle=option
    )


def _is_field(option: RuleOption) -> bool:
    return bool(option.choices or option.numbers) and not option.switch


def _control(
    rules: Rules, saved: SavedRules, name: str, option: RuleOption, action: str
) -> Content:
    controls, value = _OptionControls(rules, (action,)), getattr(rules, name)
    if isinstance(value, Scoring):
        return [scheme_picker(value, saved, action), scoring_form(value, action)]
    if name == "trump":
        own = {("S",) if isinstance(value, str) else value: tr("Your own list")}
        choice = controls.choice(option.label, name, {**option.choices, **own})
        return [choice, _trump_list(rules, action)]
    if not option.choices and not option.numbers:
        return controls.flag(option.label, name)
    low, high = option.bounds(rules) if option.bounds else option.numbers or (1, 0)
    if option.choices:
        numbers = {number: str(number) for number in range(low, high + 1)}
        return controls.choice(option.label, name, {**numbers, **option.choices})
    number = controls.typed if high > _MOST_TO_STEP else controls.number
    return [
        option.switch and controls.flag(option.switch[0], name, option.switch[1], None),
        value is not None and number(option.label, name, low, high),
    ]


def _trump_list(rules: Rules, action: str) -> Content:
    """One tap adds a hand. The keys come before the list, so that they stay put as it grows."""
    if isinstance(rules.trump, str):
        return None
    hands = len(rules.trump)
    keys = (
        button(
            sign,
            do(action, "trump.add", trump),
            enabled=hands < MAX_HANDS,
            aria_label=_add_label(trump),
            data_trump=trump,
        )
        for trump, sign in _TRUMPS.items()
    )
    entries = (
        select(tr("Hand {number}", number=number), _TRUMPS, trump, action, f"trump.{number}")
        for number, trump in enumerate(rules.trump, 1)
    )
    remove = button(tr("Remove the last"), do(action, f"trump.{hands}", None), enabled=hands > 1)
    return el(
        ".trump-list",
        field(tr("Add the next hand. “Turn” turns up a card"), el(".trump-keys", keys)),
        row(remove, el("span.muted", tr("It repeats after hand {number}.", number=hands))),
        el(".trump-hands", entries),
    )


def _add_label(trump: str) -> str:
    if trump == "none":
        return tr("Add no trump")
    return tr("Add a turned card") if trump == "turned" else tr("Add {spades}", suit=trump)


def scoring_form(scoring: Scoring, *action: Any) -> Html:
    """Every term of the formula. Any further `action` arguments come before the option."""
    if isinstance(scoring, PointsTable):
        return el("p.muted", sentences(scoring_rule(scoring), tr("It has no terms to change.")))
    options, notes = _OptionControls(scoring, action, "scoring."), idle_terms(scoring)
    return el(
        ".stack",
        el("p.muted", scoring_rule(scoring)),
        el("h3", tr("Bid made")),
        row(
            options.number(tr("Bonus"), "bonus"),
            options.number(tr("Points a trick"), "per_bid"),
            options.choice(tr("Tricks count as"), "bid_curve", _CURVES),
        ),
        _note(notes, "bid_curve"),
        options.flag(tr("A zero bid has its own score"), "zero_bid", 5, None),
        scoring.zero_bid is not None
        and row(
            options.number(tr("For a zero bid"), "zero_bid"),
            options.number(tr("Plus, a card dealt"), "zero_per_card"),
        ),
        _note(notes, "zero_bid"),
        el("h3", tr("Bid missed")),
        row(
            options.number(tr("Gain a trick taken"), "per_trick"),
            options.number(tr("Lose a trick off"), "per_miss"),
            options.choice(tr("Tricks off count as"), "miss_curve", _CURVES),
            options.number(tr("Lose a trick bid"), "per_bid_missed"),
            options.number(tr("Lose for missing"), "penalty"),
        ),
        _note(notes, "miss_curve"),
    )
