"""Any rules in words: a topic and a sentence or two for each."""

from itertools import groupby

from ohhell_explorer.engine.cards import Suit
from ohhell_explorer.engine.game_end import MAX_EXTRA_HANDS, repeats
from ohhell_explorer.engine.options import MAX_HANDS
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring_words import scoring_rule as scoring_rule
from ohhell_explorer.engine.words import counted, listed
from ohhell_explorer.teaching.title import GAME

TITLES = {
    "oh-hell": GAME,
    "oh-hell-long": f"{GAME}, long game",
    "whist-22": "Whist 22",
    "nomination-whist": "Nomination Whist",
    "blob": "Blob",
    "romanian-whist": "Romanian Whist",
    "plump": "Plump",
    "boerenbridge": "Boerenbridge",
    "kachuful": "Kachuful",
    "house-rules": "House rules",
}
TRUMP_WORDS = {str(s): s.plural for s in Suit} | {"none": "no trump", "turned": "a turned card"}


def title_of(rules: Rules) -> str:
    return rules.title or TITLES[rules.name]


def seatings(rules: Rules) -> list[int]:
    """The table sizes at which the whole schedule can be dealt."""
    return [size for size in rules.table_sizes if rules.can_seat(size)]


def usual_table(rules: Rules) -> int:
    """The table size nearest to four at which the whole schedule can be dealt."""
    return min(seatings(rules) or rules.table_sizes, key=lambda size: abs(size - 4))


def rule_card(rules: Rules, players: int | None = None) -> dict[str, str]:
    """The same topics in the same order for all rules, so that cards can be compared.

    With no number of players, it is right for every table that the rules can seat.
    """
    tables = [players] if players else seatings(rules) or [usual_table(rules)]
    return {
        "Players": _players(rules),
        "Deck": _deck(rules, tables),
        "Hands": _hands(rules, tables),
        "Trump": _trump(rules),
        "Bids": _bids(rules),
        "The hook": hook_rule(rules),
        "Lead": _lead(rules),
        "Play": _play(rules),
        "Trick": _trick(rules),
        "Score": scoring_rule(rules.scoring),
        "End": _end(rules),
    }


def _players(rules: Rules) -> str:
    sizes = seatings(rules)
    if not sizes:
        return f"These rules need {rules.table_sizes[0]}, but the deck is too small for so many."
    limit = " The deck is too small for more." if sizes[-1] < rules.table_sizes[-1] else ""
    if rules.partners:
        return f"{listed(sizes, 'or')}, in pairs. Partners sit opposite each other.{limit}"
    span = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else str(sizes[0])
    return f"{span}, each playing alone.{limit}"


def _deck(rules: Rules, tables: list[int]) -> str:
    if rules.deck == "standard":
        return "52 cards. The ace is high and the 2 is low."
    if rules.deck == "stripped":
        first, *others = ((players, rules.full_deck(players)) for players in tables)
        text = (
            f"Only the top 8 cards a player: for {first[0]} that is {len(first[1])} cards, "
            f"from the ace down to the {min(first[1]).corner}."
        )
        more = (f"For {n} it is {len(deck)}, down to the {min(deck).corner}." for n, deck in others)
        return " ".join([text, *more])
    if rules.ordinary_cards:
        return (
            "22 ordinary cards: A to 10 of clubs count 1 to 10, A to 10 and J of hearts count "
            "11 to 21, and a joker is the Fool (our reading)."
        )
    return "22 tarot cards with no suits: the numbers 1 to 21, and the Fool."


def sizes_in_words(sizes: tuple[int, ...]) -> str:
    runs = [(size, len(list(run))) for size, run in groupby(sizes)]
    return ", ".join(str(size) if times == 1 else f"{size} (×{times})" for size, times in runs)


def _schedule(tables: list[int], sizes: tuple[int, ...]) -> str:
    is_span = len(tables) > 2 and tables[-1] - tables[0] == len(tables) - 1
    players = f"{tables[0]} to {tables[-1]}" if is_span else listed(tables, "or")
    if sizes == (1,):
        return f"For {players} players, 1 hand of 1 card each."
    hands = counted(len(sizes), "hand")
    return f"For {players} players, {hands} of {sizes_in_words(sizes)} cards each."


