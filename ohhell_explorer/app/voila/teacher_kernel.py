"""Run in the kernel of a teacher's notebook, before its first cell."""

import logging
import sys
from typing import Any

_NOTICE = (
    '<p class="failed" role="alert">This part of the page did not work. '
    "The cause is shown in the terminal where the app was started.</p>"
)


def keep_errors_private(shell: Any, notebook: str) -> None:
    """Tracebacks and warnings quote the source, and an `Output` widget would pass them on."""

    def report(_kind: type, _error: BaseException, traceback: list[str]) -> None:
        print(f"An error in {notebook}:", *traceback, sep="\n", file=sys.__stderr__, flush=True)
        shell.display_pub.publish({"text/html": _NOTICE})

    shell.run_line_magic("colors", "nocolor")
    shell._showtraceback = report  # which IPython leaves to be overridden
    sys.stderr = sys.__stderr__
    logging.getLogger("Comm").setLevel(logging.ERROR)  # it warns of every page that opens
