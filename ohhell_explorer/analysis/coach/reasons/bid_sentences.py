"""A sentence for each claim about a bid. Those of an idea follow its name and a colon."""

from ohhell_explorer.i18n import ngettext, sentences, tr, tr_for

from .blanks import Blanks, Sentences


def _sure_and_likely(f: Blanks) -> str:
    if f.size("sure") == 1:
        return ngettext(
            "{sure} is a sure [trick], and {likely} often wins a trick.",
            "{sure} is a sure [trick], and {likely} often win a trick.",
            f.size("likely"),
            **f,
        )
    return ngettext(
        "{sure} are sure [tricks|trick], and {likely} often wins a trick.",
        "{sure} are sure [tricks|trick], and {likely} often win a trick.",
        f.size("likely"),
        **f,
    )


SENTENCES: Sentences = {
    # What the cards look like before a bid. A holding may follow a colon, so it has no capital.
    "holds.sure": lambda f: ngettext(
        "{cards} is a sure [trick].", "{cards} are sure [tricks|trick].", f.size("cards"), **f
    ),
    "holds.likely": lambda f: ngettext(
        "{cards} often wins a [trick].", "{cards} often win a [trick].", f.size("cards"), **f
    ),
    "holds.both": _sure_and_likely,
    "holds.nothing": lambda f: tr_for(
        f.seat,
        "you hold no card that usually wins a [trick].",
        "{name} holds no card that usually wins a [trick].",
    ),
    "holds.may-fail": lambda f: sentences(f["holding"], tr("A likely winner may still fail.")),
    "fool": lambda f: tr_for(
        f.seat,
        "The [Fool] wins or loses a [trick] as you choose.",
        "The [Fool] wins or loses a [trick] as {name} chooses.",
    ),
    "high-joker": lambda f: tr("A high [joker] loses only to one that is played before it."),
    "low-joker": lambda f: tr("A low [joker] can duck a [trick], whatever is [led|lead]."),
    "sees": lambda f: tr_for(
        f.seat,
        "You see {cards}, but not your own card.",
        "{Name} sees {cards}, but not {name}’s own card.",
        **f,
    ),
    "bids-point.with": lambda f: tr("The [bids|bid] so far point the same way."),
    "bids-point.against": lambda f: tr("The [bids|bid] so far point the other way."),
    "beaters": lambda f: tr(
        "If {card} is [led|lead], {count} of the {unseen} unseen cards can beat it.", **f
    ),
    "beaters.none": lambda f: tr(
        "If {card} is [led|lead], none of the {unseen} unseen cards can beat it.", **f
    ),
    # The bid and its rivals.
    "hook": lambda f: tr("The [hook] bars {barred}.", **f),
    "only-bid": lambda f: tr("The [hook] bars {barred}, so the [bid] has to be {bid}.", **f),
    "made": lambda f: tr("A [bid] of {bid} is made {chance}.", **f),
    "rivals.level": lambda f: tr("A [bid] of {bids} would do about as well.", **f),
    "rivals.unsure": lambda f: tr("On points it is not clearly ahead of a [bid] of {bids}.", **f),
    "rivals.safer": lambda f: tr(
        "Though a [bid] of {other} is made more often, bidding {bid} scores more on average.", **f
    ),
    "rivals.worse": lambda f: tr("It scores best on average."),
    # Ideas. A bare number could be a card of Whist 22, so a bid is called one.
    "count-winners": lambda f: str(f["holding"]),
    "count-winners.barred": lambda f: sentences(
        f["holding"], tr("That suggests a [bid] of {count}.", **f)
    ),
    "count-winners.more": lambda f: sentences(
        f["holding"], tr("So a [bid] of {other} is too low.", **f)
    ),
    "count-winners.most": lambda f: sentences(
        f["holding"], tr("Some may fail, so [bid] {bid} rather than {other}.", **f)
    ),
    "count-sure-tricks": lambda f: ngettext(
        "{cards} is a sure [trick], so a [bid] of {other} cannot be made.",
        "{cards} are sure [tricks|trick], so a [bid] of {other} cannot be made.",
        f.size("cards"),
        **f,
    ),
    "count-trumps": lambda f: tr(
        "with {cards} in [trumps|trump], a [bid] of {other} is too low.", **f
    ),
    "bid-only-winners": lambda f: sentences(
        f["holding"], tr("That is not enough for a [bid] of {other}.", **f)
    ),
    "bid-only-winners.none": lambda f: tr_for(
        f.seat,
        "you hold no card that usually wins a [trick], so a [bid] of {other} is too high.",
        "{name} holds no card that usually wins a [trick], so a [bid] of {other} is too high.",
        **f,
    ),
    "heed-bids.low": lambda f: ngettext(
        "they total only {total} of {tricks} [trick] so far, which leaves more to take.",
        "they total only {total} of {tricks} [tricks|trick] so far, which leaves more to take.",
        f["tricks"],
        **f,
    ),
    "heed-bids.high": lambda f: ngettext(
        "they total {total} of {tricks} [trick], which leaves no room for a [bid] of {other}.",
        "they total {total} of {tricks} [tricks|trick], which leaves no room for a [bid] of "
        "{other}.",
        f["tricks"],
        **f,
    ),
    "heed-bids.forehead": lambda f: tr_for(
        f.seat,
        "the others can see your card, and their [bids|bid] point to a bid of {bid}.",
        "the others can see {name}’s card, and their [bids|bid] point to a bid of {bid}.",
        **f,
    ),
    "read-foreheads": lambda f: tr_for(
        f.seat,
        "against {cards}, {count} of the {unseen} cards you might hold would win.",
        "against {cards}, {count} of the {unseen} cards {name} might hold would win.",
        **f,
    ),
    "read-foreheads.or-fool": lambda f: tr(
        "against {cards}, {count} of the {unseen} unseen numbers would win.", **f
    ),
    "read-foreheads.odds": lambda f: tr(
        "against {cards}, a [bid] of {bid} is made more often than a bid of {other}.", **f
    ),
    "bid-for-lead": lambda f: tr(
        "the highest bidder [leads|lead], and a [bid] of {other} is too low to win the lead.", **f
    ),
    "expect-extra-tricks": lambda f: tr(
        "after a [bid] of {other}, these cards take too many [tricks|trick] {chance}.", **f
    ),
    "allow-for-losers": lambda f: tr(
        "after a [bid] of {other}, these cards take too few [tricks|trick] {chance}.", **f
    ),
    "bid-for-points": lambda f: tr(
        "a [bid] of {bid} is no safer than a bid of {other}, but pays {pays} instead of "
        "{other_pays}.",
        **f,
    ),
    "limit-damage.bid": lambda f: tr(
        "a [bid] of {bid} is no safer than a bid of {other}, but its misses score better.", **f
    ),
    "play-the-odds.bid": lambda f: tr(
        "a [bid] of {bid} is made {chance}, and a bid of {other} {other_chance}.", **f
    ),
    "play-the-odds.bid.points": lambda f: tr(
        "[bidding|bid] {bid} scores more on average than bidding {other}.", **f
    ),
}
