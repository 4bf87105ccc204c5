"""Pictures that need nothing else: SVG with no script, style sheet or font of its own."""

from .felt import poster
from .table import table_picture

__all__ = ["poster", "table_picture"]
