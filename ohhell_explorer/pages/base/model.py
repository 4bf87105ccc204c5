"""The base of every page's model."""

import dataclasses
from typing import Any, Self

from ohhell_explorer.engine.records.codec import read_fields, write_fields
from ohhell_explorer.engine.records.envelope import Record


@dataclasses.dataclass(frozen=True)
class Model:
    """It never changes: an action makes a new one."""

    def replace(self, **changes: Any) -> Self:
        return dataclasses.replace(self, **changes)

    def to_record(self) -> Record:
        """What a reload needs. Once released, its shape changes only with a migration."""
        return write_fields(self)

    def from_record(self, saved: Record) -> Self:
        """This model with what `to_record` gave put back. `saved` may be damaged."""
        return self.replace(**read_fields(type(self), saved))
