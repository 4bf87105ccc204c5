"""Who is in the class, and which of them is using each browser."""

from __future__ import annotations

import re
import time
import zlib
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from uuid import uuid4

from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.records.codec import Storable
from ohhell_explorer.i18n import is_you, ngettext, tr

from .names import checked_nickname, comparable
from .storage.store import ClassStore

MOST_PUPILS = 200
# Seconds for which a phone that has locked still counts as being in the room.
STILL_HERE = 300
NOBODY = ""  # in place of a pupil's id, for a browser that nobody is signed in on


def device_number(browser: str) -> int:
    """Shown on a device that asks to come back, and to the teacher, to tell it from another."""
    return 1000 + zlib.crc32(browser.encode()) % 9000


@dataclass(frozen=True)
class Device(Storable):
    """What is known of one browser."""

    pupil: str = NOBODY  # who is using it now
    known: tuple[str, ...] = ()  # who has used it, and so may again without asking
    claim: str = NOBODY  # who it says that it is, until the teacher has answered

    def used_by(self, pupil: str) -> Device:
        return Device(pupil, tuple(dict.fromkeys((*self.known, pupil))))

    def without(self, ids: Collection[str]) -> Device:
        pupil, claim = (NOBODY if each in ids else each for each in (self.pupil, self.claim))
        return Device(pupil, tuple(each for each in self.known if each not in ids), claim)


