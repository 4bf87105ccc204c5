"""A sentence for each claim. Nothing here decides what is true."""

from fractions import Fraction

from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import View
from ohhell_explorer.engine.words import capital, counted, listed, signed, verb, whom, whose

from .claims import Claim, Fact

# By id, as a good player would name them. The name opens the sentence of each claim of that idea.
IDEAS = {
    "count-winners": "Count the winners",
    "count-sure-tricks": "Count the sure tricks",
    "count-trumps": "Count the small trumps too",
    "bid-only-winners": "Bid only on winners",
    "heed-bids": "Listen to the bids",
    "bid-for-lead": "Bid for the lead",
    "expect-extra-tricks": "Expect a stray trick",
    "allow-for-losers": "Allow for losers",
    "bid-for-points": "Bid for the bigger prize",
    "read-foreheads": "Read the table",
    "draw-trumps": "Draw trumps",
    "cash-winner": "Cash a winner",
    "trump-in": "Trump it",
    "trump-high": "Trump high",
    "go-for-trick": "Go for this trick",
    "win-cheaply": "Win cheaply",
    "save-sure-trick": "Save the sure trick",
    "keep-trump": "Save a trump",
    "keep-winner": "Keep a possible winner",
    "keep-guard": "Keep a guard",
    "empty-a-suit": "Empty a suit",
    "duck": "Duck the trick",
    "get-off-lead": "Get off lead",
    "shed-danger": "Shed a dangerous card",
    "keep-exit": "Keep a low card to get off lead",
    "keep-low-cover": "Keep a low card to duck with",
    "win-then-duck": "Win early, duck later",
    "keep-the-fool": "Keep the Fool",
    "use-the-fool": "Use the Fool",
    "play-for-tricks": "Play for tricks",
    "limit-damage": "Limit the damage",
    "play-the-odds": "By the odds",
}

