"""The classes that are kept, and the teacher's devices that may open them."""

from ohhell_explorer.drawing.controls import (
    button,
    form,
    notice,
    panel,
    revealed,
    text_field,
    upload,
)
from ohhell_explorer.drawing.html import Html, do, el, join
from ohhell_explorer.drawing.marks import marks_csv
from ohhell_explorer.drawing.qr import qr_code
from ohhell_explorer.engine.errors import OhHellError, quoted
from ohhell_explorer.engine.records.envelope import part
from ohhell_explorer.i18n import lazy, ngettext, tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.pages.base.page import action
from ohhell_explorer.room import exports
from ohhell_explorer.room.devices import CODE_MINUTES
from ohhell_explorer.room.names import LONGEST_CLASS_NAME
from ohhell_explorer.room.pages.base import RoomPart
from ohhell_explorer.room.storage.store import ClassStore

from .notices import confirm_deletion

_ABOUT_LINKS = lazy(
    "Each class has its own link, which works while it is in the room. "
    "A class has the marks of the homework that you merged into it. The codes are in this browser."
)
_ABOUT_DEVICES = lazy(
    "Your own link works only on the computer that runs the room. "
    "To have these pages on your phone or tablet too, pair it from that computer."
)
_ABOUT_CLASSES = ("new_class", "resume_class", "export_class", "import_class", "delete_class")


class ClassList(RoomPart):
    def draw(self, frame: Frame) -> Html:
        return join(self._classes(frame), self._devices(frame))

    def _classes(self, frame: Frame) -> Html:
        now, classes = self.room.store, self.connection.classes.store.classes()
        name = text_field(tr("Name for a new class"), name="name", maxlength=LONGEST_CLASS_NAME)
        return panel(
            tr("Your classes"),
            el("div", (_class_row(each, each.id == now.id) for each in classes)),
            form(do("new_class"), tr("Start it"), name),
            el(
                ".row",
                upload(tr("Import a class"), do("import_class"), ".json", exports.LARGEST_EXPORT),
            ),
            el("p.muted", _ABOUT_LINKS),
            revealed(frame.said_at(*_ABOUT_CLASSES)),
        )

    def _devices(self, frame: Frame) -> Html:
        devices = self.connection.classes.devices
        rows = (
            el(
                ".row.saved-row",
                el(
                    "p",
                    el("b", tr("Device {number}", number=number)),
                    el("small", " ", tr("paired {time}", time=when)),
                ),
                button(
                    tr("Sign out"),
                    do("sign_out", id_),
                    "quiet",
                    aria_label=tr("Sign out device {number}", number=number),
                ),
                data_key=id_,
            )
            for number, (id_, when) in enumerate(devices.paired.items(), 1)
        )
        offer = el(".row", button(tr("Pair a device"), do("pair_device"), once=True))
        if devices.code:
            offer = _pairing_code(devices.address, devices.code)
        return panel(
            tr("Your devices"),
            el("p.muted", _ABOUT_DEVICES),
            el("div", rows),
            self.connection.on_own_computer and offer,
            frame.said_at("pair_device", "sign_out"),
        )

    @action
    def pair_device(self) -> None:
        if not self.connection.on_own_computer:
            raise OhHellError(tr("Only the computer that runs the room can pair a device."))
        self.connection.classes.devices.make_code()

    @action
    def sign_out(self, id_: str) -> None:
        self.connection.classes.devices.sign_out(str(id_))

    def _say_who_is_in(self) -> None:
        name = quoted(self.room.store.name)
        news = tr("{name} is in the room. The slides have its link.", name=name)
        self.page.say(notice(news, "good"))

    @action
    def new_class(self, fields: dict[str, str]) -> None:
        self.connection.classes.begin(part(fields, "name", str))
        self._say_who_is_in()

    @action
    def resume_class(self, id_: int) -> None:
        if id_ != self.room.store.id:
            self.connection.classes.resume(self.connection.classes.class_with(id_))
        self._say_who_is_in()

    @action
    def export_class(self, id_: int, as_csv: bool) -> None:
        room = self.connection.classes.room_of(self.connection.classes.class_with(id_))
        name = f"ohhell-class-{room.store.started}-{room.store.id}"
        if as_csv:
            self.page.files.download(f"{name}.csv", "text/csv", marks_csv(room.marks()))
        else:
            self.page.files.download(f"{name}.json", "application/json", exports.export_class(room))

    @action
    def import_class(self, _name: str, content: bytes = b"") -> None:
        class_store = exports.import_class(self.connection.classes.store, content)
        news = tr(
            "{name} is imported. Press “Bring it in” to teach it.", name=quoted(class_store.name)
        )
        self.page.say(notice(news, "good"))

    @action
    def delete_class(self, id_: int, sure: bool) -> None:
        class_store = self.connection.classes.class_with(id_)
        name = quoted(class_store.name)
        if sure:
            self.connection.classes.delete(class_store)
            self.page.say(notice(tr("{name} is deleted.", name=name)))
        else:
            loss = tr("The names, answers and games of {name} would be gone.", name=name)
            delete = do("delete_class", id_, True)
            self.page.say(confirm_deletion(loss, tr("Delete it for good"), delete))


def _pairing_code(address: str, code: str) -> Html:
    how = tr("Scan this on your device, or open {link} and type this code:", link=el("b", address))
    warning = ngettext(
        "It works once, within {count} minute. Let no pupil see it.",
        "It works once, within {count} minutes. Let no pupil see it.",
        CODE_MINUTES,
    )
    return el(
        ".stack.pairing",
        el("div", qr_code(f"{address}?code={code}"), style="width: 11em"),
        el("p", how),
        el("p", el("code", code, style="font-size: 1.6em")),
        el("p.muted", warning),
        data_reveal=code,
    )


def _class_row(class_store: ClassStore, is_in: bool) -> Html:
    about = el(
        "p",
        el("b", el("bdi", class_store.name)),
        el("small", " ", tr("since {date}", date=class_store.started)),
        is_in and el("span.tag", tr("in the room")),
    )
    damage = ngettext(
        "{count} damaged entry of this class could not be read. It is set aside in {path}.",
        "{count} damaged entries of this class could not be read. They are set aside in {path}.",
        class_store.damaged,
        path=class_store.db.path,
    )
    choices = [
        (tr("Marks as CSV"), do("export_class", class_store.id, True)),
        (tr("Everything as JSON"), do("export_class", class_store.id, False)),
    ]
    if not is_in:
        choices.append((tr("Bring it in"), do("resume_class", class_store.id)))
        choices.append((tr("Delete…"), do("delete_class", class_store.id, False)))
    buttons = (
        button(
            label,
            act,
            "quiet",
            aria_label=tr("{label}: {name}", label=label, name=class_store.name),
        )
        for label, act in choices
    )
    return el(
        ".row.saved-row",
        about,
        buttons,
        class_store.damaged > 0 and notice(damage),
        data_key=class_store.id,
    )
