"""The sentences of a suggestion: what it changes and why. Only clear differences are claimed."""

from itertools import groupby

from ohhell_explorer.analysis.simulation.pace import has_fixed_length
from ohhell_explorer.analysis.simulation.suggestions.report import (
    DIRECTIONS,
    WANTED,
    Assessment,
    SuggestionReport,
    changed_topics,
)
from ohhell_explorer.analysis.simulation.suggestions.request import GOALS, LEAST_SHARE
from ohhell_explorer.engine.game_end import repeats
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring_words import scoring_rule
from ohhell_explorer.i18n import ngettext, number, percent, sentences, tr

from .effect_findings import share_range
from .rule_findings import fairness_change, share_change
from .rules.rule_card import sizes_in_words


def verdict(report: SuggestionReport) -> str:
    request, picks = report.request, report.picks
    gains = sum(GOALS[request.prefer] in pick.better for pick in picks)
    longest = max(pick.minutes.value for pick in picks)
    return sentences(
        request.own != request.rules
        and tr(
            "Your rules are not for {players} players, so these start from the nearest that are.",
            players=request.players,
        ),
        _own_length(report),
        picks[0] == report.own and len(picks) > 1 and _already_good(request.prefer),
        gains > 0 and _gains(request.prefer, gains),
        gains > 1 and not report.has_clear_best and tr("It is a close call which is best."),
        len(picks) < WANTED and _why_few(report),
        longest < LEAST_SHARE * request.minutes
        and (
            tr("The rules that you keep allow no longer game.")
            if {"schedule", "ending"} & set(request.limiting_pins)
            else tr("No game near them makes better use of the time.")
        ),
    )


def _own_length(report: SuggestionReport) -> str:
    own, minutes = report.own.minutes.value, report.request.minutes
    if own > minutes:
        if round(own) == minutes:
            return tr("Your rules take just over {minutes} minutes.", minutes=minutes)
        return tr(
            "Your rules take about {minutes} minutes, so these are shorter.", minutes=round(own)
        )
    if own < LEAST_SHARE * minutes and all(pick.minutes.value > own + 1 for pick in report.picks):
        return ngettext(
            "Your rules take only about {count} minute, so these are longer.",
            "Your rules take only about {count} minutes, so these are longer.",
            round(own),
        )
    return ngettext(
        "Your rules take about {count} minute.",
        "Your rules take about {count} minutes.",
        round(own),
    )


def _gains(prefer: str, count: int) -> str:
    return {
        "fairness": ngettext(
            "In games between bots, {count} suggestion is clearly fairer.",
            "In games between bots, {count} suggestions are clearly fairer.",
            count,
        ),
        "skill": ngettext(
            "In games between bots, {count} suggestion clearly rewards skill more.",
            "In games between bots, {count} suggestions clearly reward skill more.",
            count,
        ),
        "close": ngettext(
            "In games between bots, {count} suggestion has clearly more comebacks.",
            "In games between bots, {count} suggestions have clearly more comebacks.",
            count,
        ),
    }[prefer]


def _already_good(prefer: str) -> str:
    """Only the finalists are tested. A bigger gain may have been dropped for what it costs."""
    return {
        "fairness": tr("No suggestion is clearly fairer, so you may as well keep your rules."),
        "skill": tr(
            "No suggestion clearly rewards skill more, so you may as well keep your rules."
        ),
        "close": tr(
            "No suggestion has clearly more comebacks, so you may as well keep your rules."
        ),
    }[prefer]


def _why_few(report: SuggestionReport) -> str:
    if report.request.limiting_pins:
        return tr("With the rules that you keep, nothing else fits the time.")
    return tr("Nothing else near them fits the time.")


