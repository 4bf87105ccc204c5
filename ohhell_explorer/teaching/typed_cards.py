"""Cards as people type them: "AH", "ace of hearts", "♠AK3 ♥Q", "ahks4c", "HI", "Fool as 22"."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ohhell_explorer.engine.cards import FOOL, MAX_TYPED, TAROT, Card, Suit
from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.rules import Rules
from ohhell_explorer.i18n import tr

NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = {word: str(rank) for rank, word in enumerate(NUMBERS) if rank > 1} | {
    "deuce": "2",
    "jack": "j",
    "knave": "j",
    "queen": "q",
    "king": "k",
    "ace": "a",
}
_SUITS = {word: suit.lower() for suit in Suit for word in (suit.singular, suit.plural)}
_WORDS = _RANKS | _SUITS
_SYMBOLS = str.maketrans("♠♥♣♦♤♡♧♢❤", "shcdshcdh", "\ufe0e\ufe0f\ufeff\u200b")
_FILLERS = ("of", "the", "and", "then")
_SIGN = "10|[2-9tjqkashcd]"
_FOOL = re.compile(r"\b(?:fool|joker|f)(?:\W*(?:as)?\W*(0|22|low|high))?\b", re.IGNORECASE)
_DECLARED = {None: "", "0": "0", "low": "0", "22": "22", "high": "22"}
_KIND = "(?:high|hi|low|lo)"
_JOKER = re.compile(
    rf"\b((?:(?-i:a)\s+(?=\w*\W*joker|wizard|jester))?"
    rf"(?:{_KIND}[ -]*joker|joker(?:[ (-]*{_KIND}(?![ -]*joker))?|{_KIND}[1-4]?|wizard|jester))\b",
    re.IGNORECASE,
)
_NO_TRUMP = re.compile(r"none|nt|no[ -]?(trumps?)?|-")
_STOOD_IN_FOR = {card.stand_in: card for card in TAROT if card != FOOL}


def typed_cards(text: str, rules: Rules) -> tuple[Card, ...]:
    if len(text) > MAX_TYPED:
        raise OhHellError(
            tr("A list of cards can be {most} characters long at most.", most=MAX_TYPED)
        )
    if rules.deck != "tarot":
        cards: list[Card] = []
        for place, part in enumerate(_JOKER.split(text)):
            cards += [_joker(part, rules)] if place % 2 else _suited(_words(part))
        return tuple(cards)
    text = _FOOL.sub(lambda fool: "F" + _DECLARED[fool[1] and fool[1].lower()], text)
    cards = [_numbered(word) for word in _words(text)]
    return tuple(_STOOD_IN_FOR.get(c, c) if rules.ordinary_cards else c for c in cards)


def typed_trump(text: str, rules: Rules) -> tuple[Rules, Card | None]:
    """The rules that give this trump, and its turn-up if a card is typed."""
    words = [word for word in _words(text) if word.lower() not in ("trump", "trumps")]
    suit = "".join(map(_signs, words))
    if _NO_TRUMP.fullmatch(text.strip().lower()):
        return rules.replace(trump="none"), None
    if suit in _SUITS.values():
        return rules.replace(trump=suit.upper()), None
    if _JOKER.fullmatch(joker := " ".join(words)):
        return rules.replace(trump="turned"), _joker(joker, rules)
    try:
        (card,) = _suited(words)
    except ValueError:
        raise OhHellError(
            tr(
                "{text} is not a trump. Write a suit such as spades, the card turned up "
                "such as 8S, or “none”.",
                text=quoted(text),
            )
        ) from None
    return rules.replace(trump="turned"), card


def written(cards: Iterable[Card]) -> str:
    return " ".join(card.corner + (card.suit or "") for card in cards)


def could_be_cards(word: str) -> bool:
    """So that a player called Jack or K is not mistaken for a label."""
    return bool(re.fullmatch(r"(10|[2-9tjqka])?[shcd]?|\d+|f", _signs(word)))


def could_be_in_cards(word: str, jokers: bool = False) -> bool:
    """Whether a list of cards may have this word in it, as it may "ad", "ace" and "the"."""
    if jokers and _JOKER.fullmatch(word):
        return True
    listed = word.lower() in (*_FILLERS, "low", "high") or _FOOL.fullmatch(word)
    return bool(listed or re.fullmatch(rf"({_SIGN})*|f?\d+", _signs(word)))


def is_cards(text: str, rules: Rules) -> bool:
    try:
        return bool(typed_cards(text, rules))
    except OhHellError:
        return False


def starts_with_card(text: str, rules: Rules) -> bool:
    """Whether a whole card comes first, in one word or as "4 clubs" or "the ace of hearts"."""
    first, second, *_ = *_words(text), "", ""
    return is_cards(first, rules) or (
        _signs(second) in _SUITS.values() and is_cards(f"{first} {second}", rules)
    )


def _joker(text: str, rules: Rules) -> Card:
    """With no number. Wizard's names will do, and so will "joker" if the deck has one kind."""
    is_high, is_low = (bool(re.search(kind, text.lower())) for kind in ("hi|wizard", "lo|jester"))
    if not (is_high or is_low):
        if not rules.has_jokers:
            raise _no_card(text)
        if rules.high_jokers and rules.low_jokers:
            raise OhHellError(tr("Say which joker: write HI for a high one, or LO for a low one."))
        is_high = bool(rules.high_jokers)
    return Card("HI" if is_high else "LO")


