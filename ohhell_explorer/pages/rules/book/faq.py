"""Short answers to the usual questions, true for whichever rules are chosen."""

from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.scoring import Scoring
from ohhell_explorer.engine.scoring_words import scoring_rule
from ohhell_explorer.i18n import Message, lazy, sentences, tr
from ohhell_explorer.teaching.rules.rule_card import hook_rule, rules_by_topic
from ohhell_explorer.teaching.title import GAME


def other_names(rules: Rules) -> str:
    if rules.deck == "tarot":
        return tr(
            "Whist 22 is a suitless cousin of {game}. It is also called Tarot africain.", game=GAME
        )
    return tr(
        "The game has many names: Oh Pshaw, Nomination Whist, Up and Down the River, and Blob. "
        "None is a standard, so agree the rules before you deal."
    )


def usual_questions(rules: Rules, players: int) -> dict[Message, str]:
    hook = sentences(hook_rule(rules), rules.has_hook and _hook_example(rules))
    questions = {
        lazy("How many cards do you deal?"): rules_by_topic(rules, players)["hands"],
        lazy("What is the [hook]?"): hook,
        lazy("How does scoring work?"): _scoring(rules.scoring),
        lazy("May I [bid] zero?"): _bidding_zero(rules),
    }
    if rules.deck != "tarot":
        questions[lazy("Can we play with jokers?")] = tr(
            "Yes. House rules can have up to four high [jokers|joker] and four low ones, which "
            "makes the deck of the game Wizard. The scoring called “wizard” adds no cards."
        )
    return questions


def _hook_example(rules: Rules) -> str:
    cards = max(rules.hook_from, 3)
    return tr(
        "Say there are {cards} cards each and the other [bids|bid] total 2: the [dealer] may not "
        "bid {barred}.",
        cards=cards,
        barred=rules.barred_bid(cards, [2]),
    )


def _scoring(scoring: Scoring) -> str:
    example = tr(
        "With 5 cards each, [bidding|bid] 2 and taking 2 scores {made}; taking 3 scores {missed}.",
        made=scoring.score(2, 2, 5),
        missed=scoring.score(2, 3, 5),
    )
    return sentences(scoring_rule(scoring), example)


def _bidding_zero(rules: Rules) -> str:
    return sentences(
        tr("Yes, unless you are the [dealer] and the [hook] bars it.")
        if rules.has_hook
        else tr("Yes."),
        tr(
            "You must then lose every [trick]. With 5 cards each, doing so scores {score}.",
            score=rules.scoring.score(0, 0, 5),
        ),
    )
