"""Questions, answers and marks from format 1 of the room's file, which stored their English.

It kept no dates. The order of its entries is all that says which work came later, so an entry's
place stands in for its time. The English that is read here is that release's, and never changes.
"""

import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ohhell_explorer.engine.cards import Card, arranged
from ohhell_explorer.engine.hand import Hand
from ohhell_explorer.engine.records.envelope import Record
from ohhell_explorer.engine.records.games import from_record

Entry = tuple[str, str, str, Any]  # its kind, pupil, key and value

_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)
_TITLES = {
    "trick": r"Who takes (.+)\?",
    "hook": r"Which bid is barred after (.+)\?",
    "score": r"The score for bidding (\d+ and taking \d+)",
    "allowed": r"Which card is allowed\? Holding (.+)",
    "bid": r"What would you bid\? Holding (.+)",
    "card": r"Which card\? Holding (.+)",
}
_IDEAS = {"bid": "bidding", "card": "play"}  # of the kinds whose choices differ in their idea
_CARD = re.compile(r"the (F)ool(?: \(as (\d+)\))?|\w+[♠♥♣♦] \((\d+)\)|(\w+[♠♥♣♦]?)")
_MOST_SCORES = 4  # on one slide
_FIRST_SET = {"format": "ohhell", "version": 1, "kind": "homework", "puzzles": []} | {
    "title": "Your teacher’s puzzles",
    "lessons": ["tricks", "trumps", "bidding"],
}


def upgraded(entries: Sequence[Entry], in_order: bool = True) -> list[Entry]:
    """All of one class's entries. One that is damaged is left for its reader to set aside."""
    new: list[Entry] = []
    scores: list[str] = []  # the keys of the latest scoring slide, which were written together
    for place, (kind, pupil, key, value) in enumerate(entries, 1):
        at, earlier, scores = place * in_order, scores, []
        with contextlib.suppress(*_DAMAGE):
            if kind == "question":
                value = _question(value)
                if value["kind"] == "score":
                    scores = [*earlier, key] if len(earlier) < _MOST_SCORES else [key]
                    value["slide"] = scores[0]
            elif kind == "answer":
                value = {"choice": value, "at": at, "day": None}
            elif kind == "marks":
                value = _attempts(value, at)
        new.append((kind, pupil, key, value))
    return [*new, *_challenges(entries), *_first_set(entries)]


def _question(old: Record) -> Record:
    found = {k: m[1] for k, title in _TITLES.items() if (m := re.fullmatch(title, old["title"]))}
    ((kind, facts),), has_cards = found.items(), not found.keys() & {"hook", "score"}
    words = {choice: said for choice, (said, _, _) in old["verdicts"].items()}
    verdicts = {choice: [right, idea] for choice, (_, right, idea) in old["verdicts"].items()}
    return {
        "kind": kind,
        "idea": _IDEAS.get(kind) or verdicts[min(verdicts)][1],
        "verdicts": verdicts,
        "cards": _cards(facts) if has_cards else [],
        "ordinary": bool(re.search(r"[♠♥♣♦] \(", facts)),
        "numbers": [] if has_cards else [*map(int, re.findall(r"\d+", facts))],
        "players": words if kind == "trick" else {},
        "slide": None,
    }


def _cards(labels: str) -> list[str]:
    return [str(Card("".join(parts))) for parts in _CARD.findall(labels)]


def _attempts(marks: Sequence[Record], at: int) -> Record:
    tasks: Record = {}
    for mark in marks:
        attempts = [[at, None, mark["wrong"], mark["solved"]]]
        begun = mark["wrong"] or mark["solved"]
        tasks.setdefault(mark["task"], {})[mark["idea"]] = attempts if begun else []
    return tasks


def _challenges(entries: Sequence[Entry]) -> Iterator[Entry]:
    """The coach's view of these bids was not kept, so only a made bid will count."""
    cards: Record = {}
    outcomes: dict[str, Record] = {}
    for at, (kind, _, key, value) in enumerate(entries, 1):
        with contextlib.suppress(*_DAMAGE):
            if kind != "sitting" or not key.startswith("challenge-"):
                continue
            (_, challenge, pupil), hand = key.split("-", 2), from_record(value["played"])
            if isinstance(hand, Hand) and hand.is_over:
                seat, ordinary = hand.players[0], hand.rules.ordinary_cards
                cards[challenge] = {"cards": arranged(hand.dealt[0]), "ordinary": ordinary}
                outcome = [hand.bids[seat], hand.tricks_won[seat], at, None]
                outcomes.setdefault(pupil, {})[challenge] = outcome
    yield from (("challenge-cards", "", key, held) for key, held in cards.items())
    yield from (("challenges", pupil, "", own) for pupil, own in outcomes.items())


def _first_set(entries: Sequence[Entry]) -> Iterator[Entry]:
    """The lessons that a class began with were not stored, even once the phones had them."""
    kinds = {kind for kind, *_ in entries}
    settings = [
        value for kind, *_, value in entries if kind == "orders" and isinstance(value, dict)
    ]
    at_work = "desk" in kinds or any(each.get("doing") == "lessons" for each in settings)
    if at_work and "set" not in kinds:
        yield "set", "", "", _FIRST_SET


def exported(pupils: Mapping[str, Record]) -> list[Entry]:
    """Today's entries for the `pupils` of that release's export, each given an id.

    An export lacks the choices that nobody made, so its questions can be asked afresh.
    """
    questions: Record = {}
    entries: list[Entry] = []
    for pupil, saved in pupils.items():
        for answer in saved["answers"]:
            key, words, title = f"exported-{answer['task']}", answer["answer"], answer["title"]
            choice = words if title.startswith("Who") else words.replace("−", "-").lower()
            choice = _cards(words)[0] if title.startswith("Which card") else choice
            question = questions.setdefault(key, {"title": title, "verdicts": {}})
            question["verdicts"][choice] = [words, answer["solved"], answer["idea"]]
            entries.append(("answer", pupil, key, choice))
        pieces: dict[str, list[Record]] = {}
        for mark in saved["exercises"]:
            pieces.setdefault(mark["task"].partition("/")[0], []).append(mark)
        entries += [("marks", pupil, piece, marks) for piece, marks in pieces.items()]
    asked = [("question", "", key, question) for key, question in questions.items()]
    return upgraded([*asked, *entries], in_order=False)
