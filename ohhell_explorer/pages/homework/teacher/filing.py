"""Filing every code in what a teacher pastes, and saying what became of each."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.words import counted, listed
from ohhell_explorer.pages.homework.hand_in import START, HandIn, Unreadable, hand_ins
from ohhell_explorer.teaching.marks import now

from .model import MarkBook

MAX_CODES = 500  # in one paste


@dataclass(frozen=True)
class Receipt:
    book: MarkBook
    news: tuple[str, ...]
    problems: tuple[str, ...]


def take_in(book: MarkBook, text: str) -> Receipt:
    """A code goes to the homework that it is for, even if another is on show."""
    found = list(hand_ins(text))
    if not found:
        raise OhHellError(f"There is no pupil’s code in that. Each starts with {START}.")
    if len(found) > MAX_CODES:
        raise OhHellError(f"Paste {MAX_CODES} codes at a time, not {len(found):,}.")
    before, problems, strays = book, [], []
    taken = int(now()[0])
    codes: Counter[str] = Counter()  # that were read, by label
    for each in found:
        if isinstance(each, Unreadable):
            problems.append(f"The code of {quoted(each.whose)} {each.why}. Ask for it again.")
        elif not (pile := book.find(each.label)):
            strays.append(each)
        elif pile.marks(each) is None:
            problems.append(f"The code of {quoted(each.name)} has been altered. Ask for it again.")
        else:
            book = book.with_pile(pile.with_hand_in(replace(each, taken=taken)))
            codes[pile.label] += 1
    if strays:
        names = listed(dict.fromkeys(quoted(each.name) for each in strays))
        problems.append(
            f"Left out, as it is for other homework: the work of {names}. "
            "Paste that homework’s link under “Have a code or link?”, then add the codes again."
        )
    problems += _renamed(book, [each for each in found if not isinstance(each, Unreadable)])
    news = tuple(_news(before, book, label, count) for label, count in codes.items())
    return Receipt(book.checked(), news, tuple(dict.fromkeys(problems)))


def _renamed(book: MarkBook, found: list[HandIn]) -> Iterator[str]:
    """A pupil may take over the last one's work at a shared computer by changing its name."""
    for hand_in in found:
        pile = book.find(hand_in.label)
        same = [each for each in pile.handed if each.browser == hand_in.browser] if pile else []
        if len({book.row_of(each.pupil) for each in same}) > 1:
            names = listed(sorted(quoted(each.name) for each in same))
            yield (
                f"The codes of {names} come from one person’s work, whose name was changed. "
                "If that is one pupil, merge the rows."
            )


def _news(before: MarkBook, after: MarkBook, label: str, codes: int) -> str:
    old, pile = before.find(label), after.find(label)
    assert old and pile
    known = {each.pupil for each in old.handed}
    changed = [each for each in pile.handed if each not in old.handed]
    new = sum(each.pupil not in known for each in changed)
    parts = [counted(new, "new pupil")] if new else []
    if later := len(changed) - new:
        parts.append(f"{later} with later work")
    if same := codes - len(changed):
        parts.append(f"{same} repeated or out of date")
    read = f"Read {counted(codes, 'code')}"
    if label == after.shown:
        return f"{read}: {listed(parts)}."
    whose = f" That is the work of {listed(each.name for each in changed)}." if changed else ""
    return f"{read} for other homework, {quoted(pile.title)}: {listed(parts)}.{whose}"
