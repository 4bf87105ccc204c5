"""A comparison of whole games, and what is being looked at."""

from dataclasses import dataclass, field

from ohhell_explorer.engine.records.codec import NOT_STORED
from ohhell_explorer.pages.base.model import Model

from .setup import RuleSetup
from .suggest.model import SuggestModel


@dataclass(frozen=True)
class RulesLabModel(Model):
    setup: RuleSetup = field(metadata={"key": "comparison"})
    suggesting: bool = False  # which half of the page is open
    suggest: SuggestModel = field(default_factory=SuggestModel)
    editing: int | None = field(default=None, metadata=NOT_STORED)
    asked: int = field(default=0, metadata=NOT_STORED)  # each brings the answer into view
