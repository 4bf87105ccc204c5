"""What a page and a browser say to each other. scripts/client.js is at the other end."""

from collections.abc import Callable, Mapping, Sequence
from types import NoneType
from typing import Any, Literal, NotRequired, TypedDict, cast

Texts = Mapping[str, str | None]  # of the browser's storage, by name. None is for one that is gone
# Counts a page's screens. A page inside another has its name put before its count.
Turn = int | list[Any]


class Report(TypedDict):
    """From a browser. The bytes of any files come beside it."""

    action: list[Any]  # its name, or None for no action, and then its arguments
    id: NotRequired[int | None]  # for `Done`
    turn: NotRequired[Turn | None]  # of the screen on which it was made
    once: NotRequired[bool | None]  # drop it if that screen is out of date
    timed: NotRequired[bool | None]  # a timer made it, not a person
    stored: NotRequired[Texts]  # what other tabs have stored since the last report
    has_room: NotRequired[bool]  # whether the browser's storage takes what is written


class PageScreen(TypedDict):
    html: str
    turn: Turn
    saved: bool  # a reload would lose nothing


class Done(TypedDict):
    """The last answer to every report."""

    kind: Literal["done"]
    id: int | None
    accepted: bool
    store: NotRequired[Texts]


class Download(TypedDict):
    """The file's bytes go beside it."""

    kind: Literal["download"]
    name: str
    type: str


class PrintJob(TypedDict):
    kind: Literal["print"]
    html: str


class PlotlyScript(TypedDict):
    """The script goes beside it, compressed."""

    kind: Literal["plotly"]


class StoreRequest(TypedDict):
    """For a change that no report asked for."""

    kind: Literal["store"]
    store: Texts


PageAnswer = Done | Download | PrintJob | PlotlyScript
Reply = Callable[[PageAnswer, Sequence[bytes]], None]

_TYPES: dict[str, tuple[type, ...]] = {
    "action": (list,),
    "id": (int, NoneType),
    "turn": (int, list, NoneType),
    "once": (bool, NoneType),
    "timed": (bool, NoneType),
    "stored": (dict,),
    "has_room": (bool,),
}


class MalformedReportError(ValueError):
    """What a host was sent is no `Report`."""


def read_report(message: object) -> Report:
    """Check what a host has been sent, and leave out the host's own keys.

    An action checks its arguments itself.
    """
    if not isinstance(message, dict):
        raise MalformedReportError("A report is a JSON object")
    report = {key: message[key] for key in _TYPES if key in message}
    for key, value in report.items():
        if not isinstance(value, _TYPES[key]):
            raise MalformedReportError(f"A report's {key!r} cannot be a {type(value).__name__}")
    if not report.get("action") or not isinstance(report["action"][0], str | None):
        raise MalformedReportError("A report's action starts with a name, or with null")
    if not all(isinstance(text, str | None) for text in report.get("stored", {}).values()):
        raise MalformedReportError("What is stored is text")
    return cast(Report, report)
