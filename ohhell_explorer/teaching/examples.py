"""The two worked examples, played to the end."""

from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import lazy


def hand_five() -> Hand:
    holdings = {"You": "AH KS 4C", "West": "QH 9D 2S", "North": "7H TC JD", "East": "5H AS 3D"}
    hand = Hand.from_cards(holdings, dealer="East", turn_up="8S", number=5)
    played = "AH QH 7H 5H  4C 9D TC AS  3D KS 2S JD"
    return hand.move(2, 0, 0, 2).move(*played.split())


def whist_22_example() -> Hand:
    holdings = {
        "You": "21 18 11 6 2",
        "West": "19 13 9 5 1",
        "North": "17 14 10 7 3",
        "East": "F 20 12 8 4",
    }
    hand = Hand.from_cards(holdings, dealer="East", rules=Rules.preset("whist-22"))
    played = "18 13 17 12  11 19 10 20  4 6 5 14  7 8 2 9  1 3 F22 21"
    return hand.move(2, 1, 1, 2).move(*played.split())


# By step key. A note names no card that is still hidden at its step.
HAND_FIVE_NOTES = {
    "deal": lazy("Your cards are the ones nearest to you."),
    "trump": lazy("That makes your K♠ a strong card."),
    "bid:You": lazy("A♥ is the top heart and K♠ is a high trump: two likely winners."),
    "bid:West": lazy("Zero is a real bid. Make it, and it scores."),
    "hook": lazy("Bidding last tells the dealer a lot, and this is the price."),
    "bid:East": lazy("East wanted to bid 1, and has to gamble instead."),
    "card:AH": lazy("Lead a sure-looking winner early, before anyone runs out of its suit."),
    "trick:1": lazy("That is one of your two."),
    "card:4C": lazy("You keep K♠ for the last trick."),
    "card:9D": lazy("West could trump, but bid 0 and wants to lose."),
    "card:AS": lazy("East bid 2, and needs tricks."),
    "trick:2": lazy("That is one of East’s two, and A♠ is gone."),
    "card:2S": lazy("West wants no tricks, but it is the last card."),
    "trick:3": lazy("That is your two, exactly. Luckily for West, your trump was higher."),
}
