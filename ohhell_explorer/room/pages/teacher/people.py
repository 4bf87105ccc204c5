"""The teacher's list of who is in the class, and of who is asking to come back."""

from collections import Counter

from ohhell_explorer.drawing.controls import (
    button,
    fold,
    form,
    panel,
    revealed,
    row,
    switch,
    text_field,
)
from ohhell_explorer.drawing.html import Content, Html, do, el
from ohhell_explorer.i18n import tr
from ohhell_explorer.pages.base.frame import Frame
from ohhell_explorer.room.names import LONGEST_NICKNAME
from ohhell_explorer.room.room import Room
from ohhell_explorer.room.roster import device_number


def name_chips(room: Room) -> Html:
    names = (room.roster.names[pupil] for pupil in room.roster.here)
    return el("ul.name-chips", (el("li", el("bdi", name)) for name in names))


def people_panel(room: Room, frame: Frame) -> Html:
    roster, is_open = room.roster, room.settings.joining_open

    def person(pupil: str, name: str) -> Html:
        box = text_field(tr("Nickname"), name, name="nickname", maxlength=LONGEST_NICKNAME)
        remove = button(tr("Remove {name}", name=name), do("remove", pupil), "quiet", once=True)
        summary = el(
            "summary", el("bdi", name), roster.is_away(pupil) and el("small", " ", tr("away"))
        )
        body = el(".fold-body", form(do("rename", pupil), tr("Rename"), box), row(remove))
        return el("details.fold", summary, body, data_key=pupil)

    def removed(pupil: str, name: str) -> Html:
        back = button(
            tr("Bring back"), do("restore", pupil), aria_label=tr("Bring back {name}", name=name)
        )
        delete = button(
            tr("Delete…"),
            do("delete", pupil, False),
            "quiet",
            aria_label=tr("Delete {name}", name=name),
        )
        return el(".row.person", el("bdi", name), back, delete, data_key=pupil)

    gone = [removed(pupil, name) for pupil, name in roster.removed.items()]
    return panel(
        tr("{count} joined", count=len(roster.names))
        if roster.names
        else tr("Nobody has joined yet"),
        switch(tr("The door is open to newcomers"), is_open, do("allow_joining", not is_open)),
        revealed(frame.said_at("rename", "remove", "restore")),
        el(".people", (person(pupil, name) for pupil, name in roster.names.items())),
        bool(gone) and fold(tr("Removed"), gone, key="removed"),
        revealed(frame.said_at("delete")),
    )


def _numbered(name: str, browser: str) -> str:
    return tr("{name}, number {number}", name=name, number=str(device_number(browser)))


def claims_panel(room: Room, frame: Frame) -> Content:
    """Each button names the claims that it was drawn for, so none is let in unseen."""
    roster, claims = room.roster, room.roster.claims
    if not claims:
        return None
    asked_for = Counter(claims.values())

    def doubt(pupil: str) -> str | None:
        if not roster.is_away(pupil):
            return tr("In doubt: already connected on another device.")
        return (
            tr("In doubt: more than one device is asking. Check its number.")
            if asked_for[pupil] > 1
            else None
        )

    def claim(browser: str, pupil: str) -> Html:
        name, why = roster.names[pupil], doubt(pupil)
        who = _numbered(name, browser) if asked_for[pupil] > 1 else name
        return el(
            ".row.person",
            el("span", _numbered(el("b", el("bdi", name)), browser), why and el("small", why)),
            button(
                tr("Let in"),
                do("let_in", {browser: pupil}),
                aria_label=tr("Let in {name}", name=who),
            ),
            button(
                tr("No"),
                do("turn_away", browser),
                "quiet",
                aria_label=tr("Turn away {name}", name=who),
            ),
            data_key=browser,
        )

    plain = {browser: pupil for browser, pupil in claims.items() if not doubt(pupil)}
    if plain == claims:
        label = tr("Let in all {count}", count=len(plain))
    else:
        label = tr("Let in the {count} not in doubt", count=len(plain))
    return panel(
        tr("They say that they were here before"),
        len(plain) > 1 and row(button(label, do("let_in", plain), "primary")),
        frame.said_at("let_in", "turn_away"),
        el(".claims", (claim(browser, pupil) for browser, pupil in claims.items())),
    )
