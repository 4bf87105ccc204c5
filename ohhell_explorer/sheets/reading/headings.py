"""The words that people head their columns with."""

import re
import unicodedata
from enum import Enum
from functools import lru_cache

from ohhell_explorer.sheets.cells import read_number


class Role(Enum):
    HAND = "hand"
    GAME = "game"
    CARDS = "cards"
    DEALER = "dealer"
    PLAYER = "player"
    SEAT = "seat"
    BID = "bid"
    TRICKS = "tricks"
    SCORE = "score"
    TOTAL = "total"
    MADE = "made or missed"
    BONUS = "bonus"
    PENALTY = "penalty"


OUTCOMES = (
    Role.TRICKS,
    Role.MADE,
    Role.SCORE,
    Role.TOTAL,
)  # how a bid went, the most telling first
EXTRAS = (Role.BONUS, Role.PENALTY)
PER_PLAYER = (Role.BID, *OUTCOMES, *EXTRAS)


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Without accents, as `words_in` gives them. English first, then French, German, Dutch and Spanish.
BID = _set(
    "bid bids bidded call calls called contract contracts predicted prediction predictions guess "
    "guessed estimate estimated nominated nomination declared bet bets wanted said target "
    "annonce annonces contrat pari mise ansage angesagt gebot bod geboden apuesta"
)
TAKEN = _set(
    "won win wins took taken take takes made make got gotten get actual actuals achieved result "
    "faits realises gemacht gehaald ganadas"
)
TRICKS = _set("tricks trick books pli plis levees stich stiche slagen bazas")
SCORE = _set("score scores scored points point pts punkte punten puntos")
TOTAL = _set("total totals tot running cumulative cum sum overall totaux summe gesamt totaal")
MADE = _set("made hit success successful correct ok")
BONUS = _set("bonus bonuses adjustment adjustments adjust adj extra extras correction")
PENALTY = _set("penalty penalties fine fines deduction deductions forfeit malus")
LIVES = _set("lives life vies")
HAND = _set("hand hands round rounds rd rnd deal manche donne tour runde ronde ronda mano")
CARDS = _set("cards card dealt size cartes karten kaarten cartas")
PLAYER = _set("player players name names who person joueur nom spieler speler naam jugador nombre")
DEALER = _set("dealer donneur geber deler")
NUMBER = _set("# no nr num number n")
FILLER = NUMBER | _set("of the that were was is each per in this so far count id by for actually")
SUMMARY = TOTAL | _set(
    "subtotal grand final check all average avg mean highest lowest over under "
    "diff difference rank place position winner first last"
)

_INITIALS = {"b": Role.BID, "t": Role.TRICKS, "w": Role.TRICKS, "s": Role.SCORE, "#": Role.HAND}
_WORD = re.compile(r"[^\W\d_]+|\d+|#")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_GAP = re.compile(r"[\s_.:/()\[\],–-]+|(?<=[^\W_A-Z])(?=[A-Z][a-z])")
_AROUND_A_NAME = " _:/()[],–-"
_NUMBERED = re.compile(r"(\D*?)\s*(\d{1,9})(?:st|nd|rd|th)?[.:)]?(?: (?:hand|round|deal))?", re.I)


def words_in(cell: str) -> frozenset[str]:
    letters = unicodedata.normalize("NFKD", _HUMP.sub(" ", cell)).casefold()
    return frozenset(_WORD.findall("".join(c for c in letters if not unicodedata.combining(c))))


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Role | None:
    """The meaning of a heading that is made only of known words."""
    every = words_in(re.sub(r"(?<=\D)\.\d$", "", heading))  # pandas numbers repeats: "Bid.1"
    words = every - FILLER
    if not words:
        return Role.HAND if every and every <= NUMBER else None
    if words & (BONUS | PENALTY) and words <= BONUS | PENALTY | SCORE | {"or", "and"}:
        return Role.BONUS if words & BONUS else Role.PENALTY
    if words & BID and words <= BID | TRICKS:
        return Role.BID
    if words <= TRICKS | TAKEN or (words & TAKEN and words <= TAKEN | {"hands"}):
        return Role.TRICKS
    if words & MADE and words <= MADE | BID | {"or", "missed", "miss", "it"}:
        return Role.MADE
    if words & (TOTAL | LIVES) and words <= TOTAL | LIVES | SCORE | {"left", "final"}:
        return Role.TOTAL
    if words & SCORE and words <= SCORE | HAND | {"won"}:
        return Role.SCORE
    if words & CARDS and words <= CARDS | HAND | {"player"}:
        return Role.CARDS
    if words & TRICKS and words <= TRICKS | HAND | {"available", "possible", "total"}:
        return Role.CARDS
    for known, role in (
        (HAND, Role.HAND),
        (PLAYER, Role.PLAYER),
        (DEALER, Role.DEALER),
        ({"game"}, Role.GAME),
        ({"seat"}, Role.SEAT),
    ):
        if words <= known:
            return role
    return None


def loose_role(heading: str) -> Role | None:
    """Also "B" and "Bid (0 to 7)", for where a heading cannot hold a player's name."""
    return (
        _INITIALS.get(heading.lower().rstrip("."))
        or role_of(heading)
        or role_of(re.sub(r"[(\[].*", "", heading))
    )


def named_roles(heading: str) -> list[tuple[str, Role]]:
    """Every way to read a heading such as "Ann's bid" or "Tricks won (Ann)"."""
    readings = []
    for gap in list(_GAP.finditer(heading))[:12]:
        before, after = heading[: gap.start()], heading[gap.end() :]
        # "Ann N bid" is the bid of Ann N, though "N bid" is a heading too.
        next_word = words_in(_GAP.split(after)[0])
        if not next_word <= FILLER and (role := role_of(after)) in PER_PLAYER:
            readings.append(
                (re.sub(r"['’]s?$", "", heading[: gap.end()].rstrip(" _:/([,–-")), role)
            )
        if (role := role_of(before)) in PER_PLAYER:
            readings.append((after.strip(_AROUND_A_NAME), role))
    return [(name.removesuffix("."), role) for name, role in readings if name and role]


def is_summary(cell: str) -> bool:
    """Whether a label is one such as "Total", "Final score" or "Average"."""
    words = words_in(cell)
    known = SUMMARY | SCORE | TRICKS | BID | FILLER
    return bool(words & (SUMMARY | SCORE)) and words <= known


def is_total(cell: str) -> bool:
    words = words_in(cell)
    return bool(words) and words <= TOTAL | SCORE | {"grand", "final"}


def hand_number(cell: str) -> int | None:
    """The 3 in "3", "3.0", "Round 3", "R3" or "3rd"."""
    if (number := read_number(cell)) is not None:
        return number if number >= 0 else None
    found = _NUMBERED.fullmatch(cell)
    if found and words_in(found[1]) <= HAND | NUMBER | {"r", "h", "game"}:
        return int(found[2])
    return None
