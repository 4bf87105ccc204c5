"""Questions about scores and the shape of a game."""

from collections.abc import Iterable, Sequence
from random import Random

from ohhell_explorer.engine.game_end import leading_sides, sides
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.words import counted, listed, says, signed, verb, whom
from ohhell_explorer.teaching.rules.rule_card import scoring_rule

from .answers import PLAY_ON, PLAYERS, YOU, seats, worded
from .base import ScheduleBoard, ScoreBoard, TableDisplay
from .quiz import Quiz

Result = tuple[int, int]  # a bid, and the tricks taken
BARE = TableDisplay(trump=False, bids=False)


def _backdrop(rules: Rules) -> Hand:
    """A table to lie under a board."""
    return Hand.deal(PLAYERS, 3, seed=0, rules=rules)


def _some_results(rng: Random, cards: int, missed_by: int) -> list[Result]:
    """The learner takes more than, fewer than or as many as the bid, as `missed_by` does."""
    sign = (missed_by > 0) - (missed_by < 0)
    yours = rng.randint(1, cards - 2)
    others = rng.choices(PLAYERS[1:], k=cards - yours)
    bid = max(0, yours - sign * rng.randint(1, 2))
    taken = [others.count(name) for name in PLAYERS[1:]]
    bids = [max(0, won + rng.choice((-1, 0, 0))) for won in taken]
    bids[-1] += bid + sum(bids) == cards  # the hook
    return [(bid, yours), *zip(bids, taken, strict=True)]


def your_score(rules: Rules, results: Sequence[Result]) -> Quiz:
    """The learner's score for a hand, or with lives, the lives left after the first hand."""
    scoring, start, cards = rules.scoring, rules.lives or 0, sum(won for _, won in results)
    totals = [start + scoring.score(bid, won, cards) for bid, won in results]
    (bid, won), right = results[0], totals[0]
    off, made = abs(bid - won), scoring.score(bid, bid, cards)
    if rules.lives:
        lost = f"You bid {bid} and took {won}, so you are {off} off"
        wrong = {
            start - n: f"That would be for missing by {n}. Compare your bid with what you took."
            for n in (1, 2, 3)
        }
        wrong[start] = "Only an exact bid costs nothing."
        wrong[start + 1] = "Nobody ever gains a life."
        reason = f"{lost}: {start} − {off} = {right}."
    else:
        wrong = {
            0: "You did not miss your bid." if not off else "Here the tricks still count.",
            bid: "That is only your bid, and a bid alone earns nothing.",
            won: "By this method a miss earns nothing."
            if off
            else "An exact bid earns a bonus too.",
            scoring.bonus: "That bonus is for an exact bid."
            if off
            else "Add your bid to that bonus.",
            made: f"That is for taking exactly {bid}. You took {won}.",
            scoring.score(won, won, cards): f"That is for a bid of {won}. You bid {bid}.",
        }
        reason = scoring.reason(YOU, bid, won, cards)
    reasons = wrong | {right: reason}

    def sheet(yours: str) -> ScoreBoard:
        shown = [yours, *map(signed, totals[1:])]
        rows = [(n, *result, t) for n, result, t in zip(PLAYERS, results, shown, strict=True)]
        return ScoreBoard(("Player", "Bid", "Took", "Lives" if rules.lives else "Score"), rows)

    lives = "Lose one life for each trick over or under your bid."
    return Quiz(
        hand=_backdrop(rules),
        look=BARE,
        board=sheet("?"),
        board_after=sheet(signed(right)),
        task=f"You had {start} lives. How many now?"
        if rules.lives
        else f"What do you score, by the “{scoring.name}” method?",
        hints=(lives if rules.lives else scoring_rule(scoring),),
        reasons={str(points): reasons[points] for points in sorted(reasons)},
        right=str(right),
        another=lambda rng: your_score(rules, _some_results(rng, 5, won - bid)),
    )


def cards_in_hand(rules: Rules, number: int) -> Quiz:
    """How many cards each of four players gets in this hand of the schedule."""
    sizes = rules.hand_sizes(len(PLAYERS))
    right, last = sizes[number - 1], sizes[number - 2]
    way = "on the way back up" if right > last else "still on the way down"
    reasons = {
        str(size): f"Hand {number - 1} had {counted(last, 'card')}, and the game is {way}, by ones."
        for size in range(1, max(sizes) + 1)
    }
    reasons[str(right)] = f"Hand {number} has {counted(right, 'card')} each: the game is {way}."
    others = [n for n in range(3, len(sizes) + 1) if n != number]
    return Quiz(
        hand=_backdrop(rules),
        look=BARE,
        board=ScheduleBoard(sizes[: number - 1]),
        board_after=ScheduleBoard(sizes, number),
        task=f"How many cards each in hand {number}?",
        hints=(f"The hands go down by one card to 1, then up by one card to {sizes[-1]}.",),
        reasons=reasons,
        right=str(right),
        another=lambda rng: cards_in_hand(rules, rng.choice(others)),
    )