SENTENCES = {
    # What the cards look like before a bid.
    "holds.one-sure": "{cards} is a sure trick",
    "holds.sure": "{cards} are sure tricks",
    "holds.one-likely": "{cards} often wins a trick",
    "holds.likely": "{cards} often win a trick",
    "holds.both": "{sure}, and {likely}",
    "holds.nothing": "{you} {hold} no card that usually wins a trick",
    "holds.may-fail": "{holding}, but may fail",
    "fool": "the Fool wins or loses a trick as {you} {choose}",
    "sees": "{you} {see} {cards}, but not {your} own card",
    "bids-point.with": "the bids so far point the same way",
    "bids-point.against": "the bids so far point the other way",
    "beaters": "if {card} is led, {count} of the {unseen} unseen cards can beat it",
    "beaters.none": "if {card} is led, none of the {unseen} unseen cards can beat it",
    # The bid and its rivals.
    "hook": "the hook bars {barred}",
    "only-bid": "the hook bars {barred}, so the bid has to be {bid}",
    "made": "a bid of {bid} is made {chance}",
    "rivals.level": "a bid of {bids} would do about as well",
    "rivals.unsure": "on points it is not clearly ahead of a bid of {bids}",
    "rivals.safer": (
        "though a bid of {other} is made more often, bidding {bid} scores more on average"
    ),
    "rivals.worse": "it scores best on average",
    # Ideas in bidding. A bare number could be a card of Whist 22, so a bid is called one.
    "count-winners": "{holding}",
    "count-winners.barred": "{holding}, which suggests a bid of {count}",
    "count-winners.more": "{holding}, so a bid of {other} is too low",
    "count-winners.most": "{holding}, but some may fail, so bid {bid} rather than {other}",
    "count-sure-tricks": "{holding}, so a bid of {other} cannot be made",
    "count-trumps": "with {cards} in trumps, a bid of {other} is too low",
    "bid-only-winners": "{holding}, but that is not enough for a bid of {other}",
    "bid-only-winners.none": "{holding}, so a bid of {other} is too high",
    "heed-bids.low": "they total only {total} of {tricks} so far, which leaves more to take",
    "heed-bids.high": "they total {total} of {tricks}, which leaves no room for a bid of {other}",
    "heed-bids.forehead": "the others can see {your} card, and their bids point to a bid of {bid}",
    "bid-for-lead": "the highest bidder leads, and a bid of {other} is too low to win the lead",
    "expect-extra-tricks": "after a bid of {other}, these cards take too many tricks {chance}",
    "allow-for-losers": "after a bid of {other}, these cards take too few tricks {chance}",
    "bid-for-points": (
        "a bid of {bid} is no safer than a bid of {other}, but pays {pays} instead of {other_pays}"
    ),
    "read-foreheads": "against {cards}, {count} of the {unseen} cards {you} might hold would win",
    "read-foreheads.or-fool": "against {cards}, {count} of the {unseen} unseen numbers would win",
    "read-foreheads.odds": (
        "against {cards}, a bid of {bid} is made more often than a bid of {other}"
    ),
    "limit-damage.bid": (
        "a bid of {bid} is no safer than a bid of {other}, but its misses score better"
    ),
    "play-the-odds.bid": "a bid of {bid} is made {chance}, and a bid of {other} {other_chance}",
    "play-the-odds.bid.points": "bidding {bid} scores more on average than bidding {other}",
    # What a seat is playing for.
    "need.none": "{you} bid 0 and {need_} to lose every trick",
    "need.no-more": "{you} bid {bid} and {have} {bid}, so one more trick would spoil it",
    "need.this": "{you} {need_} this trick",
    "need.both": "{you} {need_} both of the last two tricks",
    "need.all": "{you} {need_} all {left} tricks left",
    "need.some": "{you} {need_} exactly {need} of the {left} tricks left",
    "lost": "{your} bid of {bid} can no longer be made",
    "lost.tricks-pay": "{your} bid of {bid} is lost, but each trick improves the score",
    "lost.tricks-cost": "{your} bid of {bid} is lost, and each further trick costs points",
    "bid-does-not-pay": "with this scoring, making the bid of {bid} pays no more than a near miss",
    # What a card does in this trick.
    "fate.wins": "{card} takes this trick for sure",
    "fate.may-win": "{card} wins this trick {chance}",
    "fate.must-win": "{card} has to win this trick, which it does {chance}",
    "fate.loses-to": "{card} loses this trick to {winner}",
    "fate.may-lose": "{card} loses this trick {chance}",
    # Ideas in play.
    "draw-trumps": "leading {card} can pull out trumps that would beat {winner} later",
    "cash-winner": "nobody else has a higher card of its suit, and {fate}",
    "cash-winner.sure": "{fate}",
    "trump-in": "{fate}",
    "trump-high": "{fate}, and {other} is likelier to be beaten",
    "go-for-trick": "{fate}, a better chance than {other} has",
    "go-for-trick.only": "{fate}, and {other} cannot win it",
    "win-cheaply": "{fate}, and keeps {other} for a later one",
    "save-sure-trick": "{other} is sure to win later, so {card} can go first",
    "save-sure-trick.winning": "{fate}, and {other} is sure to win a later one",
    "keep-trump.winning": "{fate}, and {other} is likelier than {card} to win a later one",
    "keep-winner.winning": "{fate}, and {other} is likelier than {card} to win a later one",
    "keep-winner.discard": (
        "neither card can win this trick. If kept, {other} wins a later one {other_chance}, "
        "and {card} {chance}"
    ),
    "keep-trump": "{other} is likelier than {card} to win a later trick",
    "keep-winner": "{other} is likelier than {card} to win a later trick",
    "keep-winner.fewer-above": "{other} has fewer unseen cards above it in its suit than {card}",
    "keep-guard": "{other} can go under a higher card, so that {high} may win later",
    "empty-a-suit.to-trump": "once {card} is gone, {you} can trump that suit",
    "empty-a-suit.to-discard": "once {card} is gone, a risky card can be thrown on that suit",
    "duck": "{fate}, and {other} is likelier to win it",
    "duck.long-shot": "{card} may well win anyway, but has a better chance to lose than {other}",
    "duck.for-now": "{fate}, and winning it with {other} risks one too many",
    "get-off-lead": "{fate}, and {other} is likelier to win it",
    "get-off-lead.long-shot": "{card} may well win anyway, but is likelier to lose than {other}",
    "get-off-lead.for-now": "{fate}, and winning it with {other} risks one too many",
    "shed-danger": "{fate}, and is riskier to keep than {other}",
    "shed-danger.anyway": "{card} may win now, but it is riskier to keep than {other}",
    "shed-danger.forced": "{card} and {other} both take this trick, so spend the stronger one",
    "shed-danger.fewer-above": "{card} has fewer unseen cards above it in its suit than {other}",
    "shed-danger.more-below": "{card} has more unseen cards below it in its suit than {other}",
    "shed-danger.void": (
        "whoever played {winner} cannot lead the suit of {other}, so {card} is riskier to keep"
    ),
    "shed-danger.discard": (
        "neither card can win this trick. If kept, {card} takes a later one {chance}, "
        "and {other} {other_chance}"
    ),
    "keep-exit": "{fate}, and leaves {other}, which is likely to lose a later one",
    "keep-exit.forced": "{card} and {other} both take this trick, so spend {card} on it",
    "keep-low-cover": "{other} can be played in place of {high} when that suit is led",
    "win-then-duck": "{fate}, and {other} is safer to keep",
    "keep-the-fool": "it can win or lose a later trick, so {card} goes first",
    "keep-the-fool.to-win": "it is sure to win a later trick, so {card} goes first",
    "keep-the-fool.winning": "{fate}, and the Fool can then win or lose a later one",
    "keep-the-fool.to-win.winning": "{fate}, and the Fool is sure to win a later one",
    "keep-the-fool.to-lose": "it is sure to lose a later trick, so {card} goes first",
    "use-the-fool.to-win": "as 22 it takes this trick for sure",
    "use-the-fool.to-lose": "as 0 it loses this trick for sure",
    # These are about how the whole hand ends, so the subject is the move and not the card.
    "play-for-tricks": (
        "they count even if the bid fails, and on average {you} {take} more of them by playing "
        "{card} now than by playing {other}"
    ),
    "limit-damage": (
        "playing {card} is no safer for the bid than playing {other}, but it scores better when "
        "the bid fails"
    ),
    "play-the-odds": (
        "the bid is made {chance} after playing {card}, and {other_chance} after playing {other}"
    ),
    "play-the-odds.points": "playing {card} scores more on average than playing {other}",
    # Where there is little to choose, and the outlook.
    "only-card": "the only card that {you} may play is {card}",
    "all-equal": "every card scores the same",
    "all-level": "the coach would play {card}, but any card does about as well",
    "none-better": "the coach leans to {card}, but no card is clearly best",
    "leans": (
        "on rough odds the coach leans to {card} and away from {last}, after which the bid is "
        "made {chance}"
    ),
    "certain": "the bid is then certain",
    "outlook.dim": "the bid has little or no chance",
    "outlook": "overall, the bid is made {chance}",
}


