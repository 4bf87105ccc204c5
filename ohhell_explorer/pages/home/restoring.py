"""Adding a file that scripts/save-everything.js wrote to what a browser has."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from ohhell_explorer.engine.errors import NewerRecord, OhHellError, quoted
from ohhell_explorer.engine.records.envelope import (
    MAX_BYTES,
    Record,
    kind_of,
    part,
    read_json,
    upgraded,
)
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.saving import UNREADABLE, as_text, damaged_name
from ohhell_explorer.pages.base.storage_names import (
    CLAIM_ANSWERED,
    PERSON,
    key_and_person,
    stored_name,
)
from ohhell_explorer.pages.homework.pupil.people import People, homework_field, new_homework
from ohhell_explorer.teaching.title import APP

from .merging import kind_for, rules_in_use
from .your_work import MAX_FILE

MAX_RECORDS = 5000
_ENVELOPE = ("format", "version", "kind")
_NAME = re.compile(r"[a-z0-9-]{1,80}(@[0-9A-Z]{4})?")


@dataclass
class Restored:
    """What to write, and what became of each subject, such as "score-sheets"."""

    ours: Mapping[str, str]
    texts: dict[str, str] = field(default_factory=dict)
    added: set[str] = field(default_factory=set)
    no_room: set[str] = field(default_factory=set)
    unreadable: set[str] = field(default_factory=set)

    def add(self, key: str, name: str, text: str) -> None:
        kind, had = kind_for(key), self.texts.get(name) or self.ours.get(name)
        if text == had:
            return
        if key.startswith("damaged-"):  # no record, but someone may yet mend it
            self.texts[name] = had or text
            return
        theirs, ours = _read(key, text), had and self._readable(key, had)
        if not ours:
            self.texts[name] = text
            self.added.add(kind.subject)
            return
        if (in_use := rules_in_use(key, theirs))["kept"]:  # the page keeps its own
            self.add("own", "own", as_text("own", in_use))
        if kind.add:
            both, is_whole = kind.add(ours, theirs)
            merged = as_text(key, {k: v for k, v in both.items() if k not in _ENVELOPE})
            if len(merged) > MAX_BYTES or not is_whole:
                self.no_room.add(kind.subject)
            if len(merged) <= MAX_BYTES and both != kind.add(ours, ours)[0]:
                self.texts[name] = merged
                self.added.add(kind.subject)

    def _readable(self, key: str, text: str) -> Record | None:
        """A damaged record of ours is set aside, and makes way for the file's."""
        try:
            return _read(key, text)
        except NewerRecord:
            raise
        except UNREADABLE:
            self.texts[damaged_name(key, text)] = text
            return None


def read_file(name: str, content: bytes) -> dict[str, str]:
    record = read_json(content, MAX_FILE)
    if kind_of(record) != "everything":
        raise OhHellError(tr("{name} was not made by “Save everything”.", name=quoted(name)))
    stored = part(record, "stored", dict)
    if len(stored) > MAX_RECORDS:
        raise OhHellError(
            tr("That file holds too many records: the limit is {limit}.", limit=MAX_RECORDS)
        )
    if odd := [key for key in stored if not _NAME.fullmatch(key)]:
        raise OhHellError(
            tr("The file is damaged: nothing is stored as {name}.", name=quoted(odd[0]))
        )
    return {key: part(stored, key, str) for key in stored}


def restore(ours: Mapping[str, str], theirs: Mapping[str, str], current: str) -> Restored:
    """`current` is the person at the browser."""
    result, people = Restored(ours), _same_people(ours, theirs, current)
    # Saved rules come first, so that those in use are known by their names.
    for their_name, text in sorted(theirs.items(), key=lambda item: item[0] != "own"):
        key, person = key_and_person(their_name)
        if key in (PERSON, CLAIM_ANSWERED):
            continue
        name = stored_name(key, people[person])
        try:
            result.add(key, name, text)
        except NewerRecord:
            raise OhHellError(
                tr(
                    "That file, or this browser, has work from a newer {app}. "
                    "Please update this one. Nothing has been added.",
                    app=APP,
                )
            ) from None
        except UNREADABLE:
            result.unreadable.add(kind_for(key).subject)
    return result


def _read(key: str, text: str) -> Record:
    record = upgraded(read_json(text))
    if add := kind_for(key).add:
        add(record, record)  # which refuses a damaged one
    return record


def _same_people(
    ours: Mapping[str, str], theirs: Mapping[str, str], current: str
) -> dict[str, str]:
    """For each person in the file, who they are here. Different names are never joined."""
    here, there = People.of(ours, current), People.of(theirs)
    marks = {homework_field(ours, id_, "browser"): id_ for id_ in here.names}
    same = {}
    for id_, name in there.names.items():
        mark = homework_field(theirs, id_, "browser")
        if (found := marks[mark] if mark and mark in marks else here.called(name)) is not None:
            same[id_] = found
    # Most people never give a name, and the file is then their own.
    if "" not in same and current not in same.values() and not (there.name and here.name):
        same[""] = current
    for id_ in there.names.keys() - same.keys():
        same[id_] = id_ if id_ not in here.names else new_homework().browser
    return same
