"""What one row of the table of options can say."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, ParamSpec

from ohhell_explorer.i18n import listed, tr

from .errors import OhHellError, one_of, quoted, whole_number

if TYPE_CHECKING:
    from .options import Options

P = ParamSpec("P")


class Requirement(NamedTuple):
    """What an option depends on. `why`, if given, refuses rules that use the option without it."""

    met: Callable[[Options], bool]
    why: str = ""


@dataclass(frozen=True)
class RuleOption:
    """With neither `choices` nor `numbers`, it is on or off. Its texts are `lazy` messages."""

    default: Any
    label: str
    part: str
    _: KW_ONLY
    since: int = 1  # the format version that added it; older records get the default
    choices: Mapping[str, str] = field(default_factory=dict)  # each value, and its label
    numbers: tuple[int, int] | None = None  # the lowest and the highest
    read: Callable[[Any], Any] | None = None  # checks a value that those two cannot describe
    needs: Requirement | None = None
    unused: Any = None  # its value while the need is not met, if that is not the default
    clash: Callable[[Options], str | Literal[False]] = lambda rules: False
    brings: Callable[[Options], dict[str, Any]] = lambda rules: {}  # what a change sets as well
    # The rest is for the form alone.
    shown: Callable[[Options], bool] = lambda rules: True
    bounds: Callable[[Options], tuple[int, int]] | None = None
    switch: tuple[str, int] | None = None  # for a number that may be None: a label, and a start
    first: bool = False  # at the top of its part

    @property
    def idle(self) -> Any:
        return self.default if self.unused is None else self.unused

    def checked(self, name: str, value: Any) -> Any:
        """The value in its stored form."""
        if self.read:
            return self.read(value)
        if value is None and self.switch:
            return None
        if self.numbers and not (self.choices and isinstance(value, str)):
            return whole_number(value, name, *self.numbers)
        if self.numbers and value not in self.choices:
            raise OhHellError(
                tr(
                    "{label}: must be a number, or else {choices}, not {value}.",
                    label=name,
                    choices=listed(map(quoted, self.choices), "or"),
                    value=quoted(value),
                )
            )
        if self.choices:
            return one_of(value, name, self.choices)
        if not isinstance(value, bool):
            raise OhHellError(
                tr("{label}: must be True or False, not {value}.", label=name, value=quoted(value))
            )
        return value

    def barred(self, rules: Options) -> str:
        """Why these rules cannot use the option, if they cannot."""
        return str(self.needs.why) if self.needs and not self.needs.met(rules) else ""


def _as_field(describe: Callable[P, RuleOption]) -> Callable[P, Any]:
    def declare(*args: P.args, **kwargs: P.kwargs) -> Any:
        row = describe(*args, **kwargs)
        return field(default=row.default, metadata={"option": row})

    return declare


option = _as_field(RuleOption)
