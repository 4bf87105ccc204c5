"""The coach's reasons: claims that are found in the view and the odds, and only then worded."""

from ohhell_explorer.analysis.coach.move_values import Option

from .bids import bid_claims, bid_idea
from .cards import card_claims, card_idea
from .claims import Choice, Claim
from .wording import IDEAS, explanation, in_words

__all__ = ["IDEAS", "Choice", "Claim", "claims_for", "explanation", "idea_against", "in_words"]


def claims_for(choice: Choice) -> list[Claim]:
    """Why the advised move is advised."""
    return bid_claims(choice) if choice.view.is_bidding else card_claims(choice)


def idea_against(choice: Choice, worse: Option) -> Claim:
    """What the advised move does that a clearly worse one does not."""
    return bid_idea(choice, worse) if choice.view.is_bidding else card_idea(choice, worse)
