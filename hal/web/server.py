"""Runs the web server on a thread of its own, so that the game loop never meets asyncio."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import WebSocketException

from hal.web.door import Door
from hal.web.site import answer

Visit = Callable[[ServerConnection], Awaitable[None]]

_GOODBYE_SECONDS = 0.5  # a phone that has gone to sleep never answers


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Browsers open spare connections and drop them: that deserves no traceback."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, WebSocketException | OSError | EOFError)


_log = logging.getLogger(__name__)
_log.setLevel(logging.WARNING)
_log.addFilter(_is_our_fault)


@contextmanager
def running(door: Door, visit: Visit, largest_message: int) -> Iterator[None]:
    """Serve the page, and call `visit` with each socket that one opens."""
    stop: Future[None] = Future()
    thread = threading.Thread(
        target=lambda: asyncio.run(_serve(door, visit, largest_message, stop)), name="web"
    )
    thread.start()
    try:
        yield
    finally:
        stop.set_result(None)
        thread.join()


async def _serve(door: Door, visit: Visit, largest_message: int, stop: Future[None]) -> None:
    server = await serve(
        visit,
        sock=door.listener,
        process_request=lambda _, request: answer(door, request),
        max_size=largest_message,
        compression=None,
        close_timeout=_GOODBYE_SECONDS,
        server_header=None,
        logger=_log,
    )
    await asyncio.wrap_future(stop)
    server.close()
    with suppress(TimeoutError):
        await asyncio.wait_for(server.wait_closed(), 2 * _GOODBYE_SECONDS)
