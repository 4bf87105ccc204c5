"""Learn, teach and question Oh Hell and Whist 22.

Only the names in `__all__`, here and in `widgets` and `plots`, are public.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .engine.errors import IllegalMove, OhHellError
from .engine.game import Game
from .engine.hand import Hand
from .engine.position import View
from .engine.records.sharing import dumps, loads
from .engine.rules import Rules
from .engine.scoring import Scoring

if TYPE_CHECKING:
    from .analysis.coach.advice import advise
    from .analysis.coach.review import review
    from .analysis.exact.solver import solve
    from .analysis.simulation.comparison import RuleComparison, compare, compare_rules
    from .analysis.simulation.simulate import simulate
    from .analysis.simulation.suggestions.result import Suggestions, suggest_rules
    from .analysis.simulation.tournament import tournament
    from .sheets.reading import read_sheet
    from .sheets.season import Season, read_season
    from .sheets.sheet import Sheet
    from .teaching.exercises.puzzle import Puzzle
    from .teaching.exercises.sharing import share

__all__ = [
    "Game",
    "Hand",
    "IllegalMove",
    "OhHellError",
    "Puzzle",
    "RuleComparison",
    "Rules",
    "Scoring",
    "Season",
    "Sheet",
    "Suggestions",
    "View",
    "advise",
    "compare",
    "compare_rules",
    "dumps",
    "loads",
    "read_season",
    "read_sheet",
    "review",
    "share",
    "simulate",
    "solve",
    "suggest_rules",
    "tournament",
]

# Imported on first use, so that a page which needs no NumPy or pandas never pays for them.
_LATE = {
    "Puzzle": ".teaching.exercises.puzzle",
    "RuleComparison": ".analysis.simulation.comparison",
    "Season": ".sheets.season",
    "Sheet": ".sheets.sheet",
    "Suggestions": ".analysis.simulation.suggestions.result",
    "advise": ".analysis.coach.advice",
    "compare": ".analysis.simulation.comparison",
    "compare_rules": ".analysis.simulation.comparison",
    "review": ".analysis.coach.review",
    "tournament": ".analysis.simulation.tournament",
    "share": ".teaching.exercises.sharing",
    "simulate": ".analysis.simulation.simulate",
    "solve": ".analysis.exact.solver",
    "suggest_rules": ".analysis.simulation.suggestions.result",
    "read_season": ".sheets.season",
    "read_sheet": ".sheets.reading",
}


def __getattr__(name: str) -> Any:
    if name not in _LATE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LATE[name], __name__), name)


def __dir__() -> list[str]:
    return __all__
