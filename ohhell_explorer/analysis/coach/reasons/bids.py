"""The claims in a hint about a bid, and why one bid is better than another."""

from collections.abc import Iterator

from ohhell_explorer.analysis.batch.bidding import card_values
from ohhell_explorer.analysis.batch.rule_arrays import table_of
from ohhell_explorer.analysis.coach.move_values import Option
from ohhell_explorer.analysis.exact.certainties import (
    bids_decide_lead,
    sure_tricks,
    threats,
    unseen_cards,
    usual_order,
)
from ohhell_explorer.analysis.exact.one_card_odds import make_chances, wins_on_forehead
from ohhell_explorer.engine.cards import Card
from ohhell_explorer.engine.position import View

from .claims import (
    Chance,
    Choice,
    Claim,
    chance_over,
    chance_under,
    claim,
    is_safer,
    mean_tricks,
    misses_better,
    odds_alone,
)

OFTEN = 0.4  # a card is said to win often if it did so this much in the steady player's self-play
LEAD_MATTERS = 0.1  # tricks
BIDS_MATTER = 0.1  # a change in a chance that neither the sampling nor an unseen Fool explains


def bid_claims(choice: Choice) -> list[Claim]:
    view, bid = choice.view, int(choice.move)
    made = claim("made", bid=bid, chance=chance_made(choice, choice.best))
    if not choice.others:
        return [claim("only-bid", bid=bid, barred=1 - bid), made]
    hook = [] if view.barred_bid is None else [claim("hook", barred=view.barred_bid)]
    grounds = _grounds(choice)
    if grounds and grounds[-1].idea in ("bid-for-points", "limit-damage", "play-the-odds"):
        # They have compared the bids already, and may have given this one's chance.
        return [*grounds, *hook, *([] if "chance" in grounds[-1].facts else [made])]
    return [*grounds, *hook, *_about_jokers(view), made, *_rivals(choice)]


def _about_jokers(view: View) -> list[Claim]:
    """Why a high joker is not called sure, or else what a low one is good for."""
    held = view.holdings.get(view.seat, ())
    if any(card.is_high_joker for card in held) and not sure_tricks(view):
        return [claim("high-joker")]
    return [claim("low-joker")] if held[1:] and any(card.is_low_joker for card in held) else []


def chance_made(choice: Choice, option: Option) -> Chance:
    return make_chances(choice.view)[int(option.move)] if choice.exact else option.p_make


def _grounds(choice: Choice) -> list[Claim]:
    """The count of winners, where it points to the bid; otherwise what outweighs it."""
    view, bid = choice.view, int(choice.move)
    if view.on_forehead:
        idea = bid_idea(choice, choice.worse[0]) if choice.worse else None
        if idea and "count" in idea.facts:
            return [idea, *_beyond_the_count(choice)]
        heeds = idea and idea.id == "heed-bids.forehead"
        return [idea if idea and heeds else claim("sees", cards=_shown(view))]
    sure, likely = _winners(view)
    count = len(sure) + len(likely)
    if any(card.is_fool for card in view.holdings[view.seat]):
        if bid in (count, count + 1):
            return [claim("fool"), *([_holding(view)] if count else [])]
        count += bid > count
    elif beaters := _beaters(view):
        return [beaters]
    elif bid == count:
        return [claim("count-winners", holding=_holding(view))]
    elif count == view.barred_bid and abs(bid - count) == 1:
        return [claim("count-winners.barred", holding=_holding(view), count=count)]
    near = [_holding(view)] if (sure or likely) and abs(bid - count) == 1 else []
    if count != view.barred_bid and choice.option(count) in choice.worse:
        idea = bid_idea(choice, choice.option(count))
        counts = "holding" in idea.facts or idea.id == "count-sure-tricks"
        return [idea] if counts else [*near, idea]
    if near and likely and 0 < bid < count:
        return [claim("holds.may-fail", holding=_holding(view))]
    return near if bid else []


