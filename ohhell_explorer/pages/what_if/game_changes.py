"""Changing the game under a study: what that does to the deal is said, and can be taken back."""

from collections.abc import Iterator, Sequence

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import Message, lazy, listed, ngettext, sentences, tr, tr_for
from ohhell_explorer.teaching.examples import hand_five, whist_22_example
from ohhell_explorer.teaching.play.seating import turns

from .deal_editing import cards_gained, dealt_cards, with_rules
from .model import WhatIfModel
from .study import Study

_BACK = lazy("Change back to restore the deal.")


def with_game(model: WhatIfModel, rules: Rules) -> WhatIfModel:
    study, note = under_rules(model, rules)
    if _same_cards(model.study, rules):
        return model.showing(study, note)
    # Changing back finds the latest deal with these cards, or else their example.
    old = model.study
    keep = old.line == model.last_dealt or any(_same_cards(s, old.line.rules) for s in model.kept)
    resumed = _set_aside(model, rules)
    kept = tuple(other for other in model.kept if other is not resumed)
    return model.replace(kept=kept).switching_to(study, note, keep)


def under_rules(model: WhatIfModel, rules: Rules) -> tuple[Study, str]:
    """Between suits and the tarot no card stays, so another deal takes the place of this one."""
    if _same_cards(model.study, rules):
        return _refitted(model.study, rules)
    old = model.study.line
    if earlier := _set_aside(model, rules):
        study, note = (earlier, "") if earlier.game == rules else _refitted(earlier, rules, back="")
        return study, Message(sentences, lazy("Your earlier deal with this deck is back."), note)
    study = Study.of(_with_other_deck(old, rules)).replace(level=model.study.level)
    news = lazy("This game has another deck, so every card has changed.")
    return study, Message(sentences, news, Message(_table_changes, old, study.line), _BACK)


def _with_other_deck(old: Hand, rules: Rules) -> Hand:
    """At an example's table it is the other example. Any other table stays, if the game allows."""
    suited, tarot = hand_five(), whist_22_example()
    example, left = (tarot, suited) if rules.deck == "tarot" else (suited, tarot)
    if (old.players, old.cards) == (left.players, left.cards):
        return _refitted(Study.of(example), rules)[0].line
    return with_rules(old, rules)


def _same_cards(study: Study, rules: Rules) -> bool:
    return (study.line.rules.deck == "tarot") == (rules.deck == "tarot")


def _set_aside(model: WhatIfModel, rules: Rules) -> Study | None:
    return next((study for study in model.kept if _same_cards(study, rules)), None)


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
    altered = bool(_changes(origin, deal))
    changes = Message(_changes, study.line, deal)
    back = changes and (back if altered else lazy("The deal is as it was."))
    note = Message(sentences, changes, back, verdict)
    return after.replace(before=origin if altered else None), note


def _changes(old: Hand, new: Hand) -> str:
    """Empty if the deals are alike."""
    now = dealt_cards(new)
    holdings = (
        _holding_change(name, cards, now[name])
        for name, cards in dealt_cards(old).items()
        if name in now
    )
    return sentences(_table_changes(old, new), *holdings, *_trump_changes(old, new))


def _table_changes(old: Hand, new: Hand) -> str:
    players = tr("Now {players} play, not {was}.", players=len(new.players), was=len(old.players))
    cards = ngettext(
        "Each has {count} card, not {was}.",
        "Each has {count} cards, not {was}.",
        new.cards,
        was=old.cards,
    )
    return sentences(
        len(old.players) != len(new.players) and players, old.cards != new.cards and cards
    )


def _holding_change(name: str, old: Sequence[Card], new: Sequence[Card]) -> str:
    lost = listed(card.label for card in cards_gained(new, old))
    gained = listed(card.label for card in cards_gained(old, new))
    if lost and gained:
        return tr_for(
            name,
            "You hold {gained} instead of {lost}.",
            "{name} holds {gained} instead of {lost}.",
            gained=gained,
            lost=lost,
        )
    if lost:
        return tr_for(name, "You lose {cards}.", "{name} loses {cards}.", cards=lost)
    return gained and tr_for(name, "You get {cards}.", "{name} gets {cards}.", cards=gained)


def _trump_changes(old: Hand, new: Hand) -> Iterator[str]:
    if old.trump and new.trump and old.trump != new.trump:
        yield tr("{Spades} are [trump].", suit=new.trump)
        yield tr("Before, {spades} were.", suit=old.trump)
    elif new.trump and not old.trump:
        yield tr("{Spades} are trump, where there was none.", suit=new.trump)
    elif old.trump and not new.trump:
        yield tr("There is no trump: {spades} were.", suit=old.trump)
    if new.turn_up and new.turn_up.face != (old.turn_up and old.turn_up.face):
        yield tr("{Card} is turned up.", card=new.turn_up.label)
    elif old.turn_up and not new.turn_up:
        yield tr("No card is turned up.")
