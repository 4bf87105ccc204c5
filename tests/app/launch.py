import sys

from tests.browser.harness import running

LESSON = "voila/render/tutorial/05-hand-five.ipynb"
# Python announces every connection and name look-up, so the server can tell on itself.
_WATCHED = """
import sys
def watch(event, details):
    named = event.startswith(("socket.get", "socket.connect", "socket.sendto"))
    if named and event != "socket.gethostname" and "127.0.0." not in repr(details):
        print("Reached for", event, details)
sys.addaudithook(watch)
from ohhell_explorer.app import cli
from ohhell_explorer.app.voila import kernels
{changes}
sys.exit(cli.main())
"""


def ohhell(*arguments, changes="", **options):
    """The real command, on any free port, after running `changes` in its process."""
    script = _WATCHED.format(changes=changes)
    return running(
        sys.executable, "-c", script, "--no-browser", "--port", "0", *arguments, **options
    )
