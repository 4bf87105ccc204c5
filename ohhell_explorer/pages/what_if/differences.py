"""What sets one line of play apart from another, in words."""

from collections.abc import Iterator

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.words import counted, listed, says, signed, subject, verb, whom
from ohhell_explorer.teaching.play.seating import turns
from ohhell_explorer.teaching.rules.rule_card import title_of
from ohhell_explorer.teaching.rules.saved import is_own

from .deal_editing import dealt_cards

MOST_NAMED = 2


def what_changed(first: Hand, line: Hand) -> str:
    causes = [*_rules(first, line), *_deal(first, line), *_first_other_move(first, line)]
    cause = listed(causes) if causes else "the same moves are made"
    return f"This time {cause}. {_effect(first, line)}"


def _rules(first: Hand, line: Hand) -> Iterator[str]:
    old, new = first.rules, line.rules
    if not _alike_otherwise(first, line):
        is_named = new.title or not is_own(new)
        yield f"the game is {title_of(new)}" if is_named else "the rules differ"
    else:
        if old.hook != new.hook:
            yield "the hook applies" if new.hook else "there is no hook"
        if old.scoring != new.scoring:
            yield f"the scoring is “{new.scoring.title or new.scoring.name}”"
    if first.trump != line.trump:
        yield f"{line.trump.plural} are trump" if line.trump else "there is no trump"


def _alike_otherwise(first: Hand, line: Hand) -> bool:
    """Whether the rules differ only in the options that the sentence names."""
    named = ("trump", "hook", "scoring")
    old, new = vars(first.rules), vars(line.rules)
    return all(old[option] == new[option] for option in old if option not in named)


def _deal(first: Hand, line: Hand) -> Iterator[str]:
    if first.players != line.players:
        yield f"{len(line.players)} play"
    if first.cards != line.cards:
        yield f"each has {counted(line.cards, 'card')}"
    if first.dealer != line.dealer:
        yield says(whom(line.dealer), "deal")
    if first.number != line.number:
        yield f"it is hand {line.number}"
    if first.turn_up != line.turn_up and line.turn_up and first.trump == line.trump:
        yield f"{line.turn_up.label} is turned up"
    if (first.players, first.cards) == (line.players, line.cards):
        yield from _holdings(first, line)


def _holdings(first: Hand, line: Hand) -> Iterator[str]:
    old, label = dealt_cards(first), line.rules.label
    gains = [(n, c) for n, cards in dealt_cards(line).items() for c in cards if c not in old[n]]
    if len(gains) > MOST_NAMED:
        yield f"{len(gains)} of the cards held are different"
    else:
        yield from (f"{says(whom(name), 'hold')} {label(card)}" for name, card in gains)


def _first_other_move(first: Hand, line: Hand) -> Iterator[str]:
    for index, (old, new) in enumerate(zip(turns(first), turns(line), strict=False)):
        if old == new:
            continue
        (name, move), (was_name, was) = new, old
        if name != was_name or isinstance(move, Card) != isinstance(was, Card):
            return
        if isinstance(move, Card) and isinstance(was, Card):
            cards = f"{line.rules.label(move)} instead of {first.rules.label(was)}"
            yield f"{says(whom(name), 'play')} {cards} in trick {index // len(line.players)}"
        else:
            yield f"{says(whom(name), 'bid')} {move} instead of {was}"
        return


def _effect(first: Hand, line: Hand) -> str:
    if not first.is_over or not line.is_over:
        return f"{'This' if first.is_over else 'The first'} line is not finished."
    winners = zip(first.tricks, line.tricks, strict=False)
    tricks = [
        f"Trick {number} goes to {whom(new.winner)}, not {whom(old.winner)}. "
        for number, (old, new) in enumerate(winners, 1)
        if old.winner != new.winner
    ]
    scores = [
        f"{subject(name) if place == 0 else whom(name)} {verb(name, 'score')} "
        f"{signed(line.scores[name])} instead of {signed(first.scores[name])}"
        for place, name in enumerate(changed_scores(first, line))
    ]
    return f"{''.join(tricks[:1])}{listed(scores) or 'No score changes'}."


def changed_scores(first: Hand, line: Hand) -> list[str]:
    old = first.scores
    return [name for name, score in line.scores.items() if old.get(name, score) != score]
