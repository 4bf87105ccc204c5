"""What jokers add to the rule card. Each text is empty if the rules have none."""

from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import listed, ngettext, sentences, tr


def jokers_in_deck(rules: Rules) -> str:
    high = ngettext("{count} high [joker]", "{count} high [jokers|joker]", rules.high_jokers)
    low = ngettext("{count} low [joker]", "{count} low [jokers|joker]", rules.low_jokers)
    kinds = [high] * bool(rules.high_jokers) + [low] * bool(rules.low_jokers)
    return tr("The deck also has {jokers}.", jokers=listed(kinds)) if kinds else ""


def joker_turned(rules: Rules) -> str:
    if rules.has_jokers and "turned" in rules.trumps:
        return tr("A [joker] turned up means no [trump] (our reading).")
    return ""


def playing_jokers(rules: Rules) -> str:
    if not rules.has_jokers:
        return ""
    return sentences(
        tr("You may play a [joker] at any time instead."),
        rules.must_beat
        and rules.high_jokers > 0
        and tr("You never have to play one to beat a card (our reading)."),
        rules.high_jokers > 0
        and tr("If a high joker is [led|lead], the others may play any card."),
        rules.low_jokers > 0
        and tr("If a low joker is [led|lead], the next card counts as the lead."),
    )


def jokers_in_tricks(rules: Rules) -> str:
    return sentences(
        rules.high_jokers > 0 and tr("But the first high [joker] beats every other card."),
        rules.low_jokers > 0 and tr("A low [joker] loses to any other kind of card."),
        rules.low_jokers >= rules.min_players and tr("If all are low jokers, the first wins."),
    )
