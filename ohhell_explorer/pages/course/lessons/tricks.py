"""Lesson 1. Trumps and bids come later, so the table shows neither."""

from functools import partial

from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import (
    lazy,
)
from ohhell_explorer.teaching.exercises import deals
from ohhell_explorer.teaching.exercises.base import Exercise, TableDisplay
from ohhell_explorer.teaching.exercises.generated import play
from ohhell_explorer.teaching.exercises.goal import TAKE_IT, TrickGoal
from ohhell_explorer.teaching.exercises.quiz import who_takes
from ohhell_explorer.teaching.title import GAME

from . import LessonStep

deal = partial(deals.deal, rules=Rules(trump="none"))
PLAIN = TableDisplay(trump=False, bids=False)
BARE = TableDisplay(trump=False, bids=False, without=("lead", "winner"))
FIRST = "9H 4H / 5H 2H / 7H 6H / 3H 8H"

STEPS = (
    LessonStep(
        "aim",
        lazy("A game of predictions"),
        lazy(
            "In {game} you look at your cards, say how many small battles they will win, and try "
            "to be exactly right. The battles are called [tricks|trick]. Let’s win one.",
            game=GAME,
        ),
        Exercise(
            hand=deal(FIRST), display=BARE, task=lazy("Your cards are the nearest. Press Next.")
        ),
    ),
    LessonStep(
        "first-trick",
        lazy("Your first trick"),
        lazy(
            "Each player puts one card in the middle, and the highest takes them all. That is one "
            "[trick]. West, North and East have played."
        ),
        play(
            deal(FIRST, played="5H 7H 3H"),
            goal=TAKE_IT,
            display=BARE,
            task=lazy("Take this trick: choose one of your cards."),
            hints=(lazy("Find the highest card in the middle, then play a higher one."),),
        ),
        lazy(
            "Your name plate now says “won 1”. Only the number of [tricks|trick] matters, never "
            "which cards are in them."
        ),
        tests="play",
    ),
    LessonStep(
        "ranks",
        lazy("Aces are high"),
        lazy(
            "The 52 cards come in four [suits|suit]: spades ♠, hearts ♥, clubs ♣ and diamonds ♦. "
            "In each, the [ranks|rank] climb from 2 to 10, then jack (J), queen (Q), king (K) and "
            "ace (A)."
        ),
        play(
            deal("AS QS TS / 8S 2S 3S / KS 4S 5S / JS 6S 7S", played="8S KS JS"),
            goal=TAKE_IT,
            display=BARE,
            task=lazy("Take this trick."),
            hints=(
                lazy("From the top: A, K, Q, J, 10."),
                lazy("North’s king is winning. What beats a king?"),
            ),
        ),
        lazy("An ace has a single spot, but it beats everything in its [suit]."),
        tests="play",
    ),
    LessonStep(
        "lead",
        lazy("Leading"),
        lazy(
            "To play the first card of a [trick] is to [lead]. You may lead any card you like, "
            "and then the others play in turn, clockwise."
        ),
        play(
            deal("QS AC 6D / KS 9C 8D / 4S KC JD / 7S 3C 2D", first="You"),
            goal=TAKE_IT,
            display=PLAIN,
            task=lazy("Lead a card that nobody can beat."),
            hints=(
                lazy("Find a card that no other player can top in its own suit."),
                lazy("Someone may hold a king or an ace. Which rank has nothing above it?"),
            ),
        ),
        lazy("The “[Led|lead]” tag marks the first card, and the star marks the winner."),
        tests="play",
    ),
    LessonStep(
        "follow-suit",
        lazy("Follow suit"),
        lazy(
            "Did you notice that everyone matched your [suit]? They had to. If you hold the suit "
            "that was [led|lead], you must play it. That is called [following suit|follow suit]."
        ),
        play(
            deal("AS QD 4D / 9D 5S 2C / JD 8H 3C / 6D 7H 4C", played="9D JD 6D"),
            goal=TAKE_IT,
            display=PLAIN,
            task=lazy("Take this trick, following suit."),
            hints=(lazy("Look at the card tagged “Led”. You need a higher card of that suit."),),
        ),
        lazy(
            "Your A♠ was dimmed because you had a diamond. Choose a dimmed card and you are told "
            "why."
        ),
        tests="follow",
    ),
    LessonStep(
        "wrong-suit",
        lazy("The wrong suit never wins"),
        lazy(
            "If you have none of the [suit] [led|lead], play any card. But however high it is, it "
            "cannot take the [trick]."
        ),
        who_takes(deal("KD / 6C / AH / 9C", played="6C AH 9C KD"), PLAIN),
        tests="follow",
    ),
    LessonStep(
        "winner-leads",
        lazy("The winner leads"),
        lazy(
            "Whoever takes a [trick] [leads|lead] to the next one, and so gets to choose the "
            "[suit]."
        ),
        who_takes(
            deal("3H 8C / AS 5C / JH 2D / TH 7D", first="East", played="TH 3H AS JH"),
            PLAIN,
            leads=True,
        ),
        tests="follow",
    ),
    LessonStep(
        "whole-hand",
        lazy("A whole hand"),
        lazy(
            "Play goes on until the cards run out: that is one hand. Three cards each make three "
            "[tricks|trick]. Cards are usually secret, but here you may see them all."
        ),
        play(
            deal("AD QD 3C / KD 9D 8S / KS 7H 6D / QS AH JD", played="9D 6D JD"),
            goal=TrickGoal(3),
            display=PLAIN,
            face_up=True,
            preferred="QD AD",
            hints=(
                lazy("Win each trick with the lowest card that will do the job."),
                lazy("West still has K♦. Which of your cards must you save for it?"),
            ),
            why_wrong={
                "AD": lazy("Your queen was enough for the first trick. The ace was needed for K♦.")
            },
        ),
        lazy("Even 3♣ took a [trick], because nobody could [follow suit]."),
        tests="play",
    ),
)
SUMMARY = (
    lazy("A trick is one card from each player."),
    lazy("Follow the suit led if you can."),
    lazy("The highest card of that suit wins. Aces are high."),
    lazy("The winner leads to the next trick."),
)
