"""The people who share a browser. Each is known by the name on their homework."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from secrets import randbits

from ohhell_explorer.engine.errors import OhHellError, one_of
from ohhell_explorer.engine.records.envelope import part, read_json
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.page import M, Page, PagePart, action
from ohhell_explorer.pages.base.saving import UNREADABLE, as_text
from ohhell_explorer.pages.base.storage_names import PERSON, UNCLAIMED, key_and_person, stored_name
from ohhell_explorer.pages.homework.hand_in import checked_name, folded
from ohhell_explorer.pages.homework.packing import group_of

from .model import HomeworkModel

HOMEWORK_KEY = "my-homework"


def new_homework(name: str = "") -> HomeworkModel:
    return HomeworkModel(group_of(randbits(20)), name)


def homework_field(texts: Mapping[str, str], person: str, field: str) -> str:
    """Read from the record, since opening homework solves its puzzles."""
    with suppress(*UNREADABLE):
        return part(read_json(texts[stored_name(HOMEWORK_KEY, person)]), field, str)
    return ""


@dataclass(frozen=True)
class People:
    names: Mapping[str, str]  # by id; empty for someone who has given none
    current: str = ""

    @staticmethod
    def of(texts: Mapping[str, str], current: str = "") -> "People":
        ids = {key_and_person(name)[1] for name in texts if not name.startswith(UNCLAIMED)}
        names = {id_: homework_field(texts, id_, "name") for id_ in sorted({"", current, *ids})}
        return People(names, current)

    @property
    def name(self) -> str:
        return self.names[self.current]

    @property
    def others(self) -> dict[str, str]:
        return {id_: name for id_, name in self.names.items() if id_ != self.current}

    def called(self, name: str) -> str | None:
        same = (id_ for id_, other in self.names.items() if other and folded(other) == folded(name))
        return next(same, None)

    def free_name(self, typed: object) -> str:
        name = checked_name(typed)
        if self.called(name) is not None:
            raise OhHellError(
                tr(
                    "Someone called {name} already has work here. If that is not you, "
                    "add the first letter of your surname.",
                    name=name,
                )
            )
        return name


class PersonChoice(PagePart[M]):
    def __init__(self, page: Page[M], changed: Callable[[], M]) -> None:
        """`changed` gives the model for whoever has just been chosen."""
        super().__init__(page)
        self._changed = changed

    @property
    def people(self) -> People:
        return People.of(self.page.saving.texts, self.page.saving.person)

    @action
    def choose_person(self, id_: str) -> M:
        self.page.saving.write(
            {PERSON: as_text(PERSON, {"id": one_of(id_, "person", self.people.names)})}
        )
        return self._changed()

    @action
    def add_person(self, fields: dict[str, str]) -> M:
        model = new_homework(self.people.free_name(fields.get("name")))
        name = stored_name(HOMEWORK_KEY, model.browser)
        self.page.saving.write({name: as_text(HOMEWORK_KEY, model.to_record())})
        return self.choose_person(model.browser)
