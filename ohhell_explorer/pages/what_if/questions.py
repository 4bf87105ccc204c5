"""The one-click questions. Each changes one thing about the first line, and plays it out."""

from collections.abc import Iterator

from ohhell_explorer.engine.cards import FOOL, Card, Suit
from ohhell_explorer.engine.errors import one_of
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.position import Move
from ohhell_explorer.i18n import Message, lazy, sentences, tr, tr_for
from ohhell_explorer.teaching.examples import hand_five
from ohhell_explorer.teaching.play.seating import Turn, turns

from .deal_editing import refitted, with_trump
from .study import Study

# Another deal, and the moves to try on it.
Change = tuple[Hand, tuple[Turn, ...]]


def what_ifs(first: Hand) -> dict[str, str]:
    """For each question's id, the label of its button."""
    return {question: words for question, words, _ in _questions(first)}


def answer(study: Study, question: str) -> tuple[Study, str]:
    """The study at the result, and a word on any moves that bots had to supply."""
    first = Study.of(study.first).played_out().line
    changes = {question: change for question, _, change in _questions(first)}
    deal, moves = changes[one_of(question, "question", changes)]
    asked, note = study.replace(first=first, line=first, before=None).edited(deal, moves)
    if not study.first.is_over:
        note = lazy("Bots played the hand out both ways.")
    elif asked.line.is_over:
        note = ""
    else:
        note = Message(sentences, note if asked.cut else "", lazy("Bots played the rest."))
    return asked.played_out(), note


def _questions(first: Hand) -> Iterator[tuple[str, str, Change]]:
    rules, moves, last_bid = first.rules, turns(first), len(first.players) - 1
    other_hook = refitted(first, rules=rules.replace(hook=not rules.hook))
    barred = first.at(last_bid).barred_bid if len(moves) > last_bid else None
    # The hook changes only one thing: without it, the dealer can take the barred bid.
    freed = moves if barred is None else _instead(moves, last_bid, barred)
    if rules.bids_together:
        in_turn = refitted(first, rules=rules.replace(bidding="in-turn"))
        yield "bidding", tr("Bids in turn"), (in_turn, moves)
    else:
        yield "hook", tr("No hook") if rules.hook else tr("With the hook"), (other_hook, freed)
    if rules.deck != "tarot":
        suit = Suit.SPADES if first.trump == Suit.HEARTS else Suit.HEARTS
        yield "trump", tr("{Spades} are trump", suit=suit), (with_trump(first, suit), moves)
    if first == hand_five():
        ace = first.moves.index(Card("AS"))
        kept = _instead(moves, ace, Card("3D"))[: ace + 1]
        yield "ace", tr("East keeps the ace"), (first, kept)
    for index, (name, move) in enumerate(moves):
        if isinstance(move, Card) and move.is_fool:
            (other,) = set(FOOL.plays) - {move}
            label = tr_for(
                name,
                "You play the Fool as {rank}",
                "{name} plays the Fool as {rank}",
                rank=other.rank,
            )
            yield "fool", label, (first, _instead(moves, index, other))
    scheme = "exact" if rules.scoring.name == "basic" else "basic"
    rescored = refitted(first, rules=rules.replace(scoring=scheme))
    yield "scoring", tr("“{scheme}” scoring", scheme=scheme), (rescored, moves)


def _instead(moves: tuple[Turn, ...], index: int, move: Move) -> tuple[Turn, ...]:
    return *moves[:index], (moves[index][0], move), *moves[index + 1 :]
