"""The words of the game. The glossary page and the marked words in lessons both show this text."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Term:
    word: str
    forms: str  # a pattern for the ways it appears in a sentence
    meaning: str


_TERMS = (
    Term("bid", r"bids?|bidding", "Your promise of exactly how many tricks you will take."),
    Term("contract", r"contracts?", "What Whist 22 calls a bid."),
    Term(
        "dealer",
        r"dealer",
        "The player who deals the cards and bids last. The deal moves one seat left each hand.",
    ),
    Term(
        "discard",
        r"discards?|discarded|discarding",
        "To play a card that is neither the suit led nor a trump. It cannot win the trick.",
    ),
    Term(
        "follow suit",
        r"follow(?:s|ing|ed)? suit",
        "To play a card of the suit that was led. You must if you can.",
    ),
    Term(
        "Fool",
        r"Fool",
        "The wild card of Whist 22. Its owner declares it as 0 or as 22 when playing it.",
    ),
    Term(
        "forehead hand",
        r"forehead(?: hand)?",
        "A one-card hand in which you bid seeing everyone’s card but your own.",
    ),
    Term(
        "hand",
        r"(?!)",  # too common to mark
        "One deal, bid and played to the end. Also the cards that one player holds.",
    ),
    Term(
        "hook",
        r"hook",
        "The rule that the dealer may not make the bids add up to the number of tricks. "
        "Someone is then sure to miss.",
    ),
    Term(
        "lead",
        r"leads?|led|leading",
        "To play the first card of a trick. The winner of each trick leads to the next.",
    ),
    Term(
        "lives",
        r"lives",
        "Points that you start with and lose by missing bids. "
        "The game ends when someone has none left.",
    ),
    Term(
        "overtrump",
        r"overtrump(?:s|ed|ing)?",
        "To beat another player’s trump with a higher one, when you too have none of the suit led.",
    ),
    Term("rank", r"ranks?", "How high a card is. From the top: A, K, Q, J, 10, and down to 2."),
    Term("schedule", r"schedule", "How many cards each player gets in each hand of the game."),
    Term(
        "suit",
        r"suits?",
        "One of the four families of cards: spades ♠, hearts ♥, clubs ♣ and diamonds ♦.",
    ),
    Term(
        "trick",
        r"tricks?",
        "One card from each player, played in turn. The best card takes them all: one trick.",
    ),
    Term(
        "trump",
        r"trumps?|trumped|trumping",
        "The suit that beats all the others for one hand. Even its 2 beats another suit’s ace.",
    ),
    Term(
        "turn-up",
        r"turn-up",
        "The card turned face up after the deal. Its suit is trump, and nobody plays it.",
    ),
)
GLOSSARY = {term.word: term for term in _TERMS}
TERM_PATTERN = re.compile(
    r"\b(?:" + "|".join(f"({term.forms})" for term in _TERMS) + r")\b", re.IGNORECASE
)


def term_of(match: re.Match[str]) -> Term:
    """The term that a match of `TERM_PATTERN` found."""
    return _TERMS[(match.lastindex or 1) - 1]
