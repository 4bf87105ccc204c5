"""The single changes that the lab offers to a set of rules. Each is also a name for the result."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from ohhell_explorer.analysis.simulation.suggestions.report import name_of_changes
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.rules import PRESETS, Rules
from ohhell_explorer.engine.scoring import SCHEMES
from ohhell_explorer.i18n import lazy, tr
from ohhell_explorer.teaching.rules.editing import changed
from ohhell_explorer.teaching.rules.idle_options import idle_options
from ohhell_explorer.teaching.rules.rule_card import differing_topics, title_of
from ohhell_explorer.teaching.rules.saved import SavedRules, is_own

CHANGES: dict[str, tuple[str, Mapping[str, Any]]] = {
    "no-hook": (lazy("No hook"), {"hook": False}),
    "hook": (lazy("Hook in every hand"), {"hook": True, "hook_from": 1}),
    "hook-from-4": (lazy("Hook from 4 cards"), {"hook": True, "hook_from": 4}),
    "together": (lazy("Bidding together"), {"bidding": "together"}),
    "in-turn": (lazy("Bidding in turn"), {"bidding": "in-turn"}),
    "left-leads": (lazy("Dealer’s left leads"), {"first_lead": "dealers-left"}),
    "dealer-leads": (lazy("Dealer leads"), {"first_lead": "dealer"}),
    "top-bid-leads": (lazy("Top bidder leads"), {"first_lead": "highest-bidder"}),
    "turned": (lazy("Trump turned up"), {"trump": "turned"}),
    "rotating": (lazy("Trump in rotation"), {"trump": "rotating"}),
    "no-trump": (lazy("No trump"), {"trump": "none"}),
    "must-trump": (lazy("Must trump"), {"must_trump": True}),
    "four-jokers": (lazy("Four jokers"), {"high_jokers": 2, "low_jokers": 2}),
    "eight-jokers": (lazy("Eight jokers"), {"high_jokers": 4, "low_jokers": 4}),
    "no-jokers": (lazy("No jokers"), {"high_jokers": 0, "low_jokers": 0}),
    "down": (lazy("Hands only shrink"), {"schedule": "down"}),
    "five-cards": (lazy("5 cards at most"), {"most_cards": 5}),
    "all-deal-one": (lazy("All deal one card"), {"everyone_deals_one": True}),
    "forehead": (lazy("Forehead hands"), {"forehead": "one-card"}),
    "play-off": (lazy("Ties played off"), {"ties": "extra-hands"}),
    **{
        f"scoring-{name}": (lazy("Scoring: {scheme}", scheme=name), {"scoring": name})
        for name in SCHEMES
    },
}


def _with_change(rules: Rules, change: str) -> Rules | None:
    with suppress(OhHellError):
        for option, value in CHANGES[change][1].items():
            rules = changed(rules, option, value)
        return rules
    return None


@lru_cache(maxsize=32)
def neighbours(rules: Rules) -> dict[str, Rules]:
    """The rules that each change makes of these, where it can be made."""
    made = {change: _with_change(rules, change) for change in CHANGES}
    return {change: new for change, new in made.items() if new and new != rules}


@lru_cache(maxsize=32)
def offered(rules: Rules, players: int) -> dict[str, Rules]:
    """Those that make a difference at this table."""
    return {
        change: new
        for change, new in neighbours(rules).items()
        if new.can_seat(players)
        and differing_topics(new, rules, players)
        and idle_options(new).keys().isdisjoint(CHANGES[change][1])
    }


def change_between(base: Rules, rules: Rules) -> str | None:
    return next((change for change, new in neighbours(base).items() if new == rules), None)


def change_name(base: Rules, rules: Rules, players: int) -> str:
    """What these rules change from `base`, or "" if that cannot be said in a few words."""
    change = change_between(base, rules)
    return str(CHANGES[change][0]) if change else name_of_changes(base, rules, players)


def names(rule_sets: Sequence[Rules], players: int, saved: SavedRules) -> tuple[str, ...]:
    """A change names the game that it was made to, if there is another that it might have been."""
    first = rule_sets[0]

    def own_name(rules: Rules) -> str:
        if rules.title or saved.name_of(rules) or saved.former_name(rules) or not is_own(rules):
            return saved.title_of(rules)
        return tr("Your rules") if rules == first else ""

    others = [rules for rules in rule_sets if rules != first]
    changes = {rules: change_name(first, rules, players) for rules in others}

    def made_up(rules: Rules) -> str:
        if all(changes.values()) and not any(map(own_name, others)):
            return changes[rules]
        if changes[rules]:
            return tr("{game} ({change})", game=own_name(first), change=changes[rules])
        for preset in PRESETS.values():
            if change := change_between(preset, rules):
                return tr("{game} ({change})", game=title_of(preset), change=CHANGES[change][0])
        return tr("Other rules")

    return tuple(own_name(rules) or made_up(rules) for rules in rule_sets)
