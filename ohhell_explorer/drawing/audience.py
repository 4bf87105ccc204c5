"""Who will see what a notebook's cell draws."""

import os

from IPython.core.getipython import get_ipython


def in_voila() -> bool:
    return os.environ.get("SERVER_SOFTWARE", "").startswith("voila/")


def is_for_a_file() -> bool:
    """A program that runs notebooks, as nbconvert does, says that nobody can type an answer."""
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent().get("content", {}) if kernel else {}
    return request.get("allow_stdin") is False and not in_voila()
