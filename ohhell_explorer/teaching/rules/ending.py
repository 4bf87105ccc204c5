"""How a game ends and who wins it, in words."""

from ohhell_explorer.engine.game_end import MAX_EXTRA_HANDS, repeats
from ohhell_explorer.engine.options import MAX_HANDS
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import sentences, tr


def end_rule(rules: Rules) -> str:
    start = bool(rules.lives) and tr("Everyone starts on {lives}.", lives=rules.lives)
    return sentences(start, _early_end(rules), _winner(rules), _tie(rules))


def _early_end(rules: Rules) -> str:
    if rules.target and rules.lives is not None:
        return tr(
            "The game ends after the hand in which someone reaches 0 or less, "
            "or {target} or more, or else after {hands} hands.",
            target=rules.target,
            hands=MAX_HANDS,
        )
    if rules.target:
        return tr(
            "The game ends after the hand in which someone reaches {target} or more, "
            "or else after {hands} hands.",
            target=rules.target,
            hands=MAX_HANDS,
        )
    if rules.lives is None:
        return ""
    if repeats(rules):
        return tr(
            "The game ends after the hand in which someone reaches 0 or less, "
            "or else after {hands} hands.",
            hands=MAX_HANDS,
        )
    return tr(
        "The game ends after the hand in which someone reaches 0 or less, or else with the "
        "[schedule]."
    )


def _winner(rules: Rules) -> str:
    if rules.target or rules.lives is not None:
        if rules.partners:
            return tr("The pair with the most points together wins (our reading).")
        return tr("The highest total wins.")
    if rules.partners:
        return tr("The pair with the most points together after the last hand wins (our reading).")
    return tr("The highest total after the last hand wins.")


def _tie(rules: Rules) -> str:
    if rules.ties == "shared":
        return tr("A tie is a shared win.")
    return tr(
        "After a tie everyone plays extra hands of the opening size (our reading), {most} at most.",
        most=MAX_EXTRA_HANDS,
    )


def until_when(rules: Rules) -> str:
    """What ends a game whose schedule repeats."""
    if not rules.target:
        return tr("The pattern goes on until someone is out.")
    if rules.lives is None:
        return tr("The pattern goes on until someone reaches {target}.", target=rules.target)
    return tr("The pattern goes on until someone is out or reaches {target}.", target=rules.target)
