"""Changing the game under a study: what that does to the deal is said, and can be taken back."""

from collections.abc import Iterator

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.words import capital, counted, listed, says
from ohhell_explorer.teaching.examples import hand_five, whist_22_example
from ohhell_explorer.teaching.play.seating import turns

from .deal_editing import dealt_cards, with_rules
from .model import WhatIfModel
from .study import Study

_BACK = "Change back to restore the deal."


def with_game(bench: WhatIfModel, rules: Rules) -> WhatIfModel:
    study, note = under_rules(bench, rules)
    if _same_cards(bench.study, rules):
        return bench.showing(study, note)
    # Changing back finds the latest deal with these cards, or else their example.
    old = bench.study
    keep = old.line == bench.last_dealt or any(_same_cards(s, old.line.rules) for s in bench.kept)
    resumed = _set_aside(bench, rules)
    kept = tuple(other for other in bench.kept if other is not resumed)
    return bench.replace(kept=kept).taking_up(study, note, keep)


def under_rules(bench: WhatIfModel, rules: Rules) -> tuple[Study, str]:
    """Between suits and the tarot no card stays, so another deal takes the place of this one."""
    if _same_cards(bench.study, rules):
        return _refitted(bench.study, rules)
    old = bench.study.line
    if earlier := _set_aside(bench, rules):
        study, note = (earlier, "") if earlier.game == rules else _refitted(earlier, rules, back="")
        return study, f"Your earlier deal with this deck is back. {note}".strip()
    study = Study.of(_with_other_deck(old, rules)).replace(level=bench.study.level)
    news = "This game has another deck, so every card has changed."
    return study, " ".join([news, *_table_changes(old, study.line), _BACK])


def _with_other_deck(old: Hand, rules: Rules) -> Hand:
    """At an example's table it is the other example. Any other table stays, if the game allows."""
    suited, tarot = hand_five(), whist_22_example()
    example, left = (tarot, suited) if rules.deck == "tarot" else (suited, tarot)
    if (old.players, old.cards) == (left.players, left.cards):
        return _refitted(Study.of(example), rules)[0].line
    return with_rules(old, rules)


def _same_cards(study: Study, rules: Rules) -> bool:
    return (study.line.rules.deck == "tarot") == (rules.deck == "tarot")


def _set_aside(bench: WhatIfModel, rules: Rules) -> Study | None:
    return next((study for study in bench.kept if _same_cards(study, rules)), None)


def _refitted(study: Study, rules: Rules, back: str = _BACK) -> tuple[Study, str]:
    """Each game is fitted to the deal as it first was, so no run of changes wears it away."""
    origin, trump = study.before or study.line, study.trump
    if trump and rules.trump == trump.named:
        study = study.replace(trump=None)  # the game itself now says so
    elif trump and rules.trump == trump.usual:
        rules = rules.replace(trump=trump.named)
    deal = origin.at(0) if rules == origin.rules else with_rules(origin, rules)
    moves = (*turns(study.line), *study.cut)
    # The moves that were cut off do not last through a reload, but the origin's do.
    moves = turns(origin) if turns(origin)[: len(moves)] == moves else moves
    after, verdict = study.edited(deal, moves)
    altered = any(_changes(origin, deal))
    changes = " ".join(_changes(study.line, deal))
    back = changes and (back if altered else "The deal is as it was.")
    note = " ".join(filter(None, [changes, back, verdict]))
    return after.replace(before=origin if altered else None), note


def _table_changes(old: Hand, new: Hand) -> Iterator[str]:
    if len(old.players) != len(new.players):
        yield f"Now {len(new.players)} play, not {len(old.players)}."
    if old.cards != new.cards:
        yield f"Each has {counted(new.cards, 'card')}, not {old.cards}."


def _changes(old: Hand, new: Hand) -> Iterator[str]:
    yield from _table_changes(old, new)
    now = dealt_cards(new)
    for name, cards in dealt_cards(old).items():
        lost = [card for card in cards if card not in now.get(name, cards)]
        gained = [card for card in now.get(name, ()) if card not in cards]
        if lost and gained:
            yield f"{says(name, 'hold')} {_named(gained)} instead of {_named(lost)}."
        elif lost or gained:
            yield f"{says(name, 'lose' if lost else 'get')} {_named(lost or gained)}."
    if old.trump != new.trump:
        was = f"not {old.trump.plural}" if old.trump else "where there was none"
        if new.trump:
            yield f"{capital(new.trump.plural)} are trump, {was}."
        elif old.trump:
            yield f"There is no trump: {old.trump.plural} were."
    if old.turn_up != new.turn_up:
        yield f"{new.turn_up.label} is turned up." if new.turn_up else "No card is turned up."


def _named(cards: list[Card]) -> str:
    return listed(card.label for card in cards)
