"""The rows of the grid. One child may have sent codes under two names, or from two browsers."""

from typing import NamedTuple

from ohhell_explorer.pages.homework.hand_in import HandIn
from ohhell_explorer.teaching.marks import Mark, fullest_marks

from .model import MarkBook, SetHomework, told_apart


class PupilRow(NamedTuple):
    id: str
    name: str
    marks: list[Mark]


class Merge(NamedTuple):
    """A row that is shown as part of another."""

    id: str
    name: str
    into: str  # a name


def homework_rows(book: MarkBook, homework: SetHomework) -> list[PupilRow]:
    first: dict[str, HandIn] = {}  # whose name each row has
    marks: dict[str, list[Mark]] = {}
    for name, each in sorted(homework.named.items(), key=lambda item: item[1].pupil in book.merged):
        first.setdefault(id_ := book.row_of(each.pupil), each)
        marks.setdefault(id_, []).extend(homework.pupils[name])
    names = told_apart(list(first.values()))
    return [
        PupilRow(id_, name, fullest_marks(marks[id_]))
        for id_, name in zip(first, names, strict=True)
    ]


def homework_merges(book: MarkBook, homework: SetHomework) -> list[Merge]:
    """Those that bear on this homework, even if the row that was kept has no code for it."""
    names = book.names | {each.pupil: name for name, each in homework.named.items()}
    return [
        Merge(each.pupil, name, names.get(keep, keep.partition("/")[2]))
        for name, each in homework.named.items()
        if (keep := book.merged.get(each.pupil))
    ]
