"""What a search found, as plain figures that a page can store. Needs no NumPy."""

from dataclasses import dataclass
from itertools import groupby, pairwise

from ohhell_explorer.analysis.estimates import Estimate
from ohhell_explorer.engine.errors import one_of, whole_number
from ohhell_explorer.engine.game_end import repeats
from ohhell_explorer.engine.options import OPTIONS
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import listed, ngettext, tr

from .request import PINS, SuggestionRequest

WANTED = 3
# The measures that suggestions are judged by, and whether more of each is better.
DIRECTIONS = {"unfairness": -1, "skill": 1, "comebacks": 1, "ties": -1}


@dataclass(frozen=True, kw_only=True)
class Assessment:
    """One set of rules, measured on deals that the search never saw."""

    rules: Rules
    unfairness: Estimate
    skill: Estimate
    comebacks: Estimate | None
    ties: Estimate
    minutes: Estimate
    long_game: float  # the minutes within which nine games in ten end
    places: tuple[Estimate, ...]  # each one's share of the wins
    # The measures that clearly differ from those of the table's own rules.
    better: frozenset[str]
    worse: frozenset[str]


@dataclass(frozen=True, kw_only=True)
class SuggestionReport:
    request: SuggestionRequest
    own: Assessment
    picks: tuple[Assessment, ...]  # the best first
    has_clear_best: bool
    tried: int  # sets of rules
    games: int  # behind each figure

    def __post_init__(self) -> None:
        whole_number(len(self.picks), "picks", 1, WANTED)
        for each in (self.own, *self.picks):
            each.rules.hand_sizes(self.request.players)
            whole_number(len(each.places), "places", self.request.players, self.request.players)
            for key in each.better | each.worse:
                one_of(key, "measure", [name for name in DIRECTIONS if getattr(each, name)])

    @property
    def with_own(self) -> list[Rules]:
        return list(dict.fromkeys(each.rules for each in (self.own, *self.picks)))


def changed_topics(own: Rules, rules: Rules, players: int) -> list[str]:
    differs = {
        "schedule": rules.hand_sizes(players) != own.hand_sizes(players),
        "hook": (rules.hook, rules.hook_from) != (own.hook, own.hook_from),
        "scoring": rules.scoring != own.scoring,
        "lives": rules.lives and rules.lives != own.lives,
        "target": rules.target and rules.target != own.target,
    }
    return [topic for topic in differs if differs[topic]]


def name_of_changes(own: Rules, rules: Rules, players: int) -> str:
    """Empty if there are none, or if some are of a kind that no suggestion makes."""
    others = OPTIONS.keys() - {name for names in PINS.values() for name in names}
    is_alike = all(getattr(own, name) == getattr(rules, name) for name in others)
    is_alike &= (not own.lives, not own.target) == (not rules.lives, not rules.target)
    if not (is_alike and own.can_seat(players) and rules.can_seat(players)):
        return ""
    hook = tr("Hook from {cards} cards", cards=rules.hook_from)
    if rules.hook_from == 1 or not rules.hook:
        hook = tr("Hook in every hand") if rules.hook else tr("No hook")
    labels = {
        "schedule": _schedule_label(rules.hand_sizes(players), repeats(rules)),
        "hook": hook,
        "scoring": tr("Scoring: {scheme}", scheme=rules.scoring.name),
        "lives": ngettext("{count} life", "{count} lives", rules.lives or 0),
        "target": tr("First to {target}", target=rules.target or 0),
    }
    return listed([labels[topic] for topic in changed_topics(own, rules, players)], "dots")


def name_for(request: SuggestionRequest, rules: Rules) -> str:
    return name_of_changes(request.own, rules, request.players) or tr("Your rules")


def _schedule_label(sizes: tuple[int, ...], goes_on: bool) -> str:
    """By the sizes at which the schedule starts, turns and ends, such as 7–1–7."""
    runs = [size for size, _ in groupby(sizes)]
    turns = [b for a, b, c in zip(runs, runs[1:], runs[2:], strict=False) if (a < b) != (b < c)]
    cards = "–".join(map(str, [runs[0], *turns, *runs[1:][-1:]]))
    if goes_on:
        again = sorted({size for size, following in pairwise(sizes) if size == following})
        if 0 < len(again) < len(runs):
            return tr("{cards} cards with more hands of {sizes}", cards=cards, sizes=listed(again))
        return tr("{cards} cards", cards=cards)
    if runs == [1]:
        return ngettext("{count} one-card hand", "{count} one-card hands", len(sizes))
    if len(turns) > 1:
        return ngettext("{count} hand", "{count} hands", len(sizes))
    return ngettext(
        "{count} hand of {cards} cards", "{count} hands of {cards} cards", len(sizes), cards=cards
    )
