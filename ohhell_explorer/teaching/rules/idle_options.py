"""Why an option that is set does nothing under the rest of the rules."""

from functools import lru_cache
from typing import Literal

from ohhell_explorer.engine.game_end import extra_hands, planned_sizes
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.i18n import Message, lazy, ngettext, tr

from .rule_card import seatings


@lru_cache(maxsize=16)
def idle_options(rules: Rules) -> dict[str, Message]:
    """A sentence for each option that does nothing, at any table that the rules can seat."""
    tables = {players: rules.hand_sizes(players) for players in seatings(rules)}
    if not tables:
        return {}
    hands = {(players, cards) for players, sizes in tables.items() for cards in sizes}
    most = max(cards for _, cards in hands)
    # The hand sizes that have a trump.
    trumped = {
        cards
        for players in tables
        for number, cards in enumerate(planned_sizes(rules, players), 1)
        if rules.trump_rule(number) != "none"
        and (not rules.turns_up(number) or players * cards < len(rules.full_deck(players)))
    }
    has_forehead = any(
        rules.on_forehead(cards, number)
        for sizes in tables.values()
        for number, cards in enumerate(sizes, 1)
    )
    no_forehead = rules.forehead != "never" and not has_forehead
    no_single = lazy("This does nothing here: no hand has just one card.")
    if rules.forehead == "first-hand":
        no_single = lazy("This does nothing here: the first hand has more than one card.")
    reasons = {
        "hook": rules.has_hook
        and not rules.hooks(most)
        and Message(
            ngettext,
            "This does nothing here: no hand has more than {count} card.",
            "This does nothing here: no hand has more than {count} cards.",
            most,
        ),
        "trump": rules.trump == "turned"
        and not trumped
        and lazy("This does nothing here: every card is dealt, so none is left to turn up."),
        "must_trump": rules.must_trump
        and max(trumped, default=1) == 1
        and lazy("This does nothing here: no hand has both a trump and a choice of cards."),
        "must_beat": rules.must_beat
        and most == 1
        and lazy("This does nothing here: no hand has a choice of cards."),
        "fewer_if_short": rules.fewer_if_short
        and all(map(rules.replace(fewer_if_short=False).can_seat, tables))
        and lazy("This does nothing here: the cards go round at every table."),
        "forehead": no_forehead and no_single,
        "fool_on_forehead": no_forehead
        and lazy("This does nothing here: there is no forehead hand."),
        "schedule": most == 1 and lazy("This does nothing here: every hand has one card."),
        "everyone_deals_most": rules.everyone_deals_most
        and rules.everyone_deals_one
        and most == 1
        and lazy("This does nothing here: the largest hand is the one-card hand."),
        "repeat": rules.repeat and _why_no_repeat(rules),
    }
    notes = {name: why for name, why in reasons.items() if why}
    scores = _scores(rules.scoring, {cards for _, cards in hands})
    if rules.lives is not None and min(scores) >= 0:
        notes["lives"] = lazy("Nobody can run out: this scoring never takes a point away.")
    longest = max(len(planned_sizes(rules, players)) for players in tables)
    if rules.target and (rules.lives or 0) + longest * max(scores) < rules.target:
        notes["target"] = Message(
            ngettext,
            "Nobody can reach it with this scoring in the {count} hand allowed.",
            "Nobody can reach it with this scoring in the {count} hands allowed.",
            longest,
        )
    if not isinstance(rules.trump, str) and len(rules.trump) > longest + extra_hands(rules):
        notes["trump"] = Message(
            ngettext,
            "A game has {count} hand, so the rest go unused.",
            "A game has {count} hands, so the rest go unused.",
            longest,
        )
    if max(tables) < max(rules.table_sizes):
        notes["max_players"] = lazy(
            "The deck is too small to deal these hands to over {players}.", players=max(tables)
        )
    return notes


def _scores(scoring: Scoring, sizes: set[int]) -> set[int]:
    results = ((bid, took, n) for n in sizes for bid in range(n + 1) for took in range(n + 1))
    return {scoring.score(*result) for result in results}


def _why_no_repeat(rules: Rules) -> Message | Literal[False]:
    if rules.target is not None:
        return lazy(
            "This does nothing here: the schedule already repeats until someone reaches the target."
        )
    if not isinstance(rules.schedule, str):
        return lazy("This does nothing here: your own list of hand sizes is played once.")
    return rules.scoring.can_gain and lazy(
        "This does nothing here: this scoring wins lives back, so the game might never end."
    )


def idle_terms(scoring: Scoring) -> dict[str, str]:
    reasons = {
        "bid_curve": scoring.bid_curve != "linear"
        and not scoring.per_bid
        and tr("“Tricks count as” does nothing while “Points a trick” is 0."),
        "miss_curve": scoring.miss_curve != "linear"
        and not scoring.per_miss
        and tr("“Tricks off count as” does nothing while “Lose a trick off” is 0."),
        "zero_bid": scoring.zero_bid == scoring.bonus
        and not scoring.zero_per_card
        and tr("This does nothing while it is the same as the bonus."),
    }
    return {name: why for name, why in reasons.items() if why}
