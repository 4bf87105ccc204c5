"""The changes that are worth trying: few, and all of kinds that tables really play."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, product
from typing import Any

from ohhell_explorer.analysis.simulation.pace import has_fixed_length, minutes, planned_minutes
from ohhell_explorer.engine.errors import OhHellError
from ohhell_explorer.engine.game_end import planned_sizes, repeats
from ohhell_explorer.engine.options import MAX_LIVES, MAX_TARGET, SHAPES
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import SCHEMES

from .request import LEAST_SHARE, SuggestionRequest

FEWEST_HANDS = FEWEST_CARDS = 3  # with less, a game is little but luck
LARGEST_HAND = 13
VARIABLE_SHARE = 0.97  # of the time, so that a mean which is measured again still fits
# Not “bonus-only”, which ties a third of all games, nor those that are near copies of these.
SCORINGS = ("exact", "basic", "reduced-zero", "romanian", "wizard", "squares")
HOOKS: dict[str, dict[str, Any]] = {
    "off": {"hook": False},
    "on": {"hook": True, "hook_from": 1},
    "large-hands": {"hook": True, "hook_from": 4},
}

Edits = Mapping[str, Any]
Family = list[Edits]  # one pattern of hands, at each of its lengths


@dataclass(frozen=True)
class RuleChange:
    """Two of one topic and kind are the same idea, whatever their numbers."""

    topic: str
    kind: str
    edits: Edits = field(compare=False)


def most_minutes(request: SuggestionRequest) -> float:
    return request.minutes * (1 if has_fixed_length(request.own) else VARIABLE_SHARE)


def edited(request: SuggestionRequest, rules: Rules, edits: Edits) -> Rules | None:
    """None if that breaks a pin, cannot be dealt, or is no longer the table's kind of game."""
    try:
        new = rules.replace(**edits)
        sizes = new.hand_sizes(request.players)
    except OhHellError:
        return None
    own, own_sizes = request.own, request.own_sizes
    is_alike = repeats(new) == repeats(own)
    is_alike &= _has_forehead(new, sizes) == _has_forehead(own, own_sizes)
    largest = max(own_sizes) if "most_cards" in request.keep else own.go_round(request.players)
    played = sizes_reached(request, new)
    is_enough = len(played) >= FEWEST_HANDS and max(played) >= min(FEWEST_CARDS, largest)
    # Tiny hands first would make comebacks common, but only because the lead meant nothing.
    is_enough &= _starts_slowly(own_sizes) or not _starts_slowly(sizes)
    return new if request.allows(new) and is_alike and (is_enough or sizes == own_sizes) else None


def sizes_reached(request: SuggestionRequest, rules: Rules) -> tuple[int, ...]:
    """Of a schedule that repeats, only the hands that there is time for."""
    sizes = planned_sizes(rules, request.players)
    so_far = enumerate(accumulate(sizes), 1)
    ends = (minutes(rules, request.players, hands, cards, request.pace) for hands, cards in so_far)
    return sizes[: sum(end <= request.minutes for end in ends)] if repeats(rules) else sizes