def opening_size(rules: Rules, players: int) -> Quiz:
    """How many cards each in the first hand, where that depends on the number of players."""
    deck, right = len(rules.full_deck(players)), rules.hand_sizes(players)[0]

    def reason(size: int) -> str:
        dealt = f"{players} × {size} is {players * size} cards"
        if size == right:
            return f"{dealt}, which leaves {deck - players * size} of the {deck} out of play."
        if size < right:
            return f"{dealt}. There are enough to go round again."
        return f"{dealt}, and there are only {deck}." if players * size > deck else too_many

    def sheet(asked: str | int) -> ScoreBoard:
        firsts = [asked if n == players else rules.hand_sizes(n)[0] for n in rules.table_sizes]
        return ScoreBoard(
            ("Players", "Cards each at first"), [*zip(rules.table_sizes, firsts, strict=True)]
        )

    too_many = f"The first hand is never more than {right} cards, even with some to spare."
    hint = f"How many times can {deck} cards go round {players} players?"
    if deck // players > right:
        hint = f"There are cards to spare, but no hand is bigger than {right} cards."
    others = [size for size in rules.table_sizes if size != players]
    return Quiz(
        hand=_backdrop(rules),
        look=BARE,
        board=sheet("?"),
        board_after=sheet(right),
        task=f"How many cards each to start with, for {players} players?",
        hints=(hint,),
        reasons={str(size): reason(size) for size in range(max(1, right - 2), right + 3)},
        right=str(right),
        another=lambda rng: opening_size(rules, rng.choice(others)),
    )


def _seated(side: Iterable[int]) -> str:
    return seats(*(PLAYERS[seat] for seat in side))


def who_wins(rules: Rules, before: Sequence[int], results: Sequence[Result]) -> Quiz:
    """The last hand has been scored. The learner adds it on and names the winners."""
    cards = sum(won for _, won in results)
    last = [rules.scoring.score(bid, won, cards) for bid, won in results]
    totals = [a + b for a, b in zip(before, last, strict=True)]
    leaders = leading_sides(rules, totals)
    right, top = _seated(sum(leaders, ())), sum(totals[seat] for seat in leaders[0])
    reasons = {}
    for side in sides(rules, len(PLAYERS)):
        name, total = worded(_seated(side)), signed(sum(totals[seat] for seat in side))
        ends = f"{name} end on {total} together" if side[1:] else f"{says(name, 'end')} on {total}"
        verdict = "and that is not the most" if side not in leaders else "but not alone"
        reasons[_seated(side)] = f"{ends}, {'the most of all' if [side] == leaders else verdict}."
    pair = _seated(sorted(range(len(totals)), key=totals.__getitem__)[-2:])
    if not rules.lives:
        reasons[pair] = "A win is shared only when the totals are exactly equal."
    if leaders[1:]:
        reasons[right] = f"{worded(right)} each end on {top}, so they share the win."
    if rules.lives and not rules.partners:
        out = PLAYERS[totals.index(min(totals))]
        reasons[PLAY_ON] = (
            f"The game is over, because {whom(out)} {verb(out, 'have')} no lives left."
        )

    def sheet(known: bool) -> ScoreBoard:
        rows = [
            (name, b, f"+{s}" if s > 0 else signed(s), signed(t) if known else "?")
            for name, b, s, t in zip(PLAYERS, before, last, totals, strict=True)
        ]
        return ScoreBoard(("Player", "Before", "This hand", "Total"), rows)

    def another(rng: Random) -> Quiz:
        # The same ending, with the seats changed round and the totals moved.
        order = rng.sample(range(len(PLAYERS)), len(PLAYERS))
        if rules.partners:
            order = [(seat + order[0]) % len(PLAYERS) for seat in range(len(PLAYERS))]
        shift = rng.randint(1, 4) if rules.lives else rng.randint(-25, 25)
        moved = [before[s] + (0 if rules.lives and totals[s] <= 0 else shift) for s in order]
        return who_wins(rules, moved, [results[seat] for seat in order])

    pairs = " Then add up each pair." if rules.partners else ""
    return Quiz(
        hand=_backdrop(rules),
        look=BARE,
        board=sheet(False),
        board_after=sheet(True),
        task="Which pair wins?" if rules.partners else "Who wins the game?",
        hints=(
            f"Add this hand’s points to what each player had before.{pairs}",
            f"The totals are {listed(map(signed, totals))}.",
        ),
        reasons=reasons,
        right=right,
        another=another,
    )
