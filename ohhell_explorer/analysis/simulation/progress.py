"""A progress bar for long runs, in a terminal or a notebook."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ohhell_explorer.i18n import tr

QUIET_SECONDS = 3
_FIELDS = {"bar": "{percentage:3.0f}%|{bar:20}|", "gone": "{elapsed}", "left": "{remaining}"}

Tick = Callable[[int], object]


@contextmanager
def progress(total: int) -> Iterator[Tick]:
    """Gives a function to call with each amount done. A short run shows nothing."""
    # Text on stderr, which Voilà drops. tqdm's widget would be left in every saved notebook.
    from tqdm import tqdm

    look = tr("Playing: {bar} {gone} gone, about {left} to go", **_FIELDS)
    with tqdm(total=total, delay=QUIET_SECONDS, leave=False, bar_format=look, miniters=1) as bar:
        yield bar.update
