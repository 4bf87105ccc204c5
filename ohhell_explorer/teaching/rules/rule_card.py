"""Any rules in words: a topic and a sentence or two for each."""

from itertools import groupby

from ohhell_explorer.engine.game_end import repeats
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring_words import scoring_rule
from ohhell_explorer.i18n import Message, lazy, listed, ngettext, number, pgettext, sentences, tr
from ohhell_explorer.teaching.title import GAME

from .ending import end_rule
from .jokers import joker_turned, jokers_in_deck, jokers_in_tricks, playing_jokers

TITLES = {
    "oh-hell": GAME,
    "oh-hell-long": lazy("{game}, long game", game=GAME),
    "whist-22": lazy("Whist 22"),
    "nomination-whist": lazy("Nomination Whist"),
    "blob": lazy("Blob"),
    "romanian-whist": lazy("Romanian Whist"),
    "plump": lazy("Plump"),
    "boerenbridge": lazy("Boerenbridge"),
    "kachuful": lazy("Kachuful"),
    "house-rules": lazy("House rules"),
}
TOPICS = {
    "players": lazy("Players"),
    "deck": lazy("Deck"),
    "hands": lazy("Hands"),
    "trump": lazy("Trump"),
    "bids": lazy("Bids"),
    "hook": lazy("The hook"),
    "lead": Message(pgettext, "noun", "Lead"),
    "play": Message(pgettext, "noun", "Play"),
    "trick": lazy("Trick"),
    "score": lazy("Score"),
    "end": Message(pgettext, "noun", "End"),
}


def title_of(rules: Rules) -> str:
    return rules.title or str(TITLES[rules.name])


def seatings(rules: Rules) -> list[int]:
    """The table sizes at which the whole schedule can be dealt."""
    return [size for size in rules.table_sizes if rules.can_seat(size)]


def usual_table(rules: Rules) -> int:
    """The table size nearest to four at which the whole schedule can be dealt."""
    return min(seatings(rules) or rules.table_sizes, key=lambda size: abs(size - 4))


def rules_by_topic(rules: Rules, players: int | None = None) -> dict[str, str]:
    """By each id of `TOPICS`, in the same order for all rules, so that cards can be compared.

    With no number of players, it is right for every table that the rules can seat.
    """
    tables = [players] if players else seatings(rules) or [usual_table(rules)]
    return {
        "players": _players(rules),
        "deck": sentences(_deck(rules, tables), jokers_in_deck(rules)),
        "hands": _hands(rules, tables),
        "trump": sentences(_trump(rules), joker_turned(rules)),
        "bids": _bids(rules),
        "hook": hook_rule(rules),
        "lead": _lead(rules),
        "play": sentences(_play(rules), playing_jokers(rules)),
        "trick": sentences(_trick(rules), jokers_in_tricks(rules)),
        "score": scoring_rule(rules.scoring),
        "end": end_rule(rules),
    }


def differing_topics(rules: Rules, other: Rules, players: int | None = None) -> list[str]:
    """Those that read differently. An option that changes nothing here makes no difference."""
    ours, theirs = rules_by_topic(rules, players), rules_by_topic(other, players)
    return [topic for topic in TOPICS if ours[topic] != theirs[topic]]


def _players(rules: Rules) -> str:
    sizes = seatings(rules)
    if not sizes:
        return tr(
            "These rules need {players}, but the deck is too small for so many.",
            players=rules.table_sizes[0],
        )
    if rules.partners:
        text = tr(
            "{players}, in pairs. Partners sit opposite each other.", players=listed(sizes, "or")
        )
    else:
        text = tr("{players}, each playing alone.", players=span(sizes[0], sizes[-1]))
    is_limited = sizes[-1] < rules.table_sizes[-1]
    return sentences(text, is_limited and tr("The deck is too small for more."))


def span(low: int, high: int) -> str:
    return number(low) if low == high else tr("{low} to {high}", low=low, high=high)


def _deck(rules: Rules, tables: list[int]) -> str:
    if rules.deck == "standard":
        return tr("52 cards. The ace is high and the 2 is low.")
    if rules.deck == "stripped":
        suited = rules.replace(high_jokers=0, low_jokers=0).full_deck
        (fewest, deck), *others = ((players, suited(players)) for players in tables)
        first = tr(
            "Only the top 8 cards a player: for {players} that is {cards} cards, "
            "from the ace down to the {rank}.",
            players=fewest,
            cards=len(deck),
            rank=min(deck).corner,
        )
        more = (
            tr(
                "For {players} it is {cards}, down to the {rank}.",
                players=players,
                cards=len(deck),
                rank=min(deck).corner,
            )
            for players, deck in others
        )
        return sentences(first, *more)
    if rules.ordinary_cards:
        return tr(
            "22 ordinary cards: A to 10 of clubs count 1 to 10, A to 10 and J of hearts count 11 "
            "to 21, and a joker is the [Fool] (our reading)."
        )
    return tr("22 tarot cards with no [suits|suit]: the numbers 1 to 21, and the [Fool].")


def sizes_in_words(sizes: tuple[int, ...]) -> str:
    runs = [(size, len(list(run))) for size, run in groupby(sizes)]
    return listed((size if times == 1 else f"{size} (×{times})" for size, times in runs), "commas")


