"""Filing every code in what a teacher pastes, and saying what became of each."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.i18n import listed, ngettext, sentences, tr
from ohhell_explorer.pages.homework.hand_in import START, HandIn, Unreadable, hand_ins
from ohhell_explorer.teaching.marks import now
from ohhell_explorer.teaching.title import APP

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
        raise OhHellError(
            tr("There is no pupil’s code in that. Each starts with {start}.", start=START)
        )
    if len(found) > MAX_CODES:
        raise OhHellError(
            tr("Paste {limit} codes at a time, not {given}.", limit=MAX_CODES, given=len(found))
        )
    before, problems, for_others = book, [], []
    taken = int(now()[0])
    codes: Counter[str] = Counter()  # that were read, by label
    for each in found:
        if isinstance(each, Unreadable):
            problems.append(_why_unreadable(each))
        elif not (homework := book.find(each.label)):
            for_others.append(each)
        elif homework.marks(each) is None:
            problems.append(
                tr("The code of {name} has been altered. Ask for it again.", name=quoted(each.name))
            )
        else:
            book = book.with_homework(homework.with_hand_in(replace(each, taken=taken)))
            codes[homework.label] += 1
    if for_others:
        names = listed(dict.fromkeys(quoted(each.name) for each in for_others))
        problems.append(
            tr(
                "Left out, as it is for other homework: the work of {names}. "
                "Paste that homework’s link under “Have a code or link?”, "
                "then add the codes again.",
                names=names,
            )
        )
    problems += _renamed(book, [each for each in found if not isinstance(each, Unreadable)])
    news = tuple(_news(before, book, label, count) for label, count in codes.items())
    return Receipt(book.checked(), news, tuple(dict.fromkeys(problems)))


def _why_unreadable(code: Unreadable) -> str:
    name = quoted(code.whose)
    match code.why:
        case "mistyped":
            why = tr("The code of {name} is mistyped or cut off.", name=name)
        case "version":
            why = tr("The code of {name} is mistyped, or from a newer {app}.", name=name, app=APP)
        case "start":
            why = tr("The code of {name} does not start with {start}.", name=name, start=START)
    return sentences(why, tr("Ask for it again."))


def _renamed(book: MarkBook, found: list[HandIn]) -> Iterator[str]:
    """A pupil may take over the last one's work at a shared computer by changing its name."""
    for hand_in in found:
        homework = book.find(hand_in.label)
        same = (
            [each for each in homework.handed if each.browser == hand_in.browser]
            if homework
            else []
        )
        if len({book.row_of(each.pupil) for each in same}) > 1:
            names = listed(sorted(quoted(each.name) for each in same))
            yield (
                tr(
                    "The codes of {names} come from one person’s work, whose name was changed. "
                    "If that is one pupil, merge the rows.",
                    names=names,
                )
            )


def _news(before: MarkBook, after: MarkBook, label: str, codes: int) -> str:
    old, homework = before.find(label), after.find(label)
    assert old and homework
    known = {each.pupil for each in old.handed}
    changed = [each for each in homework.handed if each not in old.handed]
    new = sum(each.pupil not in known for each in changed)
    later, same = len(changed) - new, codes - len(changed)
    counts = (
        (new, ngettext("{count} new pupil", "{count} new pupils", new)),
        (later, ngettext("{count} with later work", "{count} with later work", later)),
        (
            same,
            ngettext("{count} repeated or out of date", "{count} repeated or out of date", same),
        ),
    )
    tally = listed(words for count, words in counts if count)
    if label == after.shown:
        return ngettext(
            "Read {count} code: {tally}.", "Read {count} codes: {tally}.", codes, tally=tally
        )
    read = ngettext(
        "Read {count} code for other homework, {title}: {tally}.",
        "Read {count} codes for other homework, {title}: {tally}.",
        codes,
        title=quoted(homework.title),
        tally=tally,
    )
    whose = tr("That is the work of {names}.", names=listed(each.name for each in changed))
    return sentences(read, bool(changed) and whose)
