"""Whist 22 from the beginning, for someone who has taken no other lesson."""

from functools import partial

from ohhell_explorer.engine.cards import TAROT
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import (
    Message,
    lazy,
    sentences,
    tr,
)
from ohhell_explorer.teaching.examples import whist_22_example
from ohhell_explorer.teaching.exercises import deals
from ohhell_explorer.teaching.exercises.base import CardSpread, Exercise, TableDisplay, Watch
from ohhell_explorer.teaching.exercises.generated import fool_on_forehead, play
from ohhell_explorer.teaching.exercises.goal import LOSE_IT, TAKE_IT
from ohhell_explorer.teaching.exercises.quiz import Quiz, which_is_barred, who_is_next, who_takes
from ohhell_explorer.teaching.exercises.schedule_quiz import cards_in_hand, opening_size
from ohhell_explorer.teaching.exercises.score_quiz import who_wins, your_score

from . import LessonStep

RULES = Rules.preset("whist-22")
NO_HOOK = RULES.replace(hook=False)
deal = partial(deals.deal, rules=RULES)
NO_BIDS = TableDisplay(bids=False)
BARE = TableDisplay(bids=False, without=("lead", "winner"))
EXAMPLE = whist_22_example()
HIGHER = lazy("Find the highest card in the middle, then play a higher one.")


def _fool_wins() -> str:
    return sentences(EXAMPLE.tricks[-1].reason, tr("East makes the contract, and you miss yours."))


