"""Lesson 3. The hook is off until it has been explained."""

from functools import partial

from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import (
    lazy,
)
from ohhell_explorer.teaching.exercises.base import TableDisplay
from ohhell_explorer.teaching.exercises.bidding import estimate
from ohhell_explorer.teaching.exercises.deals import deal
from ohhell_explorer.teaching.exercises.generated import play
from ohhell_explorer.teaching.exercises.quiz import which_is_barred, who_is_next
from ohhell_explorer.teaching.title import GAME

from . import LessonStep

unhooked = partial(deal, rules=Rules(hook=False))
NO_DEALER = TableDisplay(without=("dealer",))
COUNT = lazy("Which of your cards will win, and which will lose? Bid the winners.")
ACE_WINS = lazy("The ace of trumps can never lose.")

STEPS = (
    LessonStep(
        "first-bid",
        lazy("Make a promise"),
        lazy(
            "Now for the prediction. Before any card is played, each player [bids|bid]: says how "
            "many [tricks|trick] they will take. Spades are [trump], and you have two cards."
        ),
        play(
            unhooked("AS 2H / KH 9H / JS 4D / QC 7H", first="You", turn_up="8S", bids=()),
            display=NO_DEALER,
            hints=(COUNT, lazy("Nothing beats the ace of trumps. Every other heart beats 2♥.")),
            why_wrong={0: ACE_WINS, 2: lazy("2♥ was never likely to take a trick.")},
        ),
        lazy("That is called making your [bid], and it is what the whole game is about."),
        tests="bidding",
    ),
    LessonStep(
        "exactly",
        lazy("Exactly means exactly"),
        lazy(
            "A [bid] is not “at least”. One [trick] too many is as bad as one too few. Your ace "
            "of [trumps|trump] will take a trick whatever happens, so be careful."
        ),
        play(
            unhooked(
                "AC KD / QH 4D / 9H 7S / 5H JD", turn_up="6C", bids=(1, 0, 0, 1), played="QH 9H 5H"
            ),
            display=NO_DEALER,
            hints=(
                lazy(
                    "Decide which card will take your trick, and find a way to lose with the other."
                ),
                lazy("K♦ might win later. Right now, as a discard, it cannot."),
            ),
            why_wrong={"AC": lazy("Trumping left you to lead K♦, and that won too.")},
        ),
        lazy("You threw a king away on purpose. Now you are playing {game}.", game=GAME),
        tests="play",
    ),
    LessonStep(
        "zero",
        lazy("Zero is a bid"),
        lazy(
            "You cannot pass, but you can [bid] 0 and try to lose every [trick]. So bad cards are "
            "no bad thing."
        ),
        play(
            unhooked("4C 2D / KC 9D / JH 8D / QC 7C", first="You", turn_up="5H", bids=()),
            display=NO_DEALER,
            hints=(COUNT, lazy("You have no trump and no high card.")),
            why_wrong=dict.fromkeys((1, 2), lazy("Low cards that are not trumps seldom win.")),
        ),
        tests="bidding",
    ),
    LessonStep(
        "order",
        lazy("Who bids first?"),
        lazy(
            "One player, the [dealer], hands out the cards. [Bidding|bid] goes once round, "
            "clockwise, from the dealer’s left."
        ),
        who_is_next(
            unhooked(
                "KS 9H 4C / 2S 8D 3C / JH 7D 5C / QD 6H 8C", first="East", turn_up="TD", bids=()
            )
        ),
        lazy("The first to [bid] also [leads|lead] to the first [trick]."),
        tests="bidding",
    ),
    LessonStep(
        "hook",
        lazy("The hook"),
        lazy(
            "[Bidding|bid] last is a help, so the [dealer] pays for it. A rule called the [hook] "
            "bars the dealer from making the bids add up to the number of [tricks|trick]."
        ),
        which_is_barred(
            deal(
                "KS 9H 4C 2D / AS 8D 3C 5H / JH 7D 5C 3S / QD 6H 8C AH",
                turn_up="TH",
                bids=(1, 0, 2),
            )
        ),
        lazy("The [bids|bid] can never all come true, so someone must miss."),
        tests="hook",
    ),
    LessonStep(
        "under-the-hook",
        lazy("On the hook"),
        lazy(
            "You are the [dealer]. You would like to [bid] 1, but the [hook] bars it. Choose the "
            "better of the bids that are left."
        ),
        play(
            deal("AS KH / QH 9H / 4H 7D / 8H 5C", turn_up="3S", bids=(1, 0, 0)),
            hints=(
                lazy("Rule out any bid that your cards could not possibly make."),
                lazy("Can you lose a trick with the ace of trumps?"),
            ),
            why_wrong={0: ACE_WINS},
        ),
        tests="hook",
    ),
    LessonStep(
        "already-over",
        lazy("Off the hook?"),
        lazy("The [hook] looks only at the total. This time the others are feeling bold."),
        which_is_barred(
            deal("9H 4C 2D / AS KS 3C / AH 7D 5C / QS 6H 8C", turn_up="TS", bids=(2, 1, 1))
        ),
        tests="hook",
    ),
    LessonStep(
        "no-hook",
        lazy("Playing without it"),
        lazy(
            "Some tables leave the [hook] out, so ask before you start. At this one the [dealer] "
            "may [bid] anything, even if the bids then add up."
        ),
        play(
            unhooked("AD 3H / QH 9H / 4H 7S / 8H 5C", turn_up="6D", bids=(1, 0, 0)),
            hints=(COUNT, lazy("You have one certain winner and one loser.")),
            why_wrong={0: ACE_WINS, 2: lazy("3♥ was never likely to take a trick.")},
        ),
        lazy("Without the [hook], everyone can make their [bid] at once. It is a kinder game."),
        tests="bidding",
    ),
    LessonStep(
        "choose-a-bid",
        lazy("How to choose a bid"),
        lazy(
            "With more cards, size them up one at a time. Top [trumps|trump] are sure "
            "[tricks|trick]. Aces, kings and other trumps are maybes. Low cards are losers."
        ),
        estimate(
            deal(
                "AS 6S KH 7C 3D / KS 9H 4C 8D 2H / 5S QH JC 6D TD / 3S 6H KC 9C QD",
                first="You",
                turn_up="8S",
                bids=(),
            )
        ),
        lazy("Even a good [bid] often misses. Try a few more with “Another one”."),
        tests="bidding",
    ),
)
SUMMARY = (
    lazy("Bid exactly how many tricks you will take. Zero is fine."),
    lazy("The player on the dealer’s left bids first and leads first."),
    lazy("The hook: the dealer may not make the bids add up to the tricks."),
    lazy("Bid your sure tricks and about half your maybes."),
)