def in_words(view: View, *claims: Claim) -> str:
    """A sentence for each claim, about the view's seat."""
    return " ".join(f"{_sentence(view, claim)}." for claim in claims)


def _sentence(view: View, claim: Claim) -> str:
    clause = _clause(view, claim)
    return f"{IDEAS[claim.idea]}: {clause}" if claim.idea in IDEAS else capital(clause)


def _clause(view: View, claim: Claim) -> str:
    seat = view.seat
    blanks = {base: verb(seat, base) for base in ("hold", "choose", "see", "have", "take")}
    blanks |= {"you": whom(seat), "your": whose(seat), "need_": verb(seat, "need")}
    blanks |= {name: _fact(view, name, fact) for name, fact in claim.facts.items()}
    return SENTENCES[claim.id].format_map(blanks)


def _fact(view: View, name: str, fact: Fact) -> str:
    match fact:
        case Claim():
            return _clause(view, fact)
        case Card():
            return view.rules.label(fact)
        case tuple():
            joiner = "or" if name == "bids" else "and"
            return listed((_fact(view, name, each) for each in fact), joiner)
        case float() | Fraction():
            return how_often(fact)
    return counted(fact, "trick") if name == "tricks" else signed(fact)


def how_often(chance: float | Fraction) -> str:
    """Only an exact chance is ever called certain."""
    if not isinstance(chance, Fraction):
        percent = round(100 * chance)
        return {0: "almost never", 100: "almost always"}.get(
            percent, f"about {percent}% of the time"
        )
    if chance.denominator == 1:
        return "every time" if chance else "in no deal"
    times = "time" if chance.numerator == 1 else "times"
    return f"{chance.numerator:,} {times} in {chance.denominator:,} ({float(chance):.1%})"
