"""One player's score for one hand, in words and as a sum."""

from typing import Literal

from ohhell_explorer.i18n import ngettext, number, sentences, tr, tr_for

Term = Literal["made", "tricks", "zero", "dealt", "off", "lost-bid", "missed", "table"]


def score_reason(name: str, bid: int, tricks: int, cards: int, terms: dict[Term, int]) -> str:
    working, counting = "", {term: points for term, points in terms.items() if points}
    for term, points in counting.items():
        written = _term(term, abs(points) if working else points, bid, tricks, cards)
        working += f" {'+' if points > 0 else '−'} {written}" if working else written
    if len(counting) > 1:
        working += f" = {number(sum(counting.values()))}"
    score = tr_for(name, "You score {sum}.", "{name} scores {sum}.", sum=working)
    return sentences(_result(name, bid, tricks), score if working else tr("That scores 0."))


def _result(name: str, bid: int, tricks: int) -> str:
    blanks = {"bid": bid, "tricks": tricks, "off": abs(bid - tricks)}
    if tricks == bid:
        return tr_for(
            name,
            "You [bid] {bid} and took {tricks}, exactly right.",
            "{name} [bid] {bid} and took {tricks}, exactly right.",
            **blanks,
        )
    if tricks > bid:
        return tr_for(
            name,
            "You [bid] {bid} and took {tricks}, which is {off} too many.",
            "{name} [bid] {bid} and took {tricks}, which is {off} too many.",
            **blanks,
        )
    return tr_for(
        name,
        "You [bid] {bid} and took {tricks}, which is {off} too few.",
        "{name} [bid] {bid} and took {tricks}, which is {off} too few.",
        **blanks,
    )


def _term(term: Term, points: int, bid: int, tricks: int, cards: int) -> str:
    """One number of the sum, with its label."""
    match term:
        case "made":
            return tr("{points} for making the bid", points=points)
        case "tricks":
            return ngettext(
                "{points} for {count} trick", "{points} for {count} tricks", tricks, points=points
            )
        case "zero":
            return tr("{points} for a zero bid", points=points)
        case "dealt":
            return ngettext(
                "{points} for {count} card dealt",
                "{points} for {count} cards dealt",
                cards,
                points=points,
            )
        case "off":
            return tr("{points} for being {off} off", points=points, off=abs(bid - tricks))
        case "lost-bid":
            return tr("{points} for the lost bid of {bid}", points=points, bid=bid)
        case "missed":
            return tr("{points} for missing", points=points)
        case "table":
            return tr("{points} by the table of points", points=points)