def _schedule(tables: list[int], sizes: tuple[int, ...]) -> str:
    is_span = len(tables) > 2 and tables[-1] - tables[0] == len(tables) - 1
    players = span(tables[0], tables[-1]) if is_span else listed(tables, "or")
    if sizes == (1,):
        return tr("For {players} players, 1 hand of 1 card each.", players=players)
    return ngettext(
        "For {players} players, {count} hand of {sizes} cards each.",
        "For {players} players, {count} hands of {sizes} cards each.",
        len(sizes),
        players=players,
        sizes=sizes_in_words(sizes),
    )


def _hands(rules: Rules, tables: list[int]) -> str:
    if not rules.can_seat(tables[0]):
        return tr(
            "The deck is too small to deal this [schedule] to {players} players.", players=tables[0]
        )
    alike = groupby(tables, key=rules.hand_sizes)
    schedules = "\n".join(_schedule(list(group), sizes) for sizes, group in alike)
    goes_on = None
    if rules.target is not None:
        goes_on = tr("The pattern goes on until the game ends.")
    elif repeats(rules):
        goes_on = tr("If nobody is out by then, the pattern goes on (our reading).")
    return sentences(schedules, goes_on, tr("The deal moves one seat left each hand."))


def _trump(rules: Rules) -> str:
    trumps = rules.trumps
    if len(set(trumps)) > 1:
        return sentences(
            tr(
                "Hand by hand: {trumps}, and round again.",
                trumps=listed(map(_trump_label, trumps), "commas"),
            ),
            "turned" in trumps
            and tr("A turned card’s [suit] is [trump]; with none left to turn there is no trump."),
        )
    if trumps[0] == "turned":
        return tr(
            "After the deal the next card is turned up, and its [suit] is [trump]. With no card "
            "left there is no trump."
        )
    return tr("Always {spades}.", suit=trumps[0]) if rules.has_trump else tr("There is no [trump].")


def _trump_label(trump: str) -> str:
    if trump == "none":
        return tr("no trump")
    return tr("a turned card") if trump == "turned" else tr("{spades}", suit=trump)


def _bids(rules: Rules) -> str:
    text = tr(
        "Once round from the [dealer]’s left, say exactly how many [tricks|trick] you will take. "
        "Zero is allowed; passing is not."
    )
    if rules.bids_together:
        text = tr(
            "Everyone chooses, unseen, exactly how many [tricks|trick] they will take. All the "
            "[bids|bid] are then shown at once. Zero is allowed; passing is not."
        )
    return sentences(text, forehead_rule(rules))


def forehead_rule(rules: Rules) -> str:
    """Empty if there is no forehead hand."""
    if rules.forehead == "never":
        return ""
    if rules.forehead == "one-card":
        forehead = tr(
            "In each one-card hand you see every card but your own, which is shown to you when "
            "the [bidding|bid] ends."
        )
    else:
        forehead = tr(
            "In a first hand of one card you see every card but your own, which is shown to you "
            "when the [bidding|bid] ends."
        )
    no_fool = rules.deck == "tarot" and not rules.fool_on_forehead
    return sentences(forehead, no_fool and tr("The [Fool] is left out of that deal."))


def hook_rule(rules: Rules) -> str:
    if rules.bids_together:
        return tr("Not used: the [bids|bid] are made together, so nobody bids last.")
    if not rules.hook:
        return tr("Not used: the [dealer] may [bid] anything.")
    if rules.hook_from > 1:
        text = tr(
            "In hands of {cards} or more cards, the [dealer] may not make the [bids|bid] add up "
            "to the number of [tricks|trick].",
            cards=rules.hook_from,
        )
    else:
        text = tr(
            "The [dealer] may not make the [bids|bid] add up to the number of [tricks|trick]."
        )
    return sentences(text, tr("If they are already over it, nothing is barred."))


def _lead(rules: Rules) -> str:
    first = {
        "dealers-left": tr("The player on the [dealer]’s left [leads|lead] first."),
        "dealer": tr("The [dealer] [leads|lead] first."),
        "highest-bidder": tr("The highest bidder (the earliest, if tied) [leads|lead] first."),
    }[rules.first_lead]
    if rules.bids_together and rules.first_lead == "highest-bidder":
        first = tr(
            "The highest bidder [leads|lead] first. A tie goes to the player nearest the "
            "[dealer]’s left (our reading)."
        )
    return sentences(first, tr("After that, the winner of each [trick] [leads|lead]."))


def _play(rules: Rules) -> str:
    if rules.deck == "tarot":
        return tr("Play any card. The [Fool]’s owner declares it as 0 or 22 when playing it.")
    text = tr("[Follow suit|follow suit] if you can. If not, play any card.")
    if rules.must_trump and rules.has_trump:
        text = tr(
            "[Follow suit|follow suit] if you can. If not, you must [trump] if you can; else play "
            "any card."
        )
    beat = tr(
        "But if one of those cards beats the card that is winning, you must play one that does."
    )
    return sentences(text, rules.must_beat and beat)


def _trick(rules: Rules) -> str:
    if rules.deck == "tarot":
        return tr("The highest card wins.")
    if not rules.has_trump:
        return tr("The highest card of the [suit] [led|lead] wins.")
    return tr("The highest [trump] wins, or else the highest card of the [suit] [led|lead].")
