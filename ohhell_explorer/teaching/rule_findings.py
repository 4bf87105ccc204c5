"""The sentences of the rules lab. A difference within the noise is not claimed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.analysis.simulation import pace as timing
from ohhell_explorer.i18n import lazy, listed, ngettext, number, percent, sentences, tr

from .effect_findings import share_finding, share_range, spanning
from .scheme_findings import Figures, by_scheme, skill_note, widest_gap

if TYPE_CHECKING:
    from ohhell_explorer.analysis.simulation.experiment import Experiment
    from ohhell_explorer.analysis.simulation.line_up import RuleLineUp

QUESTION_TITLES = {
    "fairness": lazy("Is it fair?"),
    "skill": lazy("Does skill win?"),
    "comebacks": lazy("Is it over too soon?"),
    "feel": lazy("How does it feel?"),
    "length": lazy("How long is it?"),
}
# The least and the most of their bids made, at tables of four to seven.
PEOPLE_MAKE, BOTS_MAKE = (0.62, 0.71), (0.60, 0.76)
NOTICEABLE_SHARE, NOTICEABLE_MINUTES = 0.01, 1
MOST_CHANGES = 4


def skill_finding(line_up: RuleLineUp, wins: Figures) -> str:
    chances = dict(zip(line_up.names, line_up.chances, strict=True))
    if len(set(chances.values())) > 1:  # a pair's wins cannot be set against one player's
        return tr(
            "The better player’s side wins {shares}. Luck alone would give {chances}.",
            shares=by_scheme({name: percent(each.value, 1) for name, each in wins.items()}),
            chances=by_scheme({name: percent(chance) for name, chance in chances.items()}),
        )
    chance = line_up.chances[0]
    tells = any(each.clearly_above(chance, len(wins)) for each in wins.values())
    return sentences(
        share_finding("pair_skill" if line_up.rule_sets[0].partners else "skill", wins),
        tr("Luck alone would give {share}.", share=percent(chance))
        if tells
        else tr("That is not clearly more than the {share} of luck alone.", share=percent(chance)),
    )


def growth_finding(leads: Mapping[str, Sequence[Estimate]]) -> str:
    """`leads` has the better player's share of the lead after each hand. The longest is told."""
    name, by_hand = max(leads.items(), key=lambda item: len(item[1]))
    if not by_hand[-1].clearly_above(by_hand[0]):
        return tr("Under {name}, more hands do not clearly help the better player.", name=name)
    return tr(
        "Skill needs time: under {name}, the better player leads {first} of games after one hand, "
        "and {last} after {hands}.",
        name=name,
        first=percent(by_hand[0].value, 1),
        last=percent(by_hand[-1].value, 1),
        hands=len(by_hand),
    )


def no_leader_note(names: Sequence[str]) -> str:
    if not names:
        return ""
    return tr("Under {names}, nobody ever leads alone at half-way.", names=listed(names))


def _ends(figures: Figures, digits: int) -> tuple[str, dict[str, str]]:
    """The range of the figures, and blanks for the widest clear gap if it shows in the digits."""
    text = {name: number(each.value, digits) for name, each in figures.items()}
    span = spanning([text[name] for name in sorted(text, key=lambda name: figures[name].value)])
    gap = widest_gap(figures)
    if not gap or text[gap[0]] == text[gap[1]]:
        return span, {}
    return span, {"more": gap[0], "high": text[gap[0]], "less": gap[1], "low": text[gap[1]]}


def lead_changes_finding(changes: Figures) -> str:
    span, gap = _ends(changes, 1)
    if not gap:
        return tr("The lead changes about {times} times a game.", times=span)
    return tr("The lead changes {high} times a game under {more}, and {low} under {less}.", **gap)


def minutes_finding(minutes: Figures, pace: float) -> str:
    (span, gap), seconds = _ends(minutes, 0), in_seconds(pace)
    if not gap:
        return tr("At {pace} a card, a game takes about {time} minutes.", pace=seconds, time=span)
    return tr(
        "At {pace} a card, a game takes about {low} minutes under {less}, and {high} under {more}.",
        pace=seconds,
        **gap,
    )


def hands_finding(hands: Figures, usual: Mapping[str, Sequence[int]]) -> str:
    """`usual` has the fewest and the most hands in nine games of ten."""
    (span, gap), most = _ends(hands, 0), round(max(each.value for each in hands.values()))
    varied = {
        name: spanning(list(map(number, ends)))
        for name, ends in usual.items()
        if ends[0] != ends[1]
    }
    return sentences(
        ngettext(
            "A game has {count} hand under {less}, and {high} under {more}.",
            "A game has {count} hands under {less}, and {high} under {more}.",
            round(hands[gap["less"]].value),
            less=gap["less"],
            high=gap["high"],
            more=gap["more"],
        )
        if gap
        else ngettext("A game has {hands} hand.", "A game has {hands} hands.", most, hands=span),
        bool(varied)
        and tr("That varies: nine games in ten have {hands}.", hands=by_scheme(varied)),
    )


