"""Lesson 2."""

from functools import partial

from ohhell_explorer.i18n import (
    lazy,
)
from ohhell_explorer.teaching.exercises import generated
from ohhell_explorer.teaching.exercises.base import TableDisplay
from ohhell_explorer.teaching.exercises.deals import deal
from ohhell_explorer.teaching.exercises.goal import LOSE_IT, TAKE_IT, TrickGoal
from ohhell_explorer.teaching.exercises.quiz import which_is_trump, who_takes

from . import LessonStep

NO_BIDS = TableDisplay(bids=False)
play = partial(generated.play, display=NO_BIDS)
EVERY_CARD = (
    "KS 8S 4S QH 7H 3H AC 9C 5C KD 7D 4D 2D / QS 9S 5S KH 8H 4H JC 6C 2C AD TD 6D 5D / "
    "AS TS 6S 3S AH TH 9H 5H KC TC 8C 7C 3C / JS 7S 2S JH 6H 2H QC 4C QD JD 9D 8D 3D"
)

STEPS = (
    LessonStep(
        "turn-up",
        lazy("One suit is boss"),
        lazy(
            "When the cards are dealt, one more is turned face up and the rest are put aside. The "
            "[suit] of this [turn-up] is [trump]: it beats every other suit."
        ),
        which_is_trump(
            deal("3S AH KC / 9H 4D 2C / JD 7C 5H / QD 6H 8C", turn_up="8S", bids=()), NO_BIDS
        ),
        lazy(
            "Each hand has a new [turn-up], so the [trump] keeps changing. Nobody plays the "
            "turn-up."
        ),
        tests="trumps",
    ),
    LessonStep(
        "trumping",
        lazy("A 2 beats an ace"),
        lazy(
            "When you have none of the [suit] [led|lead], you may play a [trump]. Even the lowest "
            "trump beats the highest card of any other suit."
        ),
        play(
            deal("2S AC KD / AH 4D 3C / 9H 7C 5D / KH 6D 8C", turn_up="8S", played="AH 9H KH"),
            goal=TAKE_IT,
            task=lazy("Take this trick."),
            hints=(lazy("You cannot follow suit, so only a trump can win. Check the turn-up."),),
        ),
        lazy("That is called [trumping|trump]. It never gets old."),
        tests="trumps",
    ),
    LessonStep(
        "follow-first",
        lazy("Following suit comes first"),
        lazy(
            "A new hand, and now diamonds are [trump]. You would love to trump West’s ace. But "
            "may you?"
        ),
        play(
            deal("5C KD 9D / AC 4H 3S / 9C 7H 5S / JC 6H 8S", turn_up="4D", played="AC 9C JC"),
            goal=LOSE_IT,
            like=generated.any_legal_card,
            task=lazy("Play a card that the rules allow."),
            hints=(lazy("Do you hold a card of the suit led? Then you have to play one."),),
        ),
        lazy("You may [trump] only when you have none of the [suit] [led|lead]."),
        tests="follow",
    ),
    LessonStep(
        "overtrump",
        lazy("Overtrumping"),
        lazy(
            "North has [trumped|trump] already. If more than one trump is played, the highest "
            "wins. To beat another player’s trump is to [overtrump]."
        ),
        play(
            deal("AS QH 6H / KC 4D 3S / 9H 7D 5S / 8C 6D 2S", turn_up="3H", played="KC 9H 8C"),
            goal=TAKE_IT,
            task=lazy("Take this trick."),
            hints=(lazy("You need a trump that is higher than any in the middle."),),
        ),
        tests="trumps",
    ),
    LessonStep(
        "discard",
        lazy("You never have to trump"),
        lazy(
            "With none of the [suit] [led|lead] you may also [discard]: throw away a card that is "
            "not a [trump]. In this game you will often want to lose."
        ),
        play(
            deal("AH JC 4C / 7D 4H 3S / TD 7H 5S / 2D 6H 8S", turn_up="9C", played="7D TD 2D"),
            goal=LOSE_IT,
            task=lazy("Lose this trick."),
            hints=(lazy("A trump would win. Any other card loses, however high it is."),),
        ),
        lazy("Even an ace loses as a [discard], which makes this a fine way to be rid of one."),
        tests="trumps",
    ),
    LessonStep(
        "no-trump",
        lazy("A hand with no trump"),
        lazy(
            "If all 52 cards are dealt, none is left to turn up. Then no [suit] is [trump], and "
            "[tricks|trick] go just as they did in lesson 1."
        ),
        who_takes(deal(EVERY_CARD, played="5D AS 9D 7D"), NO_BIDS),
        tests="follow",
    ),
    LessonStep(
        "lead-a-trump",
        lazy("Leading a trump"),
        lazy(
            "You may [lead] a [trump] whenever you like. The others must then follow with theirs. "
            "Everyone’s cards are face up, so look before you lead."
        ),
        play(
            deal("KS AH / 4S 9D / 7H JC / QH 5C", first="You", turn_up="TS"),
            goal=TrickGoal(2),
            face_up=True,
            hints=(
                lazy("Could anyone trump one of your winners? Make them spend that trump first."),
                lazy("West has no hearts, and one small trump."),
            ),
            why_wrong={"AH": lazy("Make West spend that trump first.")},
        ),
        lazy("You pulled West’s only [trump], and that made your ace safe."),
        tests="trumps",
    ),
)
SUMMARY = (
    lazy("The suit of the turn-up is trump."),
    lazy("Follow suit if you can. If not, trump or discard."),
    lazy(
        "The highest trump wins. With no trump in the trick, the highest card of the suit led wins."
    ),
)
