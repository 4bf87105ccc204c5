"""The words of the game. The glossary page and the marked words in lessons both show this text."""

from dataclasses import dataclass

from ohhell_explorer.i18n import Message, lazy, pgettext


@dataclass(frozen=True)
class Term:
    id: str  # by which a message marks it
    word: Message  # as the glossary heads it
    meaning: Message


_TERMS = (
    Term(
        "bid",
        Message(pgettext, "glossary", "Bid"),
        lazy("Your promise of exactly how many tricks you will take."),
    ),
    Term(
        "contract",
        Message(pgettext, "glossary", "Contract"),
        lazy("What Whist 22 calls a bid."),
    ),
    Term(
        "dealer",
        Message(pgettext, "glossary", "Dealer"),
        lazy(
            "The player who deals the cards, and bids last when bids are made in turn. The deal "
            "moves one seat left each hand."
        ),
    ),
    Term(
        "discard",
        Message(pgettext, "glossary", "Discard"),
        lazy(
            "To play a card whose suit is neither the one led nor trump. It cannot win the trick."
        ),
    ),
    Term(
        "follow suit",
        Message(pgettext, "glossary", "Follow suit"),
        lazy(
            "To play a card of the suit that was led. You must if you can. In a game with jokers, "
            "you may play one of those instead."
        ),
    ),
    Term(
        "Fool",
        Message(pgettext, "glossary", "Fool"),
        lazy("The wild card of Whist 22. Its owner declares it as 0 or as 22 when playing it."),
    ),
    Term(
        "forehead hand",
        Message(pgettext, "glossary", "Forehead hand"),
        lazy("A one-card hand in which you bid seeing everyone’s card but your own."),
    ),
    Term(
        "hand",
        Message(pgettext, "glossary", "Hand"),
        lazy("One deal, bid and played to the end. Also the cards that one player holds."),
    ),
    Term(
        "hook",
        Message(pgettext, "glossary", "Hook"),
        lazy(
            "The rule that the dealer may not make the bids add up to the number of tricks. "
            "Someone is then sure to miss."
        ),
    ),
    Term(
        "joker",
        Message(pgettext, "glossary", "Joker"),
        lazy(
            "An extra card with no suit, which may be played at any time. The first high joker "
            "takes the trick. A low joker loses to every card but a later low joker."
        ),
    ),
    Term(
        "lead",
        Message(pgettext, "glossary", "Lead"),
        lazy("To play the first card of a trick. The winner of each trick leads to the next."),
    ),
    Term(
        "lives",
        Message(pgettext, "glossary", "Lives"),
        lazy(
            "Points that you start with and lose by missing bids. The game ends when someone has "
            "none left."
        ),
    ),
    Term(
        "overtrump",
        Message(pgettext, "glossary", "Overtrump"),
        lazy(
            "To beat another player’s trump with a higher one, when you too have none of the suit"
            " led."
        ),
    ),
    Term(
        "rank",
        Message(pgettext, "glossary", "Rank"),
        lazy("How high a card is. From the top: A, K, Q, J, 10, and down to 2."),
    ),
    Term(
        "schedule",
        Message(pgettext, "glossary", "Schedule"),
        lazy("How many cards each player gets in each hand of the game."),
    ),
    Term(
        "suit",
        Message(pgettext, "glossary", "Suit"),
        lazy("One of the four families of cards: spades ♠, hearts ♥, clubs ♣ and diamonds ♦."),
    ),
    Term(
        "trick",
        Message(pgettext, "glossary", "Trick"),
        lazy("One card from each player, played in turn. The best card takes them all: one trick."),
    ),
    Term(
        "trump",
        Message(pgettext, "glossary", "Trump"),
        lazy(
            "The suit that beats all the others for one hand. Even its 2 beats another suit’s ace."
        ),
    ),
    Term(
        "turn-up",
        Message(pgettext, "glossary", "Turn-up"),
        lazy(
            "The card turned face up after the deal. Its suit is trump, and nobody plays it. "
            "A joker means no trump."
        ),
    ),
)
GLOSSARY = {term.id: term for term in _TERMS}
