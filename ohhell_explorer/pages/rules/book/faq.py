"""Short answers to the usual questions, true for whichever rules are chosen."""

from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.words import counted, signed
from ohhell_explorer.teaching.rules.rule_card import hook_rule, rule_card, scoring_rule
from ohhell_explorer.teaching.title import GAME


def other_names(rules: Rules) -> str:
    if rules.deck == "tarot":
        return f"Whist 22 is a suitless cousin of {GAME}. It is also called Tarot africain."
    return (
        "The game has many names: Oh Pshaw, Nomination Whist, Up and Down the River, and Blob. "
        "None is a standard, so agree the rules before you deal."
    )


def usual_questions(rules: Rules, players: int) -> dict[str, str]:
    scoring, cards = rules.scoring, max(rules.hook_from, 3)
    hook, zero = hook_rule(rules), "Yes."
    if rules.hook:
        hook += (
            f" Say there are {counted(cards, 'card')} each and the other bids total 2: "
            f"the dealer may not bid {rules.barred_bid(cards, [2])}."
        )
        zero = "Yes, unless you are the dealer and the hook bars it."
    return {
        "How many cards do you deal?": rule_card(rules, players)["Hands"],
        "What is the hook?": hook,
        "How does scoring work?": (
            f"{scoring_rule(scoring)} With 5 cards each, bidding 2 and taking 2 scores "
            f"{signed(scoring.score(2, 2, 5))}; taking 3 scores {signed(scoring.score(2, 3, 5))}."
        ),
        "May I bid zero?": (
            f"{zero} You must then lose every trick. With 5 cards each, doing so scores "
            f"{signed(scoring.score(0, 0, 5))}."
        ),
    }