def _starts_slowly(sizes: Sequence[int]) -> bool:
    return 4 * sum(sizes[: (len(sizes) + 1) // 2]) < sum(sizes)


def _has_forehead(rules: Rules, sizes: Iterable[int]) -> bool:
    return any(rules.on_forehead(cards, number) for number, cards in enumerate(sizes, 1))


def other_changes(request: SuggestionRequest) -> Iterator[RuleChange]:
    """To the hook and the scoring. Lives are lost by the scoring, so with lives it stays."""
    if not request.own.bids_together:
        yield from (RuleChange("hook", kind, edits) for kind, edits in HOOKS.items())
    if request.own.lives is None:
        yield from (RuleChange("scoring", name, {"scoring": SCHEMES[name]}) for name in SCORINGS)


def with_ending_scaled(request: SuggestionRequest, rules: Rules, factor: float) -> Rules | None:
    """With so many times the lives or the target."""
    edits = {}
    if rules.lives and request.allows(rules.replace(lives=None, repeat=False)):
        edits["lives"] = min(max(round(rules.lives * factor), 2), MAX_LIVES)
    if rules.target and request.allows(rules.replace(target=None)):
        target = rules.target * factor
        step = 50 if target > 500 else 5 if target > 25 else 1
        edits["target"] = min(max(round(target / step), 1) * step, MAX_TARGET // step * step)
    return edited(request, rules, edits)


def schedules(request: SuggestionRequest) -> list[RuleChange]:
    """Patterns of hands that suit the time, the nearest to the table's own first.

    Where lives or a target end the game, only play can tell, so a kind may come more than once.
    """
    own, players = request.own, request.players
    # Each family as the planned minutes and the largest hand of each of its members.
    families = []
    for kind, family in _families(request):
        members = [
            (planned_minutes(rules, players, request.pace), max(rules.hand_sizes(players)), edits)
            for edits in family
            if (rules := edited(request, own, edits))
        ]
        if members:
            families.append((kind, members))
    if repeats(own):
        return [
            RuleChange("schedule", kind, edits)
            for kind, members in families
            for *_, edits in sorted(members, key=lambda m: abs(m[1] - max(request.own_sizes)))[
                : None if kind == "own" else 1
            ]
        ]
    most = most_minutes(request)
    for least in (request.minutes * LEAST_SHARE, 0):
        found: dict[str, RuleChange] = {}
        for kind, members in families:
            if fitting := [member for member in members if least <= member[0] <= most]:
                longest = max(fitting, key=lambda member: member[0])
                found.setdefault(kind, RuleChange("schedule", kind, longest[2]))
        if found:
            return list(found.values())
    shortest = min((member for _, members in families for member in members), key=lambda m: m[0])
    return [RuleChange("schedule", "own", shortest[2])]


def _families(request: SuggestionRequest) -> Iterator[tuple[str, Family]]:
    """Of the families of one kind, the first that suits the time is used."""
    own, players, sizes = request.own, request.players, request.own_sizes
    tops = range(1, min(own.go_round(players), max(LARGEST_HAND, *sizes)) + 1)
    plain = {"everyone_deals_one": False, "everyone_deals_most": False}

    def shaped(**edits: Any) -> Family:
        # The table's own way to say its largest hand also serves other numbers of players.
        own_top = max(sizes) if isinstance(own.schedule, str) else None
        return [edits | ({} if top == own_top else {"most_cards": top}) for top in tops]

    def lists(each: Iterable[Iterable[int]]) -> Family:
        return [plain | {"schedule": tuple(schedule)} for schedule in each]

    yield "own", [{}]
    shape = own.schedule if isinstance(own.schedule, str) else "down-up"
    if isinstance(own.schedule, str):
        yield "own", shaped()
    else:
        yield "own", lists([size for size in sizes if size <= top] for top in tops)
        yield "own", lists((sizes * 2)[:hands] for hands in range(2 * len(sizes)))
    yield "own", lists(sizes * times for times in range(2, 13))
    for other, extra in product(SHAPES, ({}, plain, *({name: True} for name in plain))):
        yield other, shaped(schedule=other, **extra)
    yield "all-deal-one", shaped(schedule=shape, everyone_deals_one=True)
    yield "all-deal-most", shaped(schedule=shape, everyone_deals_most=True)
    yield "all-deal-most", shaped(schedule=shape, **dict.fromkeys(plain, True))
    rises = sizes[0] < max(sizes)
    for low in (3, 4, 2):
        runs = [
            range(low, top + 1) if rises else range(top, low - 1, -1) for top in tops[low + 1 :]
        ]
        yield "no-small-hands", lists([*run, *run[-2::-1]] for run in runs)
        yield "no-small-hands", lists(runs)
    for steps in range(2, LARGEST_HAND):
        high = tops[max(steps, 5) - 1 :]  # a whole evening of tiny hands would be dull
        runs = [range(top - steps + 1, top + 1)[:: 1 if rises else -1] for top in high]
        yield "all-deal-each", lists([n for n in run for _ in range(players)] for run in runs)
    for size in (5, 4, 6, 7, 3):
        yield "all-deal-each", lists([size] * players * turns for turns in range(1, 13))
