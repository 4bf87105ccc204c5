"""The server's event loop, which on Windows needs help."""

import asyncio
import select
import selectors
import sys

# The most sockets that Python's select() takes on Windows. Tornado and ZeroMQ have nothing
# else there: on the proactor loop they call it too, from a thread.
MOST_SOCKETS = 512
# Seconds. Ctrl-C does not interrupt select() on Windows, and is heard only once it returns.
LONGEST_WAIT = 0.25
# Only one batch can be waited on, so this is how long the others may go unheard.
BATCH_WAIT = 0.005

_Ready = list[tuple[selectors.SelectorKey, int]]


def new_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(BatchSelector() if sys.platform == "win32" else None)


class BatchSelector(selectors.SelectSelector):
    """Watches any number of sockets, and never waits long. The loop simply asks again."""

    def select(self, timeout: float | None = None) -> _Ready:
        keys = list(self.get_map().values())
        first, *others = (keys[n : n + MOST_SOCKETS] for n in range(0, len(keys), MOST_SOCKETS))
        ready = [found for batch in others for found in _ready_in(batch, 0)]
        longest = 0 if ready else BATCH_WAIT if others else LONGEST_WAIT
        return _ready_in(first, longest if timeout is None else min(timeout, longest)) + ready


def _ready_in(keys: list[selectors.SelectorKey], seconds: float) -> _Ready:
    readers = [key.fd for key in keys if key.events & selectors.EVENT_READ]
    writers = [key.fd for key in keys if key.events & selectors.EVENT_WRITE]
    # Windows reports a connection that failed in the third list.
    readable, writable, failed = map(set, select.select(readers, writers, writers, seconds))
    writable |= failed
    return [
        (key, events)
        for key in keys
        if (
            events := selectors.EVENT_READ * (key.fd in readable)
            | selectors.EVENT_WRITE * (key.fd in writable)
        )
    ]
