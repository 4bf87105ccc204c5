"""A sentence for each claim about a card. Those of an idea follow its name and a colon."""

from ohhell_explorer.i18n import ngettext_for, sentences, tr, tr_for

from .blanks import Blanks, Sentences


def _likelier_later(f: Blanks) -> str:
    return tr("{other} is likelier than {card} to win a later [trick].", **f)


def _wins_and_keeps(f: Blanks) -> str:
    return sentences(
        f["fate"], tr("That keeps {other}, which is likelier than {card} to win a later one.", **f)
    )


def _loses(f: Blanks) -> str:
    return sentences(f["fate"], tr("Playing {other} is likelier to win it.", **f))


def _loses_for_now(f: Blanks) -> str:
    return sentences(f["fate"], tr("Winning it with {other} risks one too many.", **f))


SENTENCES: Sentences = {
    # What a seat is playing for.
    "need.none": lambda f: tr_for(
        f.seat,
        "You [bid] 0 and need to lose every [trick].",
        "{Name} [bid] 0 and needs to lose every [trick].",
    ),
    "need.no-more": lambda f: tr_for(
        f.seat,
        "You [bid] {bid} and have {bid}, so one more [trick] would spoil it.",
        "{Name} [bid] {bid} and has {bid}, so one more [trick] would spoil it.",
        **f,
    ),
    "need.this": lambda f: tr_for(f.seat, "You need this [trick].", "{Name} needs this [trick]."),
    "need.both": lambda f: tr_for(
        f.seat,
        "You need both of the last two [tricks|trick].",
        "{Name} needs both of the last two [tricks|trick].",
    ),
    "need.all": lambda f: ngettext_for(
        f.seat,
        ("You need all {left} [trick] left.", "You need all {left} [tricks|trick] left."),
        ("{Name} needs all {left} [trick] left.", "{Name} needs all {left} [tricks|trick] left."),
        f["left"],
        **f,
    ),
    "need.some": lambda f: ngettext_for(
        f.seat,
        (
            "You need exactly {need} of the {left} [trick] left.",
            "You need exactly {need} of the {left} [tricks|trick] left.",
        ),
        (
            "{Name} needs exactly {need} of the {left} [trick] left.",
            "{Name} needs exactly {need} of the {left} [tricks|trick] left.",
        ),
        f["left"],
        **f,
    ),
    "lost": lambda f: tr_for(
        f.seat,
        "Your [bid] of {bid} can no longer be made.",
        "{Name}’s [bid] of {bid} can no longer be made.",
        **f,
    ),
    "lost.tricks-pay": lambda f: tr_for(
        f.seat,
        "Your [bid] of {bid} is lost, but each [trick] improves the score.",
        "{Name}’s [bid] of {bid} is lost, but each [trick] improves the score.",
        **f,
    ),
    "lost.tricks-cost": lambda f: tr_for(
        f.seat,
        "Your [bid] of {bid} is lost, and each further [trick] costs points.",
        "{Name}’s [bid] of {bid} is lost, and each further [trick] costs points.",
        **f,
    ),
    "bid-does-not-pay": lambda f: tr(
        "With this scoring, making the [bid] of {bid} pays no more than a near miss.", **f
    ),
    # What a card does in this trick. These may open an idea, so they start in lower case.
    "fate.wins": lambda f: tr("{card} takes this [trick] for sure.", **f),
    "fate.may-win": lambda f: tr("{card} wins this [trick] {chance}.", **f),
    "fate.must-win": lambda f: tr("{card} has to win this [trick], which it does {chance}.", **f),
    "fate.loses-to": lambda f: tr("{card} loses this [trick] to {winner}.", **f),
    "fate.loses": lambda f: tr("{card} loses this [trick] for sure.", **f),
    "fate.second-joker": lambda f: tr("a second high [joker] loses this [trick] to the first."),
    "fate.may-lose": lambda f: tr("{card} loses this [trick] {chance}.", **f),
    # Ideas.
    "draw-trumps": lambda f: tr(
        "[leading|lead] {card} can pull out [trumps|trump] that would beat {winner} later.", **f
    ),
    "cash-winner": lambda f: sentences(
        f["fate"], tr("Nobody else has a higher card of its [suit].")
    ),
    "cash-winner.sure": lambda f: str(f["fate"]),
    "trump-in": lambda f: str(f["fate"]),
    "trump-high": lambda f: sentences(
        f["fate"], tr("The lower [trump], {other}, is likelier to be beaten.", **f)
    ),
    "go-for-trick": lambda f: sentences(
        f["fate"], tr("That is a better chance than {other} has.", **f)
    ),
    "go-for-trick.only": lambda f: sentences(f["fate"], tr("Playing {other} cannot win it.", **f)),
    "win-cheaply": lambda f: sentences(f["fate"], tr("That keeps {other} for a later one.", **f)),
    "save-sure-trick": lambda f: tr("{other} is sure to win later, so {card} can go first.", **f),
    "save-sure-trick.winning": lambda f: sentences(
        f["fate"], tr("That keeps {other}, which is sure to win a later one.", **f)
    ),
    "keep-trump": _likelier_later,
    "keep-trump.winning": _wins_and_keeps,
    "keep-winner": _likelier_later,
    "keep-winner.winning": _wins_and_keeps,
    "keep-winner.discard": lambda f: tr(
        "neither card can win this [trick]. If kept, {other} wins a later one {other_chance}, and "
        "{card} {chance}.",
        **f,
    ),
    "keep-winner.fewer-above": lambda f: tr(
        "{other} has fewer unseen cards above it in its [suit] than {card}.", **f
    ),
    "keep-guard": lambda f: tr(
        "{other} can go under a higher card, so that {high} may win later.", **f
    ),
    "empty-a-suit.to-trump": lambda f: tr_for(
        f.seat,
        "once {card} is gone, you can [trump] that [suit].",
        "once {card} is gone, {name} can [trump] that [suit].",
        **f,
    ),
    "empty-a-suit.to-discard": lambda f: tr(
        "once {card} is gone, a risky card can be thrown on that [suit].", **f
    ),
    "duck": _loses,
    "duck.long-shot": lambda f: tr(
        "{card} may well win anyway, but has a better chance to lose than {other}.", **f
    ),
    "duck.for-now": _loses_for_now,
    "get-off-lead": _loses,
    "get-off-lead.long-shot": lambda f: tr(
        "{card} may well win anyway, but is likelier to lose than {other}.", **f
    ),
    "get-off-lead.for-now": _loses_for_now,
    "shed-danger": lambda f: sentences(
        f["fate"], tr("It is riskier to keep {card} than {other}.", **f)
    ),
    "shed-danger.anyway": lambda f: tr(
        "{card} may win now, but it is riskier to keep than {other}.", **f
    ),
    "shed-danger.forced": lambda f: tr(
        "{card} and {other} both take this [trick], so spend the stronger one.", **f
    ),
    "shed-danger.fewer-above": lambda f: tr(
        "{card} has fewer unseen cards above it in its [suit] than {other}.", **f
    ),
    "shed-danger.more-below": lambda f: tr(
        "{card} has more unseen cards below it in its [suit] than {other}.", **f
    ),
    "shed-danger.void": lambda f: tr(
        "whoever played {winner} cannot [lead] the [suit] of {other}, so {card} is riskier to "
        "keep.",
        **f,
    ),
    "shed-danger.discard": lambda f: tr(
        "neither card can win this [trick]. If kept, {card} takes a later one {chance}, and "
        "{other} {other_chance}.",
        **f,
    ),
    "keep-exit": lambda f: sentences(
        f["fate"], tr("That leaves {other}, which is likely to lose a later one.", **f)
    ),
    "keep-exit.forced": lambda f: tr(
        "{card} and {other} both take this [trick], so spend {card} on it.", **f
    ),
    "keep-low-cover": lambda f: tr(
        "{other} can be played in place of {high} when that [suit] is [led|lead].", **f
    ),
    "win-then-duck": lambda f: sentences(f["fate"], tr("It is safer to keep {other}.", **f)),
    "keep-the-fool": lambda f: tr("it can win or lose a later [trick], so {card} goes first.", **f),
    "keep-the-fool.to-win": lambda f: tr(
        "it is sure to win a later [trick], so {card} goes first.", **f
    ),
    "keep-the-fool.to-lose": lambda f: tr(
        "it is sure to lose a later [trick], so {card} goes first.", **f
    ),
    "keep-the-fool.winning": lambda f: sentences(
        f["fate"], tr("The [Fool] can then win or lose a later one.")
    ),
    "keep-the-fool.to-win.winning": lambda f: sentences(
        f["fate"], tr("The [Fool] is sure to win a later one.")
    ),
    "use-the-fool.to-win": lambda f: tr("as 22 it takes this [trick] for sure."),
    "use-the-fool.to-lose": lambda f: tr("as 0 it loses this [trick] for sure."),
    "keep-high-joker": lambda f: tr(
        "it wins a later [trick] unless another is played before it, so {card} goes first.", **f
    ),
    "keep-high-joker.winning": lambda f: sentences(
        f["fate"], tr("The high [joker] wins a later one, unless another is played before it.")
    ),
    "keep-high-joker.too-late": lambda f: tr(
        "one has been played to this [trick] already, and the first one wins."
    ),
    "keep-low-joker": lambda f: tr(
        "it can duck a later [trick], whatever is [led|lead], so {card} goes first.", **f
    ),
    "keep-low-joker.winning": lambda f: sentences(
        f["fate"], tr("The low [joker] can duck a later one, whatever is [led|lead].")
    ),
    # These are about how the whole hand ends, so the subject is the move and not the card.
    "play-for-tricks": lambda f: tr_for(
        f.seat,
        "they count even if the [bid] fails, and on average you take more of them by playing "
        "{card} now than by playing {other}.",
        "they count even if the [bid] fails, and on average {name} takes more of them by playing "
        "{card} now than by playing {other}.",
        **f,
    ),
    "limit-damage": lambda f: tr(
        "playing {card} is no safer for the [bid] than playing {other}, but it scores better when "
        "the bid fails.",
        **f,
    ),
    "play-the-odds": lambda f: tr(
        "the [bid] is made {chance} after playing {card}, and {other_chance} after playing "
        "{other}.",
        **f,
    ),
    "play-the-odds.points": lambda f: tr(
        "playing {card} scores more on average than playing {other}.", **f
    ),
    # Where there is little to choose, and the outlook.
    "only-card": lambda f: tr_for(
        f.seat,
        "The only card that you may play is {card}.",
        "The only card that {name} may play is {card}.",
        **f,
    ),
    "all-equal": lambda f: tr("Every card scores the same."),
    "all-level": lambda f: tr("The coach would play {card}, but any card does about as well.", **f),
    "none-better": lambda f: tr("The coach leans to {card}, but no card is clearly best.", **f),
    "leans": lambda f: tr(
        "On rough odds the coach leans to {card} and away from {last}, after which the [bid] is "
        "made {chance}.",
        **f,
    ),
    "certain": lambda f: tr("The [bid] is then certain."),
    "outlook.dim": lambda f: tr("The [bid] has little or no chance."),
    "outlook": lambda f: tr("Overall, the [bid] is made {chance}.", **f),
}
