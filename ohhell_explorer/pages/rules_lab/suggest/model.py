"""What the table has asked for, and the last answer."""

from dataclasses import dataclass, field

from ohhell_explorer.analysis.simulation.suggestions.report import SuggestionReport
from ohhell_explorer.analysis.simulation.suggestions.request import SuggestionRequest


@dataclass(frozen=True)
class SuggestModel:
    request: SuggestionRequest = field(default_factory=SuggestionRequest)
    is_set: bool = False  # until it is, the table is the one on the other half of the page
    last: SuggestionReport | None = None  # stored, so that a reload plays no games

    @property
    def report(self) -> SuggestionReport | None:
        """Only ever beside the request that it answers."""
        return self.last if self.last and self.last.request == self.request else None