def changes(report: SuggestionReport, pick: Assessment) -> list[str]:
    """What the table must do differently."""
    own, rules, players = report.own.rules, pick.rules, report.request.players
    told = {
        "schedule": _schedule(rules, players),
        "hook": _hook(rules),
        "scoring": scoring_rule(rules.scoring),
        "lives": ngettext(
            "Start with {count} life instead of {was}.",
            "Start with {count} lives instead of {was}.",
            rules.lives or 0,
            was=own.lives or 0,
        ),
        "target": tr("Play to {now} instead of {was}.", now=rules.target or 0, was=own.target or 0),
    }
    topics = changed_topics(own, rules, players)
    if own != report.request.rules:  # the cards may not go round as the table is used to
        topics = list(dict.fromkeys(["schedule", *topics]))
    return [told[topic] for topic in topics] or [tr("Change nothing.")]


def _schedule(rules: Rules, players: int) -> str:
    sizes = rules.hand_sizes(players)
    return sentences(
        tr("Cards each, hand by hand: {sizes}.", sizes=sizes_in_words(sizes)),
        any(len(list(run)) == players for _, run in groupby(sizes))
        and tr("“×{players}” means that everyone deals that size once.", players=players),
        repeats(rules) and tr("The pattern goes on until the game ends."),
    )


def _hook(rules: Rules) -> str:
    if not rules.hook:
        return tr("Drop the [hook]: the [dealer] may [bid] anything.")
    if rules.hook_from > 1:
        return tr("Use the [hook] only in hands of {cards} or more cards.", cards=rules.hook_from)
    return tr("Use the [hook] in every hand.")


def length(pick: Assessment) -> str:
    usual, long = number(pick.minutes.value, 0), number(pick.long_game, 0)
    if has_fixed_length(pick.rules) or pick.long_game <= round(pick.minutes.value):
        return tr("About {minutes} minutes.", minutes=usual)
    return tr(
        "About {minutes} minutes. Nine games in ten end within {most}.", minutes=usual, most=long
    )


def effects(report: SuggestionReport, pick: Assessment) -> list[tuple[str, str]]:
    """A tone and a sentence for the goal, and for whatever else is clearly better or worse."""
    own, prefer = report.own, report.request.prefer
    if pick == own:
        return []
    found = []
    for key in dict.fromkeys([GOALS[prefer], *DIRECTIONS]):
        if key in _lost_to_time(report):
            continue
        tone = "good" if key in pick.better else "wrong"
        if key not in pick.better | pick.worse:
            if key == GOALS[prefer]:
                found.append(("note", _no_clear_change(prefer)))
        elif key == "unfairness":
            found.append((tone, fairness_change(key in pick.better, own.places, pick.places)))
        else:
            found.append((tone, share_change(key, getattr(own, key), getattr(pick, key))))
    return found


def _lost_to_time(report: SuggestionReport) -> set[str]:
    """What all the suggestions lose to rules that there is no time for, so none is blamed."""
    if report.own.minutes.value <= report.request.minutes:
        return set()
    return {"skill", "ties"}.intersection(*(pick.worse for pick in report.picks))


def cost_of_time(report: SuggestionReport) -> str:
    def shares(key: str) -> dict[str, str]:
        now = share_range((getattr(pick, key) for pick in report.picks), 0)
        return {"now": now, "was": percent(getattr(report.own, key).value)}

    lost = _lost_to_time(report)
    return sentences(
        "skill" in lost
        and tr(
            "A shorter game leaves more to luck: the better player wins {now} of these, "
            "and {was} of yours.",
            **shares("skill"),
        ),
        "ties" in lost
        and tr("Of these, {now} end in a tie, and of yours {was}.", **shares("ties")),
    )


def _no_clear_change(prefer: str) -> str:
    return {
        "fairness": tr("It is not clearly fairer or less fair than your rules."),
        "skill": tr("Skill does not clearly count for more or less than under your rules."),
        "close": tr("It is not clearly closer or less close than your rules."),
    }[prefer]


def search_note(report: SuggestionReport) -> str:
    return sentences(
        ngettext(
            "Bots tried {count} set of rules near yours.",
            "Bots tried {count} sets of rules near yours.",
            report.tried,
        ),
        tr(
            "Those shown were then played {games} times on fresh deals, "
            "so their figures owe nothing to the luck of the search.",
            games=report.games,
        ),
    )
