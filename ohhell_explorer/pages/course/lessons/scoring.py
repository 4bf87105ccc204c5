"""Lesson 4."""

from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import lazy
from ohhell_explorer.teaching.exercises.deals import deal
from ohhell_explorer.teaching.exercises.generated import play
from ohhell_explorer.teaching.exercises.goal import TrickGoal
from ohhell_explorer.teaching.exercises.quiz import who_is_next
from ohhell_explorer.teaching.exercises.schedule_quiz import cards_in_hand, opening_size
from ohhell_explorer.teaching.exercises.score_quiz import who_wins, your_score

from . import LessonStep

EXACT = Rules.preset("oh-hell")
BASIC = EXACT.replace(scoring="basic")

STEPS = (
    LessonStep(
        "made",
        lazy("Ten for being right"),
        lazy(
            "After each hand, everyone who made their [bid] scores 10 plus the bid. Everyone else "
            "scores nothing. This is the “exact” method."
        ),
        your_score(EXACT, [(3, 3), (0, 0), (2, 1), (1, 1)]),
        lazy(
            "West took nothing and still scored 10. Being right matters far more than winning "
            "[tricks|trick]."
        ),
        tests="scoring",
    ),
    LessonStep(
        "one-too-many",
        lazy("One trick too many"),
        lazy("Next hand. You took the most [tricks|trick] of anyone, one more than you promised."),
        your_score(EXACT, [(2, 3), (1, 1), (0, 0), (0, 0)]),
        lazy("This is the moment when people say the name of the game."),
        tests="scoring",
    ),
    LessonStep(
        "basic",
        lazy("A gentler method"),
        lazy(
            "Many tables use “basic” scoring instead: 1 point for every [trick] you take, and 10 "
            "more if you made your [bid]. Here is the same hand again."
        ),
        your_score(BASIC, [(2, 3), (1, 1), (0, 0), (0, 0)]),
        lazy("The two methods differ only when you miss. Agree on one before you start."),
        tests="scoring",
    ),
    LessonStep(
        "consolation",
        lazy("Make the best of it"),
        lazy(
            "You [bid] 0 and have just taken a [trick]. Oh dear. But this table scores “basic”, "
            "so every trick is still worth a point."
        ),
        play(
            deal(
                "9C KH QD / 4C 8H 6S / 7C 5D JS / 2C 9D 3S",
                turn_up="AH",
                bids=(1, 0, 0, 0),
                played="4C 7C 2C 9C",
                rules=BASIC,
            ),
            goal=TrickGoal(3),
            hints=(
                lazy("Could anyone trump one of your winners? Make them spend that trump first."),
                lazy("A♥ is the turn-up, so your K♥ is the top trump."),
            ),
            why_wrong={"QD": lazy("Lead your top trump first, to pull that one out.")},
        ),
        lazy("That is 3 points rescued. By the “exact” method they would be worth nothing."),
        tests="trumps",
    ),
    LessonStep(
        "schedule",
        lazy("Down and up again"),
        lazy(
            "A game for 3 to 7 players is 13 hands. The first has 7 cards each, the next 6, and "
            "so on down to 1, then back up to 7. This is the [schedule]."
        ),
        cards_in_hand(EXACT, 9),
        tests="scoring",
    ),
    LessonStep(
        "long-game",
        lazy("A longer evening"),
        lazy(
            "For a longer game, start from 10 cards each. If the 52 cards will not stretch that "
            "far, start from as many as will go round."
        ),
        opening_size(Rules.preset("oh-hell-long"), 6),
        lazy("From there it is down to 1 and up again, as before. Four to six players is best."),
        tests="scoring",
    ),
    LessonStep(
        "deal-moves",
        lazy("Pass the deck"),
        lazy("After every hand the cards are shuffled, and the deal moves one seat to the left."),
        who_is_next(
            deal("KS 9H 4C / 2S 8D 3C / JH 7D 5C / QD 6H 8C", first="North", turn_up="TD", bids=()),
            deals=True,
        ),
        lazy("So everyone gets a turn on the [hook]."),
        tests="scoring",
    ),
    LessonStep(
        "winning",
        lazy("Winning"),
        lazy(
            "Everyone plays for themselves, and the scores add up from hand to hand. The highest "
            "total after the last hand wins. This was the last hand."
        ),
        who_wins(EXACT, [78, 85, 70, 62], [(2, 2), (1, 2), (3, 3), (0, 0)]),
        lazy("West was ahead until the very end. One miss is all it takes."),
        tests="scoring",
    ),
    LessonStep(
        "ties",
        lazy("A dead heat"),
        lazy("Another game, another last hand. If the top totals are equal, the win is shared."),
        who_wins(EXACT, [80, 74, 91, 66], [(1, 1), (2, 2), (2, 3), (1, 1)]),
        lazy(
            "Some tables play extra hands until one player is ahead. Rule books give no details; "
            "in our reading everyone plays, with as many cards as in the first hand."
        ),
        tests="scoring",
    ),
)
SUMMARY = (
    lazy("Make your bid and score 10 plus the bid."),
    lazy("Miss and score 0, or by the “basic” method, 1 a trick."),
    lazy("Deal 7 cards, down to 1, and up to 7. The deal moves left."),
    lazy("The highest total wins, and a tie is shared."),
)