def _hands(rules: Rules, tables: list[int]) -> str:
    if not rules.can_seat(tables[0]):
        return f"The deck is too small to deal this schedule to {tables[0]} players."
    alike = groupby(tables, key=rules.hand_sizes)
    text = "\n".join(_schedule(list(group), sizes) for sizes, group in alike)
    if rules.target is not None:
        text += " The pattern goes on until the game ends."
    elif repeats(rules):
        text += " If nobody is out by then, the pattern goes on (our reading)."
    return f"{text} The deal moves one seat left each hand."


def goes_on_until(rules: Rules) -> str:
    """What ends a game whose schedule repeats."""
    goals = ["is out"] * (rules.lives is not None)
    goals += [f"reaches {rules.target:,}"] if rules.target else []
    return f"until someone {listed(goals, 'or')}"


def _trump(rules: Rules) -> str:
    trumps = rules.trumps
    if len(set(trumps)) > 1:
        each = ", ".join(TRUMP_WORDS[trump] for trump in trumps)
        turned = " A turned card’s suit is trump; with none left to turn there is no trump."
        return f"Hand by hand: {each}, and round again.{turned * ('turned' in trumps)}"
    if trumps[0] == "turned":
        return (
            "After the deal the next card is turned up, and its suit is trump. "
            "With no card left there is no trump."
        )
    return f"Always {TRUMP_WORDS[trumps[0]]}." if rules.has_trump else "There is no trump."


def _bids(rules: Rules) -> str:
    text = (
        "Once round from the dealer’s left, say exactly how many tricks you will take. "
        "Zero is allowed; passing is not."
    )
    if rules.forehead == "never":
        return text
    when = "each one-card hand" if rules.forehead == "one-card" else "a first hand of one card"
    text += (
        f" In {when} you see every card but your own, which is shown to you when the bidding ends."
    )
    if rules.deck == "tarot" and not rules.fool_on_forehead:
        text += " The Fool is left out of that deal."
    return text


def hook_rule(rules: Rules) -> str:
    if not rules.hook:
        return "Not used: the dealer may bid anything."
    when = f"In hands of {rules.hook_from} or more cards, the" if rules.hook_from > 1 else "The"
    return (
        f"{when} dealer may not make the bids add up to the number of tricks. "
        "If they are already over it, nothing is barred."
    )


def _lead(rules: Rules) -> str:
    first = {
        "dealers-left": "The player on the dealer’s left",
        "dealer": "The dealer",
        "highest-bidder": "The highest bidder (the earliest, if tied)",
    }[rules.first_lead]
    return f"{first} leads first. After that, the winner of each trick leads."


def _play(rules: Rules) -> str:
    if rules.deck == "tarot":
        return "Play any card. The Fool’s owner declares it as 0 or 22 when playing it."
    text = "Follow suit if you can. If not, play any card."
    if rules.must_trump and rules.has_trump:
        text = "Follow suit if you can. If not, you must trump if you can; else play any card."
    beat = " But if one of those cards beats the card that is winning, you must play one that does."
    return text + beat * rules.must_beat


def _trick(rules: Rules) -> str:
    if rules.deck == "tarot":
        return "The highest card wins."
    if not rules.has_trump:
        return "The highest card of the suit led wins."
    return "The highest trump wins, or else the highest card of the suit led."


def _end(rules: Rules) -> str:
    best = "The pair with the most points together" if rules.partners else "The highest total"
    text = f"{best} after the last hand wins."
    goals = ["0 or less"] * (rules.lives is not None)
    goals += [f"{rules.target:,} or more"] if rules.target else []
    if goals:
        start = f"Everyone starts on {rules.lives}. " if rules.lives else ""
        limit = f"after {MAX_HANDS} hands" if repeats(rules) else "with the schedule"
        text = (
            f"{start}The game ends after the hand in which someone "
            f"reaches {', or '.join(goals)}, or else {limit}. {best} wins."
        )
    if rules.partners:
        text = f"{text[:-1]} (our reading)."
    if rules.ties == "shared":
        return f"{text} A tie is a shared win."
    return (
        f"{text} After a tie everyone plays extra hands of the opening size (our reading), "
        f"{MAX_EXTRA_HANDS} at most."
    )
