"""Lesson 6: puzzles. Where the cards are hidden, the answer is also the coach's choice."""

from ohhell_explorer.i18n import lazy
from ohhell_explorer.teaching.exercises.deals import deal
from ohhell_explorer.teaching.exercises.generated import counting, play, varied

from . import LessonStep

DRAW = lazy("Could anyone trump one of your winners? Make them spend their trumps first.")
DANGER = lazy("Which of your cards is the most likely to win a trick that you do not want?")
GONE = lazy("Look at the cards that are gone, and at the turn-up. Can anything beat your trump?")
POSSIBLE = lazy("Try each bid that is left. Which one can the others do nothing about?")

STEPS = (
    LessonStep(
        "duck",
        lazy("Duck"),
        lazy("In these puzzles the others will punish any slip. Start with the art of losing."),
        play(
            deal(
                "KH 4H / 9H QC / 6H 5S / 2H 8C", turn_up="JS", bids=(0, 1, 0, 0), played="9H 6H 2H"
            ),
            hints=(lazy("You do not have to beat the cards in the middle, even when you can."),),
            why_wrong={"KH": lazy("You must follow suit, but nothing makes you play high.")},
        ),
        lazy("To play low when you could have won is to duck."),
        tests="play",
    ),
    LessonStep(
        "highest-loser",
        lazy("Two ways to lose"),
        lazy("Either card loses this [trick]. Think about the next one."),
        play(
            deal(
                "QD 3D / KD 8D / 5D 9C / 7D JH", turn_up="4S", bids=(1, 0, 0, 0), played="KD 5D 7D"
            ),
            like=varied,
            hints=(DANGER, lazy("While the king is winning, your queen is safe to play.")),
            why_wrong={"3D": lazy("The queen could have gone under the king.")},
        ),
        lazy("When you want to lose, play the highest card that still loses."),
        tests="play",
    ),
    LessonStep(
        "cheap-trump",
        lazy("No more than it costs"),
        lazy("Now you need to win. Either [trump] takes this [trick]."),
        play(
            deal(
                "AH 4H / KC 9H / 5C 8D / 7C JS", turn_up="6H", bids=(1, 0, 0, 2), played="KC 5C 7C"
            ),
            hints=(lazy("Win each trick with the lowest card that will do the job."),),
            why_wrong={
                "AH": lazy("The ace would have won at any time. The 4 could win only by trumping.")
            },
        ),
        lazy("A small [trump] is at its best when you play last and cannot [follow suit]."),
        tests="trumps",
    ),
    LessonStep(
        "shed",
        lazy("Hot potato"),
        lazy("You have no hearts, so any card may go."),
        play(
            deal(
                "AD 4C 2C / KH 7D 9C / 8H 5D JC / 3H 9D 6S",
                turn_up="TS",
                bids=(1, 0, 1, 0),
                played="KH 8H 3H",
            ),
            hints=(DANGER, lazy("If anyone leads a diamond, you will have to follow suit.")),
            why_wrong=dict.fromkeys(
                ("4C", "2C"), lazy("That was your one chance to be rid of A♦.")
            ),
        ),
        lazy("A [discard] is a free chance to shed your most dangerous card."),
        tests="play",
    ),
    LessonStep(
        "sure-trick-waits",
        lazy("A sure thing can wait"),
        lazy("You could take your one [trick] right now. Should you?"),
        play(
            deal(
                "AS KD 3C / QH 7D 9C / 8H 5D JC / 3H 9D 6C",
                turn_up="5S",
                bids=(1, 0, 0, 1),
                played="QH 8H 3H",
            ),
            preferred="KD 3C",
            hints=(
                DANGER,
                lazy("The ace of trumps will win whenever you play it. K♦ is the worry."),
            ),
            why_wrong={
                "AS": lazy("The ace would have kept. It was K♦ that had to go."),
                "3C": lazy("3♣ was harmless. It was K♦ that had to go."),
            },
        ),
        lazy("Keep the sure [trick] for last, and use the time to shed the doubtful cards."),
        tests="play",
    ),
    LessonStep(
        "draw-trumps",
        lazy("Draw trumps"),
        lazy("Three fine cards. Does the order matter?"),
        play(
            deal(
                "AH AC KC / 8C 5C 9D / KH 7H 4S / QH JS 6D",
                first="You",
                turn_up="3C",
                bids=(3, 1, 0, 0),
            ),
            preferred="AC KC",
            hints=(DRAW, lazy("Each time you lead a club, anyone who has a trump must play one.")),
            why_wrong={
                "AH": lazy("West trumped your ace. Two leads of clubs would have stopped that.")
            },
        ),
        lazy("[Leading|lead] [trumps|trump] until the others have none is called drawing trumps."),
        tests="trumps",
    ),
    LessonStep(
        "top-down",
        lazy("From the top"),
        lazy("All [trumps|trump], but not all of them high. Do not overlook the [turn-up]."),
        play(
            deal(
                "KD QD 4D / JD 9D 5S / 7D AH 8C / KS 6H 3C",
                first="You",
                turn_up="AD",
                bids=(3, 1, 0, 0),
            ),
            preferred="KD QD",
            hints=(DRAW, lazy("With A♦ turned up, your king and queen cannot be beaten.")),
            why_wrong={"4D": lazy("The 4 can win only when the other trumps are gone.")},
        ),
        lazy("The last [trump] in play wins, however small it is."),
        tests="trumps",
    ),
    LessonStep(
        "undertrump",
        lazy("Under cover"),
        lazy(
            "A [trump] is an awkward thing to hold when you have [bid] 0. North has just trumped."
        ),
        play(
            deal(
                "9S KD 3D / AH 4S 8C / JS 6S 7C / 5H QC 2C",
                turn_up="2S",
                bids=(1, 1, 0, 0),
                played="AH JS 5H",
            ),
            like=varied,
            hints=(DANGER, lazy("You may play a trump that is lower than North’s.")),
            why_wrong=dict.fromkeys(
                ("KD", "3D"), lazy("9♠ could have slipped under North’s jack.")
            ),
        ),
        lazy("Someone else’s higher [trump] is the safest place to hide your own."),
        tests="trumps",
    ),
    LessonStep(
        "lose-first",
        lazy("Lose first"),
        lazy("One winner and one loser, and the cards are face up. It looks too easy."),
        play(
            deal("AH 5C / 9C KS / QD 8S / JD 4D", first="You", turn_up="7H", bids=(1, 0, 0, 0)),
            face_up=True,
            hints=(
                lazy("A low card loses only if someone still has to beat it."),
                lazy("West holds the only other club. What could West discard on your ace?"),
            ),
            why_wrong={
                "AH": lazy("West threw 9♣ on your ace, and then nobody could beat your 5♣.")
            },
        ),
        lazy("Lose your losers while the others still have to [follow suit]."),
        tests="play",
    ),
    LessonStep(
        "count-safe",
        lazy("Count what is gone"),
        lazy(
            "Two [tricks|trick] have been played. Is your jack of [trumps|trump] good enough to "
            "wait?"
        ),
        play(
            deal(
                "JS 4S 6C KD / AS AC 9H 7D / KS 8C 5H 3D / 3S 2C QH TD",
                turn_up="QS",
                bids=(2, 1, 1, 1),
                played="AS KS 3S 4S  AC 8C 2C 6C  9H 5H QH",
            ),
            like=counting,
            hints=(GONE, lazy("A♠ and K♠ are gone, and Q♠ is the turn-up.")),
            why_wrong={
                "JS": lazy("Your jack was the top trump, so it could have waited while K♦ went.")
            },
        ),
        lazy("Once the cards above it are gone, any [trump] is as sure as an ace."),
        tests="play",
    ),
    LessonStep(
        "count-unsafe",
        lazy("Count again"),
        lazy("This looks like the puzzle before it. What has changed?"),
        play(
            deal(
                "JS 4S 6C 2D / AS AC 9H 7D / 8S 8C 5H KS / 3S 2C QH TD",
                turn_up="QS",
                bids=(2, 1, 1, 1),
                played="AS 8S 3S 4S  AC 8C 2C 6C  9H 5H QH",
            ),
            like=counting,
            hints=(
                GONE,
                lazy("Nobody has seen K♠. And this time your other card is an easy loser."),
            ),
            why_wrong={
                "2D": lazy("K♠ was still out, so your jack was safe only while you played last.")
            },
        ),
        lazy("With a higher [trump] still out, take your [trick] while it is certain."),
        tests="play",
    ),
    LessonStep(
        "hook-down",
        lazy("Hooked"),
        lazy(
            "You are the [dealer]. With an ace you would like to [bid] 1, but the [hook] bars it."
        ),
        play(
            deal("AH 4H 3C / KD 8D 5D / 9H 6H JD / QS 7H TC", turn_up="3S", bids=(1, 0, 1)),
            face_up=True,
            hints=(POSSIBLE, lazy("Can you find a way to lose with every card?")),
        ),
        lazy("When the [hook] bars your [bid], one fewer is often easier than one more."),
        tests="hook",
    ),
    LessonStep(
        "hook-up",
        lazy("Hooked again"),
        lazy("Barred once more, with better cards."),
        play(
            deal("AC KC QD / JD 9D 6C / 8D 4H 3C / 5D KS 7H", turn_up="9C", bids=(1, 0, 0)),
            face_up=True,
            hints=(POSSIBLE, lazy("Your two top trumps cannot lose, so going lower is hopeless.")),
        ),
        lazy(
            "Sure [tricks|trick] cannot be given away. With those, the only way off the [hook] is "
            "up."
        ),
        tests="hook",
    ),
    LessonStep(
        "finale",
        lazy("The whole plan"),
        lazy(
            "Five cards, all face up, and everyone against you. Plan every [trick] before you play."
        ),
        play(
            deal(
                "KS KH 2H QC 5C / QS 6H 7C 4C 2C / 5S 3S 9C 8C AD / 8S JH 8H 7H JD",
                first="You",
                turn_up="7S",
                bids=(2, 1, 2, 1),
            ),
            face_up=True,
            hints=(lazy("Decide which cards will win and which must lose. Then find the order."),),
        ),
        lazy("That was hard. “Another one” will deal you more for as long as you like."),
        tests="play",
    ),
)
SUMMARY = (
    lazy("To lose, play the highest card that still loses."),
    lazy("Shed dangerous cards early, and keep sure tricks for last."),
    lazy("To win, spend no more than you must, and draw trumps."),
    lazy("Count the high cards as they go."),
)