def _beyond_the_count(choice: Choice) -> list[Claim]:
    """Why the chance of a forehead bid is far from what counting the cards gives."""
    count, unseen = _forehead_count(choice.view)
    gap = choice.best.p_make - (count if choice.move else unseen - count) / unseen
    if choice.view.bids and abs(gap) > BIDS_MATTER:
        return [claim("bids-point.with" if gap > 0 else "bids-point.against")]
    return []


def _rivals(choice: Choice) -> list[Claim]:
    bid = choice.move
    for standing in ("level", "unsure"):
        if close := tuple(o.move for o in choice.others if choice.standing(o) == standing):
            return [claim(f"rivals.{standing}", bid=bid, bids=close)]
    safest = max(choice.others, key=lambda option: option.p_make)
    if is_safer(safest, choice.best):
        return [claim("rivals.safer", bid=bid, other=safest.move)]
    return [claim("rivals.worse", bid=bid)] if choice.best.p_make < 0.5 else []


def bid_idea(choice: Choice, worse: Option) -> Claim:
    return next(_ideas(choice, worse))


def _ideas(choice: Choice, worse: Option) -> Iterator[Claim]:
    """The ideas that hold, best first."""
    view, best, bid, other = choice.view, choice.best, int(choice.move), int(worse.move)
    if _lead_matters(view, best, worse) and sum(map(len, _winners(view))) <= other:
        yield claim("bid-for-lead", bid=bid, other=other)
    if best.p_make <= worse.p_make:
        pays, other_pays = (view.rules.scoring.score(n, n, view.cards) for n in (bid, other))
        if pays > other_pays:
            yield claim("bid-for-points", bid=bid, other=other, pays=pays, other_pays=other_pays)
        if misses_better(view, best, worse):
            yield claim("limit-damage.bid", bid=bid, other=other)
    elif view.on_forehead:
        yield from _on_forehead(choice, worse)
    else:
        over, under = chance_over(worse, other), chance_under(worse, other)
        if bid > other and over > under:
            yield from _too_low(choice, worse)
            yield claim("expect-extra-tricks", bid=bid, other=other, chance=over)
        if bid < other and under > over:
            yield from _too_high(choice, worse)
            yield claim("allow-for-losers", bid=bid, other=other, chance=under)
    made = chance_made(choice, best), chance_made(choice, worse)
    yield odds_alone("play-the-odds.bid", *made, bid=bid, other=other)


def _too_low(choice: Choice, worse: Option) -> Iterator[Claim]:
    view, bid, other = choice.view, int(choice.move), int(worse.move)
    sure, likely = _winners(view)
    if len(sure) > other:
        yield claim("count-sure-tricks", bid=bid, other=other, cards=sure)
    if len(sure) + len(likely) > other:
        which = "most" if len(sure) + len(likely) > bid and likely else "more"
        yield claim(f"count-winners.{which}", bid=bid, other=other, holding=_holding(view))
    if view.bids and _claimed(view) + bid <= view.cards and _claimed(view) < _their_share(view):
        yield claim("heed-bids.low", bid=bid, other=other, total=_claimed(view), tricks=view.cards)
    trumps = [card for card in view.holdings[view.seat] if view.trump and card.suit == view.trump]
    if small := tuple(card for card in trumps if card not in (*sure, *likely)):
        yield claim("count-trumps", bid=bid, other=other, cards=small)


def _too_high(choice: Choice, worse: Option) -> Iterator[Claim]:
    view, bid, other = choice.view, int(choice.move), int(worse.move)
    sure, likely = _winners(view)
    fool = any(card.is_fool for card in view.holdings[view.seat])
    # "No winners" would be an odd reason for a bid above 0, unless the hook forces one.
    fits = sure or likely or bid == min(view.legal_bids)
    if len(sure) + len(likely) < other and fits and not fool:
        which = "bid-only-winners" if sure or likely else "bid-only-winners.none"
        yield claim(which, bid=bid, other=other, holding=_holding(view))
    room = view.cards - _claimed(view)
    if other > room and (bid <= room or bid == min(view.legal_bids)):
        yield claim("heed-bids.high", bid=bid, other=other, total=_claimed(view), tricks=view.cards)


