"""Changing one option at a time, as a form does, and bringing along those that depend on it."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.options import OPTIONS, with_dependents
from ohhell_explorer.engine.records.names import Own
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring, check_options
from ohhell_explorer.i18n import tr

from .saved import is_id, item_with


class RulesEdit(NamedTuple):
    """What comes of one use of a control."""

    rules: Rules
    replaced: tuple[Own, ...]  # worth keeping, unlike a mere step of editing
    chosen: dict[str, Any]  # options that edits to others have reset, as they had been chosen


def chosen_rules(choice: str) -> Rules:
    """`choice` is a preset's name, or the id of one's own rules."""
    own = is_id(choice) and item_with(choice)
    return own if isinstance(own, Rules) else Rules.preset(choice)


def chosen_scheme(choice: str) -> Scoring:
    own = is_id(choice) and item_with(choice)
    return own if isinstance(own, Scoring) else Scoring.preset(choice)


def changed(rules: Rules, option: str, value: Any) -> Rules:
    """`option` is a field of Rules, "scoring.FIELD", "preset", "sizes" for a typed schedule,
    or "trump.add" or "trump.N" for an entry of the list of trumps."""
    if option == "preset":
        return chosen_rules(value)
    if option.startswith("scoring"):
        return rules.replace(scoring=changed_scoring(rules.scoring, option, value))
    if option == "sizes":
        option, value = "schedule", _read_sizes(value)
    elif option.startswith("trump."):
        option, value = "trump", _edited_trumps(rules, option.removeprefix("trump."), value)
    elif option == "target" and isinstance(value, str):
        value = _read_target(value)
    check_options(rules, {option: value})
    new = rules.replace(**with_dependents(rules, option, value))
    if not any(map(new.can_seat, new.table_sizes)):
        new.hand_sizes(new.table_sizes[0])  # raises, naming the limit
    return new


def edit_of(rules: Rules, option: str, value: Any, last: RulesEdit | None = None) -> RulesEdit:
    """As `changed`, but what one option resets comes back as soon as the rules can have it."""
    new = changed(rules, option, value)
    if option == "preset":
        return RulesEdit(new, (rules,), {})
    edited = "schedule" if option == "sizes" else option.partition(".")[0]
    before, after = _choices(rules), _choices(new)
    others = (name for name in before if name != edited)
    reset = {name: before[name] for name in others if before[name] != after.get(name)}
    chosen = (last.chosen if last and last.rules == rules else {}) | reset
    chosen.pop(edited, None)
    for name in reversed(OPTIONS):  # the most players before the fewest
        if name in chosen and ((need := OPTIONS[name].needs) is None or need.met(new)):
            with suppress(OhHellError):
                new = changed(new, name, chosen[name])
    if option == "scoring":
        return RulesEdit(new, (rules.scoring,), chosen)
    # Changing back works only until a reload, so rules that lose much are kept as well.
    loses_list = isinstance(new.trump, str) and len(rules.trumps) > 1 and rules.trump != "rotating"
    loses_options = option == "deck" and any(getattr(new, name) != reset[name] for name in reset)
    return RulesEdit(new, (rules,) if loses_list or loses_options else (), chosen)


def _choices(rules: Rules) -> dict[str, Any]:
    """The options that differ from what this deck brings by itself."""
    usual = changed(Rules(), "deck", rules.deck)
    return {n: getattr(rules, n) for n in OPTIONS if getattr(rules, n) != getattr(usual, n)}


def changed_scoring(scoring: Scoring, option: str, value: Any) -> Scoring:
    """`option` is "scoring", for a choice from a list, or "scoring.FIELD"."""
    if option == "scoring":
        return chosen_scheme(value)
    field = option.removeprefix("scoring.")
    dependents = {"zero_per_card": 0} if field == "zero_bid" and value is None else {}
    return scoring.replace(**{field: value} | dependents)


def _edited_trumps(rules: Rules, place: str, trump: str | None) -> list[str]:
    """None takes the entry away."""
    trumps: dict[str, str | None] = {str(n): each for n, each in enumerate(rules.trumps, 1)}
    if place != "add" and place not in trumps:
        raise OhHellError(tr("The list of trumps has no hand {number}.", number=quoted(place)))
    return [each for each in (trumps | {place: trump}).values() if each is not None]


def _read_target(text: str) -> int:
    digits = re.sub(r"[\s,]", "", text)
    if not re.fullmatch(r"\d{1,20}", digits):
        raise OhHellError(
            tr("The target is a number of points, such as 100, not {text}.", text=quoted(text))
        )
    return int(digits)


def _read_sizes(text: str) -> list[int] | str:
    words = re.findall(r"[^\s,;]+", str(text)[:2000])
    for word in words:
        if not word.isdecimal():
            raise OhHellError(
                tr(
                    "{text} is not a number of cards. Write a list such as 3 2 1.",
                    text=quoted(word),
                )
            )
    return [int(word) for word in words] or "down-up"
