"""What is typed about a hand, and the view that it describes."""

import re
from dataclasses import dataclass
from functools import lru_cache

from ohhell_explorer.engine.cards import Card, Suit
from ohhell_explorer.engine.dealing import check_names
from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.position import View
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.engine.words import is_you, listed, subject, whom, whose
from ohhell_explorer.pages.model import Model
from ohhell_explorer.teaching.seating import own_seat, seating
from ohhell_explorer.teaching.typed_cards import (
    NUMBERS,
    could_be_cards,
    could_be_in_cards,
    typed_cards,
    typed_trump,
)

Names = tuple[str, ...]

_BIDS = {word: bid for bid, word in enumerate(NUMBERS)} | {"nil": 0, "none": 0, "pass": 0}
_BID_FILLERS = ("bid", "bids", "and")
_TRICK_NUMBER = re.compile(
    r"\btrick\s*\d+\b[:.)]?|^\s*\d+[:.)](?!\d)", re.IGNORECASE | re.MULTILINE
)


@dataclass(frozen=True)
class Entry(Model):
    """The form's text, exactly as typed."""

    players: str = ""
    seat: str = ""
    dealer: str = ""
    trump: str = ""
    holding: str = ""
    bids: str = ""
    played: str = ""

    @property
    def names(self) -> Names:
        """Spaces part them only if nothing else does."""
        parted = re.search("[,;，、]", self.players)
        parts = re.split(r"[,;，、&]|\band\b" if parted else r"[\s/&]|\band\b", self.players)
        return check_names(" ".join(part.split()) for part in parts if part.strip())

    @property
    def has_gap(self) -> bool:
        """After a forgotten card there is no telling who won the trick, or who played next."""
        return bool(self.played.partition("?")[2].strip("?,;. \n"))


@lru_cache(maxsize=8)
def view_of(entry: Entry, rules: Rules) -> View:
    names = entry.names
    if not names:
        raise OhHellError("Name the players, clockwise round the table.")
    rules = seating(rules, len(names))
    seat = _player(entry.seat, names, own_seat(names)) if entry.seat.strip() else own_seat(names)
    if not entry.dealer.strip():
        raise OhHellError(f"Say who dealt: {listed(names, 'or')}.")
    dealer = _player(entry.dealer, names, seat)
    rules, turn_up = _trump(entry.trump, rules)
    holding = _holding(entry.holding, names, seat, rules)
    bids = _bids(entry.bids, names, seat)
    plays = _plays(entry.played, names, seat, rules)

    def after(count: int) -> View:
        played = [card for _, card in plays[:count]]
        return View.from_play(
            names, seat, holding, dealer, turn_up, bids=bids, played=played, rules=rules
        )

    # Names come first: a card out of turn would otherwise be refused for the wrong reason.
    for count, (name, card) in enumerate(plays):
        if name and (view := after(count)).current_trick and view.to_act != name:
            raise OhHellError(
                f"{subject(name)} cannot have played {rules.label(card)} in trick "
                f"{len(view.tricks) + 1}: it was {whose(str(view.to_act))} turn. The order of "
                f"play in that trick is {listed(map(whom, view.current_trick.players))}."
            )
    return after(len(plays))


def _player(text: str, names: Names, seat: str) -> str:
    """By their name in any case, or enough of its start. "Me" is the seat."""
    typed = " ".join(text.split()).casefold()
    found = [name for name in names if name.casefold() == typed] or [seat] * is_you(typed)
    found = found or [name for name in names if name.casefold().startswith(typed)]
    if len(found) != 1:
        problem = "could be more than one player" if found else "is not one of the players"
        raise OhHellError(f"{quoted(text)} {problem}. Write {listed(found or names, 'or')}.")
    return found[0]


def _labelled(
    text: str, names: Names, seat: str, bids: bool = False
) -> list[tuple[str | None, str]]:
    """The text in pieces, each with the player whose name, or its start, comes before it."""
    whole = {*names, "me", "I", "you"}
    starts = {name[:size].rstrip() for name in names for size in range(1, len(name))}

    def needs_colon(label: str) -> bool:
        if not any(map(str.isalpha, label)) and label not in whole:
            return True
        if bids:
            return label.isdecimal() or label.lower() in (*_BIDS, *_BID_FILLERS)
        return could_be_cards(label) if label in whole else could_be_in_cards(label)

    labels = (
        re.escape(label) + (r"(?=\s*:)" if needs_colon(label) else r"(?![^\W\d])")
        for label in sorted(whole | starts, key=len, reverse=True)
    )
    first, *rest = re.split(rf"(?<!\w)({'|'.join(labels)})", text, flags=re.IGNORECASE)
    named = zip(rest[::2], rest[1::2], strict=True)
    return [(None, first), *((_player(name, names, seat), piece) for name, piece in named)]


def _trump(text: str, rules: Rules) -> tuple[Rules, Card | None]:
    if rules.deck == "tarot" or (not text.strip() and rules.trump in ("none", *Suit)):
        return rules, None
    if not text.strip():
        raise OhHellError("Say what was trump: a suit, the card turned up, or “none”.")
    return typed_trump(text, rules)


def _holding(text: str, names: Names, seat: str, rules: Rules) -> dict[str, list[Card]]:
    if "?" in text:
        raise OhHellError("The coach needs all of your own cards. For a “?”, give your best guess.")
    held: dict[str, list[Card]] = {}
    for name, piece in _labelled(text, names, seat):
        for card in typed_cards(piece, rules):
            held.setdefault(name or seat, []).append(card)
    if not held:
        raise OhHellError("Give the cards that you were dealt, even those that you played.")
    return held


def _bids(text: str, names: Names, seat: str) -> list[int] | dict[str, int]:
    if re.fullmatch(f"[0-9]{{{max(len(names), 3)}}}", text.strip()):
        text = " ".join(text)
    bids = [
        (name, _bid(word))
        for name, piece in _labelled(text, names, seat, bids=True)
        for word in re.findall(r"(?<!\w)-\d+|[^\s,;.:/=–—-]+", piece.lower())
        if word not in _BID_FILLERS
    ]
    named = {name: bid for name, bid in bids if name}
    if named and len(named) != len(bids):
        raise OhHellError("Give each bid once, with a name before all of them or before none.")
    return named or [bid for _, bid in bids]


def _bid(word: str) -> int:
    if word not in _BIDS and not re.fullmatch("-?[0-9]{1,4}", word):
        raise OhHellError(f"{quoted(word)} is not a bid. Write the bids as numbers, such as 1 2 0.")
    return _BIDS[word] if word in _BIDS else int(word)


def _plays(text: str, names: Names, seat: str, rules: Rules) -> list[tuple[str | None, Card]]:
    """Each card, with the player who is said to have played it."""
    text = _TRICK_NUMBER.sub(" ", text.partition("?")[0])
    pieces = _labelled(text, names, seat)
    try:
        return [
            (None if place else name, card)
            for name, piece in pieces
            for place, card in enumerate(typed_cards(piece, rules))
        ]
    except OhHellError as error:
        raise OhHellError(f"{error} Write ? for a card that you have forgotten.") from None