def in_seconds(pace: float) -> str:
    digits = next((digits for digits in (0, 1) if round(pace, digits) == pace), 2)
    return tr("{seconds} s", seconds=number(pace, digits))


def pace_note(pace: float) -> str:
    return tr(
        "The minutes are an assumption, not a measurement: {pace} to play a card, {bid} to bid, "
        "{deal} to deal a card, and {hand} a hand to shuffle and score.",
        pace=in_seconds(pace),
        bid=in_seconds(timing.CARDS_TO_A_BID * pace),
        deal=in_seconds(timing.DEALING_SECONDS),
        hand=in_seconds(timing.HAND_SECONDS),
    )


def method_note(experiment: Experiment[RuleLineUp]) -> str:
    """What the open question's figures mean."""
    match experiment.question:
        case "fairness":
            return tr("The bots are equals, so only their places differ. A shared win is split.")
        case "skill":
            return tr("The better player takes each place in turn. A shared win is split.")
        case "comebacks":
            return tr(
                "Caught means tied or passed by the end, after leading alone when about half of "
                "that game’s time has gone."
            )
        case "feel":
            return tr(
                "For scale, people in two public sets of recorded games made {people} of their "
                "bids, at tables of four to seven. Under the usual rules, these bots make {bots}.",
                people=spanning(list(map(percent, PEOPLE_MAKE))),
                bots=spanning(list(map(percent, BOTS_MAKE))),
            )
    return pace_note(experiment.line_up.pace)


def source_note(experiment: Experiment[RuleLineUp]) -> str:
    line_up = experiment.line_up
    return sentences(
        ngettext(
            "From {count} game under each set of rules, seed {seed}, "
            "played by {players} steady bots.",
            "From {count} games under each set of rules, seed {seed}, "
            "played by {players} steady bots.",
            experiment.count,
            seed=str(line_up.seed),
            players=line_up.players,
        ),
        "uneven" in experiment.kinds and skill_note(line_up.players),
        tr("People may play differently."),
        tr("Error bars and ± are 95% intervals."),
    )


def change_findings(experiment: Experiment[RuleLineUp]) -> list[str]:
    """What the second set of rules clearly changes from the first, the weightiest first."""
    line_up = experiment.line_up
    keys = ["unfairness", "dealer_made", "minutes", "comebacks", "made", "zero_bids", "ties"]
    if "uneven" in experiment.kinds and line_up.chances[0] == line_up.chances[1]:
        keys.insert(3, "skill")
    pairs: dict[str, tuple[Estimate, Estimate]] = {}
    for key in keys:
        old, new = experiment.measure(key)
        least = NOTICEABLE_MINUTES if key == "minutes" else NOTICEABLE_SHARE
        is_wide = old and new and abs(new.value - old.value) >= least
        if old and new and is_wide and widest_gap({"old": old, "new": new}, len(keys)):
            pairs[key] = old, new
    sizes = {key: abs(new.value - old.value) for key, (old, new) in pairs.items()}
    if sizes.get("dealer_made", 0) < 2 * sizes.get("made", 0):
        pairs.pop("dealer_made", None)  # it is true of everyone
    told = [_change(key, *pair, experiment) for key, pair in pairs.items()]
    return told[:MOST_CHANGES] or [
        tr("These games show no clear change in fairness, comebacks, bids or length.")
    ]


def _change(key: str, old: Estimate, new: Estimate, experiment: Experiment[RuleLineUp]) -> str:
    if key == "unfairness":
        was, now = (gap.shares for gap in experiment.place_gaps.values())
        return fairness_change(new.value < old.value, was, now)
    if key == "minutes":
        return tr(
            "At {pace} a card, a game takes about {now} minutes instead of {was}.",
            pace=in_seconds(experiment.line_up.pace),
            now=number(new.value, 0),
            was=number(old.value, 0),
        )
    return share_change(key, old, new)


def fairness_change(is_fairer: bool, old: Sequence[Estimate], new: Sequence[Estimate]) -> str:
    """From each place's share of the wins."""
    blanks = {"now": share_range(new, 0), "was": share_range(old, 0)}
    if is_fairer:
        return tr("It is fairer: each place wins {now} of games, not {was}.", **blanks)
    return tr("It is less fair: each place wins {now} of games, not {was}.", **blanks)


def share_change(key: str, old: Estimate, new: Estimate) -> str:
    blanks = {"now": percent(new.value), "was": percent(old.value)}
    return {
        "dealer_made": tr("The dealer makes {now} of their bids instead of {was}.", **blanks),
        "skill": tr("The better player wins {now} of games instead of {was}.", **blanks),
        "comebacks": tr(
            "The half-way leader is caught {now} of the time instead of {was}.", **blanks
        ),
        "made": tr("The bots make {now} of their bids instead of {was}.", **blanks),
        "zero_bids": tr("The bots bid zero {now} of the time instead of {was}.", **blanks),
        "ties": tr("The game ends in a tie {now} of the time instead of {was}.", **blanks),
    }[key]