STEPS = (
    LessonStep(
        "deck",
        lazy("Twenty-two cards"),
        lazy(
            "Whist 22, or Tarot africain, is a game of predictions for 2 to 7 players. It uses "
            "the cards numbered 1 to 21 from a tarot deck, and one wild card, the [Fool]."
        ),
        Exercise(
            hand=deal("16 4 / 9 2 / 12 6 / 7 8"),
            display=BARE,
            board=CardSpread(lazy("The whole deck"), TAROT),
            task=lazy("Press Next to sit down."),
        ),
    ),
    LessonStep(
        "trick",
        lazy("Take a trick"),
        lazy(
            "Each player puts one card in the middle, any card at all. The highest takes them: "
            "that is one [trick]. Your cards are the nearest."
        ),
        play(
            deal("16 11 4 / 9 2 1 / 12 6 3 / 7 8 5", played="9 12 7"),
            goal=TAKE_IT,
            display=BARE,
            task=lazy("Take this trick: choose one of your cards."),
            hints=(HIGHER,),
        ),
        tests="play",
    ),
    LessonStep(
        "winner-leads",
        lazy("The winner leads"),
        lazy(
            "To play the first card of a [trick] is to [lead]. The others follow clockwise, and "
            "whoever takes the trick leads to the next, until the cards run out."
        ),
        who_takes(deal("14 3 / 8 20 / 19 5 / 10 6", played="8 19 10 14"), NO_BIDS, leads=True),
        tests="play",
    ),
    LessonStep(
        "fool",
        lazy("The Fool"),
        lazy(
            "The [Fool] is worth 0 or 22, the lowest card or the highest. Its owner says which "
            "when playing it."
        ),
        play(
            deal("F 18 / 21 2 / 13 6 / 7 8", played="21 13 7"),
            goal=TAKE_IT,
            display=NO_BIDS,
            task=lazy("Take this trick."),
            hints=(lazy("None of your numbers is high enough, but the Fool can be."),),
        ),
        lazy("In a tarot deck this card is also called the Excuse."),
        tests="play",
    ),
    LessonStep(
        "ordinary-cards",
        lazy("No tarot deck?"),
        lazy(
            "Ordinary cards will do. We use ace to 10 of clubs for 1 to 10, ace to jack of hearts "
            "for 11 to 21, and a joker as the [Fool]."
        ),
        play(
            deal(
                "13 11 8 / 10 2 1 / 5 6 3 / 7 9 4",
                played="10 5 7",
                rules=RULES.replace(ordinary_cards=True),
            ),
            goal=LOSE_IT,
            display=NO_BIDS,
            task=lazy("You will often want to lose a trick. Lose this one."),
            hints=(lazy("Go by the numbers on the blue tags. Every heart beats every club."),),
        ),
        tests="play",
    ),
    LessonStep(
        "deal",
        lazy("The deal"),
        lazy(
            "One deal, played to the end, is a hand. For the first hand, deal as many cards as "
            "will go round evenly. Any left over are put aside, unseen."
        ),
        opening_size(RULES, 4),
        tests="scoring",
    ),
    LessonStep(
        "contract",
        lazy("The contract"),
        lazy(
            "Now the prediction. Before play, everyone [bids|bid] exactly how many [tricks|trick] "
            "they will take, from 0 up, with no passing. Your bid is also called your [contract]."
        ),
        play(
            deal("21 1 / 15 9 / 12 6 / 17 4", first="You", bids=(), rules=NO_HOOK),
            display=TableDisplay(without=("dealer",)),
            hints=(
                lazy("Which of your cards will win, and which will lose? Bid the winners."),
                lazy("Only the Fool can beat 21, and only the Fool can lose to 1."),
            ),
            why_wrong={
                0: lazy("Only the Fool could have beaten 21."),
                2: lazy("The 1 was never going to win."),
            },
        ),
        lazy("Too many [tricks|trick] is as bad as too few."),
        tests="bidding",
    ),
    LessonStep(
        "order",
        lazy("Who bids first?"),
        lazy(
            "[Bidding|bid] goes once round, clockwise, from the left of the [dealer], who hands "
            "out the cards. The first to bid also [leads|lead] first."
        ),
        who_is_next(deal("14 3 / 8 20 / 19 5 / 10 6", first="East", bids=(), rules=NO_HOOK)),
        lazy("After each hand, the deal too moves one seat to the left."),
        tests="bidding",
    ),
    LessonStep(
        "hook",
        lazy("The hook"),
        lazy(
            "The [dealer] [bids|bid] last, and may not make the bids add up to the number of "
            "[tricks|trick]. This rule, the [hook], means that someone must miss."
        ),
        which_is_barred(EXAMPLE.at(3)),
        lazy("If the [bids|bid] are already over the number of [tricks|trick], nothing is barred."),
        tests="hook",
    ),
    LessonStep(
        "example",
        lazy("Watch it played"),
        lazy(
            "East [bids|bid] 2, so the bids total 6 for 5 [tricks|trick]. Here is how it goes, "
            "with every card face up. The 15 and the 16 were put aside."
        ),
        Watch(
            hand=EXAMPLE.at(4),
            until=EXAMPLE.at(20),
            face_up=True,
            task=lazy("Press Next for a trick."),
        ),
    ),
    LessonStep(
        "declare",
        lazy("The last trick"),
        lazy(
            "East [bid] 2, has taken 1, and has kept the [Fool] until now. You also need one more "
            "[trick], and your last card is the 21."
        ),
        Quiz(
            hand=EXAMPLE.at(22),
            hand_after=EXAMPLE,
            face_up=True,
            task=lazy("What should East declare?"),
            hints=(lazy("Does East want this trick or not?"),),
            reasons={
                "0": lazy(
                    "Then your 21 would win. You would make your contract, and East would miss."
                ),
                "22": Message(_fool_wins),
            },
            right="22",
        ),
        lazy("Even the 21 is not safe until the [Fool] has gone."),
        tests="play",
    ),
    LessonStep(
        "lives",
        lazy("Lives"),
        lazy(
            "Everyone starts with 14 points, or [lives]. You lose one for each [trick] over or "
            "under your [contract]. Making it costs nothing and earns nothing."
        ),
        your_score(RULES, [(EXAMPLE.bids[name], won) for name, won in EXAMPLE.tricks_won.items()]),
        lazy("For a shorter game, start with fewer [lives]."),
        tests="scoring",
    ),
    LessonStep(
        "schedule",
        lazy("Down and up again"),
        lazy(
            "Each hand has one card fewer than the last, down to 1. Then the hands grow again, "
            "back to the first size. This is the [schedule]."
        ),
        cards_in_hand(RULES, 7),
        lazy(
            "Rule books leave open what comes next. In our reading it goes down and up again until "
            "the game ends. Some tables stop after one pass; some jump from 1 back to the top."
        ),
        tests="scoring",
    ),
    LessonStep(
        "forehead",
        lazy("On your forehead"),
        lazy(
            "In a one-card hand you hold your card to your [forehead|forehead hand] without "
            "looking. You see every card but your own."
        ),
        play(
            deal("9 / 5 / 12 / 17", first="You", bids=()),
            task=lazy("Will your card take the trick? Bid what is more likely."),
            hints=(
                lazy("Find the highest card that you can see. Are more cards above it, or below?"),
                lazy("To win you need 18, 19, 20, 21 or the Fool."),
            ),
        ),
        lazy("The [Fool] counts for either [bid], as you are about to see."),
        tests="bidding",
    ),
    LessonStep(
        "fool-on-forehead",
        lazy("A lucky Fool"),
        lazy(
            "Another [forehead hand]. The [bidding|bid] is over, so you may look at your card: "
            "the [Fool]! In our reading you still declare it as you play it."
        ),
        play(
            deal("F / 6 / 14 / 3", bids=(0, 0, 0, 0), played="6 14 3"),
            like=fool_on_forehead,
            hints=(lazy("Check your bid. The Fool can win or lose, as you please."),),
            why_wrong={"F22": lazy("As 0, the Fool would have lost the trick.")},
        ),
        lazy("Its owner can never miss, so some tables leave the [Fool] out of this hand."),
        tests="play",
    ),
    LessonStep(
        "end",
        lazy("The end"),
        lazy(
            "The game ends after the hand in which someone drops to 0 [lives] or below. Whoever "
            "has the most left wins, and a tie is shared."
        ),
        who_wins(RULES, [7, 1, 8, 4], [(1, 1), (2, 1), (0, 2), (1, 1)]),
        tests="scoring",
    ),
    LessonStep(
        "partners",
        lazy("Playing in pairs"),
        lazy(
            "Four or six can play in pairs, partners sitting opposite. In our reading nothing "
            "else changes, and the pair with more [lives] together wins."
        ),
        who_wins(RULES.replace(partners=True), [9, 7, 1, 6], [(1, 1), (2, 1), (0, 2), (1, 1)]),
        lazy("You had the most [lives], but your partner let you down. Do mention it."),
        tests="scoring",
    ),
)
SUMMARY = (
    lazy("Bid exactly. The dealer may not make the bids add up."),
    lazy("Play any card; the highest wins. The Fool is 0 or 22."),
    lazy("Lose a life for each trick you are off, from 14."),
    lazy("One-card hands are played on the forehead."),
    lazy("When someone is out, the most lives wins."),
)
