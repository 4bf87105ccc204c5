"""What sets one line of play apart from another, in words."""

from collections.abc import Iterator

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.options import OPTIONS
from ohhell_explorer.i18n import ngettext, sentences, tr, tr_for
from ohhell_explorer.teaching.narration import changed_scores
from ohhell_explorer.teaching.play.commentary import trick_changes
from ohhell_explorer.teaching.play.seating import turns
from ohhell_explorer.teaching.rules.rule_card import title_of
from ohhell_explorer.teaching.rules.saved import is_own

from .deal_editing import cards_gained, dealt_cards

MOST_NAMED = 2


def what_changed(first: Hand, line: Hand) -> str:
    causes = [*_rules(first, line), *_deal(first, line), *_first_other_move(first, line)]
    return sentences(*causes or [tr("This time the same moves are made.")], _effect(first, line))


def _rules(first: Hand, line: Hand) -> Iterator[str]:
    old, new = first.rules, line.rules
    if _alike_otherwise(first, line):
        if old.bidding != new.bidding:
            yield (
                tr("This time everyone [bids|bid] together.")
                if new.bids_together
                else tr("This time the players [bid] in turn.")
            )
        if old.has_hook != new.has_hook:
            yield (
                tr("This time the [hook] applies.")
                if new.has_hook
                else tr("This time there is no [hook].")
            )
        if old.scoring != new.scoring:
            yield tr(
                "This time the scoring is “{scheme}”.", scheme=new.scoring.title or new.scoring.name
            )
    elif new.title or not is_own(new):
        yield tr("This time the game is {game}.", game=title_of(new))
    else:
        yield tr("This time the rules differ.")
    if first.trump != line.trump:
        yield (
            tr("{Spades} are [trump].", suit=line.trump)
            if line.trump
            else tr("There is no [trump].")
        )


def _alike_otherwise(first: Hand, line: Hand) -> bool:
    """Whether the rules differ only in the options that the sentence names."""
    named = ("trump", "bidding", "hook", "scoring")
    old, new = vars(first.rules), vars(line.rules)
    return all(old[option] == new[option] for option in OPTIONS if option not in named)


def _deal(first: Hand, line: Hand) -> Iterator[str]:
    if first.players != line.players:
        yield ngettext("There is {count} player.", "There are {count} players.", len(line.players))
    if first.cards != line.cards:
        yield ngettext("Each has {count} card.", "Each has {count} cards.", line.cards)
    if first.dealer != line.dealer:
        yield tr_for(line.dealer, "You deal.", "{name} deals.")
    if first.number != line.number:
        yield tr("It is hand {number}.", number=line.number)
    turned = first.turn_up and first.turn_up.face
    if line.turn_up and line.turn_up.face != turned and first.trump == line.trump:
        yield tr("{Card} is turned up.", card=line.turn_up.label)
    if (first.players, first.cards) == (line.players, line.cards):
        yield from _holdings(first, line)


def _holdings(first: Hand, line: Hand) -> Iterator[str]:
    old, label = dealt_cards(first), line.rules.label
    gains = [(n, c) for n, cards in dealt_cards(line).items() for c in cards_gained(old[n], cards)]
    if len(gains) > MOST_NAMED:
        yield tr("{count} of the cards held are different.", count=len(gains))
        return
    for name, card in gains:
        yield tr_for(name, "You hold {card}.", "{name} holds {card}.", card=label(card))


def _first_other_move(first: Hand, line: Hand) -> Iterator[str]:
    for index, (old, new) in enumerate(zip(turns(first), turns(line), strict=False)):
        if old == new:
            continue
        (name, move), (was_name, was) = new, old
        if name != was_name or isinstance(move, Card) != isinstance(was, Card):
            return
        if isinstance(move, Card) and isinstance(was, Card):
            yield tr_for(
                name,
                "You play {card} instead of {other} in [trick] {trick}.",
                "{name} plays {card} instead of {other} in [trick] {trick}.",
                card=line.rules.label(move),
                other=first.rules.label(was),
                trick=index // len(line.players),
            )
        else:
            yield tr_for(
                name,
                "You [bid] {bid} instead of {other}.",
                "{name} [bids|bid] {bid} instead of {other}.",
                bid=move,
                other=was,
            )
        return


def _effect(first: Hand, line: Hand) -> str:
    if not first.is_over:
        return tr("The first line is not finished.")
    if not line.is_over:
        return tr("This line is not finished.")
    scores = {name: line.scores[name] for name in rescored_players(first, line)}
    return sentences(
        next(trick_changes(first, line), None),
        *changed_scores(first.scores, scores) or [tr("No score changes.")],
    )


def rescored_players(first: Hand, line: Hand) -> list[str]:
    old = first.scores
    return [name for name, score in line.scores.items() if old.get(name, score) != score]