def _on_forehead(choice: Choice, worse: Option) -> Iterator[Claim]:
    """Count the cards that would win. Where that points the other way, the bids outweigh it."""
    view, bid, other = choice.view, int(choice.move), int(worse.move)
    shown = _shown(view)
    if not any(card.is_fool for card in shown) and not bids_decide_lead(view.rules):
        count, unseen = _forehead_count(view)
        if 2 * count != unseen and (2 * count > unseen) == bid:
            fool = ".or-fool" if unseen < len(unseen_cards(view)) else ""
            yield claim(f"read-foreheads{fool}", cards=shown, count=count, unseen=unseen)
        if view.bids and is_safer(choice.best, worse):
            yield claim("heed-bids.forehead", bid=bid, other=other)
    yield claim("read-foreheads.odds", bid=bid, other=other, cards=shown)


def _forehead_count(view: View) -> tuple[int, int]:
    """How many of the cards that the seat might hold would win, and of how many, Fool apart."""
    unseen = [card for card in unseen_cards(view) if not card.is_fool]
    return sum(wins_on_forehead(view, own) for own in unseen), len(unseen)


def _claimed(view: View) -> int:
    return sum(view.bids.values())


def _their_share(view: View) -> float:
    return view.cards * len(view.bids) / len(view.players)


def _lead_matters(view: View, higher: Option, lower: Option) -> bool:
    """Whether only the higher bid can win the lead, and takes more tricks."""
    if view.on_forehead:
        return False

    def can_lead(option: Option) -> bool:
        bids, order = view.bids | {view.seat: int(option.move)}, view.bidding_order
        return order[view.rules.first_leader([bids.get(name, 0) for name in order])] == view.seat

    return (
        can_lead(higher)
        and not can_lead(lower)
        and mean_tricks(higher) > mean_tricks(lower) + LEAD_MATTERS
    )


def _shown(view: View) -> tuple[Card, ...]:
    return tuple(sorted((held[0] for held in view.holdings.values()), reverse=True))


def _beaters(view: View) -> Claim | None:
    """For the first bid on a single card that will be led, which can be counted out."""
    if view.cards > 1 or view.bids or usual_order(view)[0] != view.seat or sure_tricks(view):
        return None
    (card,) = view.holdings[view.seat]
    count, unseen = len(threats(view, card)), len(unseen_cards(view))
    return claim("beaters" if count else "beaters.none", card=card, count=count, unseen=unseen)


def _winners(view: View) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The sure tricks, and the other cards that often win, best first. The Fool is neither."""
    table, sure = table_of(view), sure_tricks(view)
    values = card_values(table)[int(usual_order(view)[0] != view.seat)]
    held = (card for card in view.holdings[view.seat] if not card.is_fool and card not in sure)
    # In a long hand the steady player wastes high cards, but one can do whatever a lower one can.
    bit = table.layout.bit
    worth = {
        card: max(
            values[bit[c]]
            for c in bit
            if c == card or (card.suit and c.suit == card.suit and c < card)
        )
        for card in held
    }
    likely = sorted((c for c in worth if worth[c] >= OFTEN), key=lambda c: (-worth[c], -c.rank))
    return tuple(card for card in sure if not card.is_fool), tuple(likely)


def _holding(view: View) -> Claim:
    sure, likely = _winners(view)
    if sure and likely:
        return claim("holds.both", sure=sure, likely=likely)
    if sure or likely:
        return claim("holds.sure" if sure else "holds.likely", cards=sure or likely)
    return claim("holds.nothing")
