"""Claims in words. Nothing here decides what is true."""

from ohhell_explorer.engine.position import View
from ohhell_explorer.i18n import capitalised, lazy, sentences, tr

from . import bid_sentences, card_sentences
from .blanks import Blanks
from .claims import Claim

# By id, as a good player would name them. The name heads each claim of that idea.
IDEAS = {
    "count-winners": lazy("Count the winners"),
    "count-sure-tricks": lazy("Count the sure tricks"),
    "count-trumps": lazy("Count the small trumps too"),
    "bid-only-winners": lazy("Bid only on winners"),
    "heed-bids": lazy("Listen to the bids"),
    "bid-for-lead": lazy("Bid for the lead"),
    "expect-extra-tricks": lazy("Expect a stray trick"),
    "allow-for-losers": lazy("Allow for losers"),
    "bid-for-points": lazy("Bid for the bigger prize"),
    "read-foreheads": lazy("Read the table"),
    "draw-trumps": lazy("Draw trumps"),
    "cash-winner": lazy("Cash a winner"),
    "trump-in": lazy("Trump it"),
    "trump-high": lazy("Trump high"),
    "go-for-trick": lazy("Go for this trick"),
    "win-cheaply": lazy("Win cheaply"),
    "save-sure-trick": lazy("Save the sure trick"),
    "keep-trump": lazy("Save a trump"),
    "keep-winner": lazy("Keep a possible winner"),
    "keep-guard": lazy("Keep a guard"),
    "empty-a-suit": lazy("Empty a suit"),
    "duck": lazy("Duck the trick"),
    "get-off-lead": lazy("Get off lead"),
    "shed-danger": lazy("Shed a dangerous card"),
    "keep-exit": lazy("Keep a low card to get off lead"),
    "keep-low-cover": lazy("Keep a low card to duck with"),
    "win-then-duck": lazy("Win early, duck later"),
    "keep-the-fool": lazy("Keep the Fool"),
    "use-the-fool": lazy("Use the Fool"),
    "keep-high-joker": lazy("Keep the high joker"),
    "keep-low-joker": lazy("Keep the low joker"),
    "play-for-tricks": lazy("Play for tricks"),
    "limit-damage": lazy("Limit the damage"),
    "play-the-odds": lazy("By the odds"),
}
SENTENCES = bid_sentences.SENTENCES | card_sentences.SENTENCES


def in_words(view: View, *claims: Claim) -> str:
    """What the claims say, about the view's seat."""
    return sentences(*(_under_its_idea(view, claim) for claim in claims))


def explanation(view: View, claim: Claim) -> str:
    """One claim, without the name of its idea."""
    return SENTENCES[claim.id](Blanks(view, claim, explanation))


def _under_its_idea(view: View, claim: Claim) -> str:
    text = explanation(view, claim)
    if claim.idea not in IDEAS:
        return capitalised(text)
    return tr("{idea}: {explanation}", idea=IDEAS[claim.idea], explanation=text)