def _numbered(word: str) -> Card:
    try:
        return Card(word)
    except OhHellError:
        raise OhHellError(
            tr(
                "{text} is not a card. Write a number from 1 to 21, or F for the Fool.",
                text=quoted(word),
            )
        ) from None


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text)
    words = re.findall(r"[^\s,;.:/|()\[\]>→+&、–—-]+", plain)
    return [word for word in words if word.lower() not in _FILLERS]


def _signs(word: str) -> str:
    return _WORDS.get(word.lower(), word.lower().translate(_SYMBOLS))


class _Sign(NamedTuple):
    """A rank or a suit, and the word that it is in."""

    text: str
    word: str


def _shape(signs: Iterable[_Sign]) -> str:
    """ "rs" for AH, "srr" for ♠K4."""
    return "".join("s" if sign.text in _SUITS.values() else "r" for sign in signs)


def _suited(words: list[str]) -> Iterator[Card]:
    """Styles may be mixed, so a word that is whole by itself starts afresh.

    "AH" also ends there, so that the king in "AH K 4C" is not taken for a heart or a club. Ranks
    may follow "♠K4", as in "♠K4 2".
    """
    stretches: list[list[list[_Sign]]] = [[]]
    for word in words:
        if not re.fullmatch(f"({_SIGN})*", _signs(word)):
            raise _no_card(word)
        signs = [_Sign(sign, word) for sign in re.findall(_SIGN, _signs(word))]
        if re.fullmatch("(r+s)+", _shape(signs)):
            stretches += [[signs], []]
        elif re.fullmatch("(sr+)+", _shape(signs)):
            stretches.append([signs])
        else:
            stretches[-1].append(signs)
    for first, *others in filter(None, stretches):
        rest = [sign for signs in others for sign in signs]
        # In "♠K4 ace of hearts" the ace has a suit of its own.
        if re.fullmatch("(sr+)+", _shape(first)) and re.fullmatch("(r+s)+", _shape(rest)):
            if _shape(rest).startswith("rr"):
                raise OhHellError(
                    tr(
                        "{text} could be of the suit before it or the one after it. "
                        "Write its suit beside it.",
                        text=quoted(rest[0].word),
                    )
                )
            yield from (*_grouped(first), *_grouped(rest))
        else:
            yield from _grouped(first + rest)


def _grouped(signs: list[_Sign]) -> Iterator[Card]:
    """Ranks share the suit that follows them, or the one before them once a suit comes first."""
    shape = _shape(signs)
    turn = next(re.finditer("(r+s)*", shape)).end()
    for run in (*re.finditer("r+s", shape[:turn]), *re.compile("sr*|r").finditer(shape, turn)):
        group = signs[run.start() : run.end()]
        if len(group) == 1:
            raise _no_card(group[0].word)
        suit = group.pop(run[0].index("s"))
        yield from (Card(rank.text + suit.text) for rank in group)


def _no_card(word: str) -> OhHellError:
    return OhHellError(
        tr(
            "{text} is not a card. Write a rank and a suit, such as AH, 10C or 4♣.",
            text=quoted(word),
        )
    )