class Roster:
    """A pupil's id is that of the browser on which they joined, if nobody else had it.

    Removing and merging rewrite nothing that is the pupil's, so both can be undone.
    """

    def __init__(self, store: ClassStore) -> None:
        self._store = store
        self._open: Counter[str] = Counter()  # connections, by browser
        self._left_at: dict[str, float] = {}  # by pupil
        self._load()

    def _load(self) -> None:
        nicknames = self._store.read("nickname", str.strip)
        self._nicknames: dict[str, str] = {pupil: name for pupil, _, name in nicknames}
        self.merged: dict[str, str] = {}
        for other, _, keep in self._store.read("merged", str.strip):
            if {other, keep} <= self._nicknames.keys() and keep not in self.ids(other):
                self.merged[other] = keep
        removed = {pupil for pupil, _, _ in self._store.read("removed")}
        rows = {p: name for p, name in self._nicknames.items() if p not in self.merged}
        self.names: dict[str, str] = {p: name for p, name in rows.items() if p not in removed}
        self.removed: dict[str, str] = {p: name for p, name in rows.items() if p in removed}
        self._devices = {pupil: Device().used_by(pupil) for pupil in self._nicknames}
        self._devices |= self._store.shared("browser", Device.from_record)
        self._screens = Counter(map(self.pupil_on, self._open.elements()))

    def person(self, id_: str) -> str | None:
        """The pupil in `names` for whom this id counts."""
        while id_ in self.merged:
            id_ = self.merged[id_]
        return id_ if id_ in self.names else None

    def ids(self, pupil: str) -> list[str]:
        """Their own, and then all that have been merged into it."""
        others = (other for other, keep in self.merged.items() if keep == pupil)
        return [pupil, *(id_ for other in others for id_ in self.ids(other))]

    def nickname(self, id_: str) -> str:
        """Also for one who has been removed, or merged into another."""
        return self._nicknames[id_]

    def check(self, pupil: object) -> str:
        if not isinstance(pupil, str) or pupil not in self.names:
            raise OhHellError(tr("That pupil is no longer in the class."))
        return pupil

    def check_removed(self, pupil: object) -> str:
        if not isinstance(pupil, str) or pupil not in self.removed:
            raise OhHellError(tr("That pupil has already been brought back, or deleted."))
        return pupil

    def add(self, browser: str, typed: object) -> str:
        self._check_space()
        pupil = uuid4().hex if browser in self._devices else browser
        with self._store.transaction():
            self.name(pupil, typed)
            self._put(browser, self._device(browser).used_by(pupil))
        return pupil

    def _check_space(self) -> None:
        if len(self.names) >= MOST_PUPILS:
            raise OhHellError(
                ngettext(
                    "The class is full: it can have {count} pupil.",
                    "The class is full: it can have {count} pupils.",
                    MOST_PUPILS,
                )
            )

    def name(self, pupil: str, typed: object) -> None:
        wanted = checked_nickname(typed)
        if is_you(wanted) or re.fullmatch(r"bot\d+", comparable(wanted)):
            raise OhHellError(
                tr("{name} would be confusing at the table. Choose another.", name=quoted(wanted))
            )
        self._store.write("nickname", "", name := self._unlike_others(pupil, wanted), pupil)
        self._store.on_commit(partial(self._take_name, pupil, name))

    def _take_name(self, pupil: str, name: str) -> None:
        self.names[pupil] = self._nicknames[pupil] = name

    def _unlike_others(self, pupil: str, wanted: str) -> str:
        """The second Sam becomes “Sam 2”."""
        taken = {comparable(name) for other, name in self.names.items() if other != pupil}
        tries = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
        return next(name for name in tries if comparable(name) not in taken)

    def namesakes(self, typed: object) -> list[str]:
        """For “sam”, both Sam and Sam 2."""
        wanted = comparable(checked_nickname(typed))
        return [
            pupil
            for pupil, name in self.names.items()
            if wanted in (comparable(name), comparable(re.sub(r" \d+$", "", name)))
        ]

    def remove(self, pupil: str) -> None:
        self._store.write("removed", "", True, pupil)
        self._store.on_commit(self._load)

    def merge(self, keep: str, other: str) -> None:
        self._store.write("merged", "", keep, other)
        self._store.on_commit(self._load)

    def restore(self, pupil: str) -> None:
        """Undo a removal or a merge. Someone may have taken the nickname meanwhile."""
        self._check_space()
        name = self._unlike_others(pupil, self._nicknames[pupil])
        with self._store.transaction():
            self._store.write("nickname", "", name, pupil)
            self._store.erase("merged" if pupil in self.merged else "removed", "", pupil)
            self._store.on_commit(self._load)

    def erase(self, ids: Collection[str]) -> None:
        """With all of their entries."""
        with self._store.transaction():
            for browser, device in self._devices.items():
                if (after := device.without(ids)) != device:
                    self._put(browser, after)
            for id_ in ids:
                self._store.erase_pupil(id_)
            self._store.on_commit(self._load)

    def pupil_on(self, browser: str) -> str:
        return self.person(self._device(browser).pupil) or NOBODY

    def known_on(self, browser: str) -> list[str]:
        return [*dict.fromkeys(filter(None, map(self.person, self._device(browser).known)))]

    def use(self, browser: str, pupil: str) -> None:
        self._put(browser, self._device(browser).used_by(pupil))

    def claim(self, browser: str, pupil: str) -> None:
        """Sign the browser out. It then asks to be this pupil, or nobody."""
        if pupil and len(self.claims) >= MOST_PUPILS:
            raise OhHellError(tr("Too many are waiting for the teacher. Try again in a moment."))
        self._put(browser, replace(self._device(browser), pupil=NOBODY, claim=pupil))

    def claim_of(self, browser: str) -> str:
        return self.person(self._device(browser).claim) or NOBODY

    @property
    def claims(self) -> dict[str, str]:
        """By browser."""
        return {browser: who for browser in self._devices if (who := self.claim_of(browser))}

    def _device(self, browser: str) -> Device:
        return self._devices.get(browser) or Device()

    def _put(self, browser: str, device: Device) -> None:
        self._store.write("browser", browser, device.to_record())
        self._store.on_commit(partial(self._take, browser, device))

    def _take(self, browser: str, device: Device) -> None:
        self._screens[self.pupil_on(browser)] -= self._open[browser]
        self._devices[browser] = device
        self._screens[self.pupil_on(browser)] += self._open[browser]

    def connected(self, browser: str) -> None:
        self._open[browser] += 1
        self._screens[self.pupil_on(browser)] += 1
        self._left_at.pop(self.pupil_on(browser), None)

    def disconnected(self, browser: str) -> None:
        self._open[browser] -= 1
        self._screens[self.pupil_on(browser)] -= 1
        self._left_at[self.pupil_on(browser)] = time.monotonic()

    def is_away(self, pupil: str) -> bool:
        return not self._screens[pupil]

    @property
    def here(self) -> list[str]:
        since = time.monotonic() - STILL_HERE
        return [p for p in self.names if self._screens[p] or self._left_at.get(p, since) > since]
