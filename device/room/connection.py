"""The box's connection to the service that serves the pages. The game never waits for it."""

import json
import logging
import re
import socket
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from select import select
from typing import Any

from content.words import languages, words_in
from device.room.handler import Answer, News, PageHandler
from device.room.links import invitation
from device.room.pages import PAGES
from device.room.state import Dial, Links
from device.runtime.loop import Status

log = logging.getLogger(__name__)

SILENCE_SECONDS = 5.0  # the service says something every second
STARTING_SECONDS = 15.0  # for systemd to start it; then the panel says that it is not answering
RETRY_SECONDS = 2.0
# JSON may spell one byte of a request with six.
_LONGEST_LINE = 6 * max(page.largest_request for page in PAGES.values()) + 1024
_ADDRESS = re.compile(r"[\w.:\[\]-]{1,64}", re.ASCII)
_TROUBLES = ("network", "port")

_Present = tuple[str, dict[str, object], Links]  # the language, what each page watches, the links


class ServiceConnection:
    """One thread listens, and answers the pages' requests. Another sends the newest news."""

    def __init__(
        self,
        dial: Dial,
        keys: Mapping[str, str],
        handlers: Mapping[str, PageHandler[Any]],
        report_links: Callable[[], None],
    ) -> None:
        """`keys` and `handlers` go by the name of the page."""
        self._dial, self._keys, self._handlers = dial, keys, handlers
        self._report_links = report_links
        self._changed = threading.Condition()
        self._sending = threading.Lock()
        self._answering_aside = threading.Lock()
        self._language = ""  # empty until the first status
        self._watched: dict[str, object] = {}
        self.links: Links | str = "starting"
        self._service: socket.socket | None = None
        self._closed = threading.Event()

    def show(self, status: Status) -> None:
        watched = {name: handler.watch(status) for name, handler in self._handlers.items()}
        if (status.language, watched) != (self._language, self._watched):
            with self._changed:
                self._language, self._watched = status.language, watched
                self._changed.notify_all()

    def run(self) -> None:
        """Until it is closed, whatever becomes of the service."""
        while not self._closed.is_set():
            try:
                with self._dial() as service:
                    self._converse(service)
            except Exception as error:  # any other thread's crash would end the game
                self._note_no_service(repr(error))
            self._closed.wait(RETRY_SECONDS)

    def close(self) -> None:
        self._closed.set()
        self._hang_up()

    def _converse(self, service: socket.socket) -> None:
        service.settimeout(None)
        self._service = service
        sender = threading.Thread(target=self._send_news, args=[service], name="room", daemon=True)
        sender.start()
        try:
            self._await_first_word(service)
            service.settimeout(SILENCE_SECONDS)
            with service.makefile("rb") as lines:
                while not self._closed.is_set():
                    line = lines.readline(_LONGEST_LINE)
                    if not line.endswith(b"\n"):
                        raise ConnectionError("the service hung up")
                    self._hear(service, json.loads(line))
                    if self.links == "port":
                        return
        finally:
            self._hang_up()
            sender.join()

    def _await_first_word(self, service: socket.socket) -> None:
        """Waits as long as it takes. Calling again would queue dead calls ahead of the live one."""
        while not self._closed.is_set() and not any(select([service], [], [], STARTING_SECONDS)):
            self._note_no_service("the service has not answered yet")

    def _hear(self, service: socket.socket, message: dict[str, Any]) -> None:
        match message:
            case {"address": str(address)} if _ADDRESS.fullmatch(address):
                self._note({name: invitation(address, key) for name, key in self._keys.items()})
            case {"trouble": trouble} if trouble in _TROUBLES:
                self._note(trouble)
            case {
                "ticket": ticket,
                "page": str(name),
                "request": dict(request),
                "language": language,
            } if language in languages():
                answer = partial(self._handlers[name].answer, request, words_in(language))
                if self._handlers[name].takes_its_time:
                    arguments = service, ticket, answer
                    threading.Thread(target=self._answer_aside, args=arguments, daemon=True).start()
                else:
                    self._send(service, {"ticket": ticket, "answer": answer()})
            case _:
                raise ValueError("the service made no sense")

    def _answer_aside(
        self, service: socket.socket, ticket: object, answer: Callable[[], Answer]
    ) -> None:
        """One at a time. A request that is still waiting when its link ends is dropped."""
        with self._answering_aside, suppress(OSError):
            if self._service is service:
                self._send(service, {"ticket": ticket, "answer": answer()})

    def _note_no_service(self, reason: str) -> None:
        if self.links != "service" and not self._closed.is_set():
            log.warning("room: %s", reason)
        self._note("service")

    def _note(self, links: Links | str) -> None:
        if links != self.links:
            with self._changed:
                self.links = links
                self._changed.notify_all()
            self._report_links()

    def _send_news(self, service: socket.socket) -> None:
        told: dict[str, News] = {name: {} for name in self._handlers}
        last_sent: _Present | None = None
        with suppress(OSError):  # the listening thread meets the same fault, and reports it
            while True:
                with self._changed:
                    while self._service is service and self._present() in (None, last_sent):
                        self._changed.wait()
                    present = self._present()
                    if self._service is not service or not present:
                        return
                language, watched, links = present
                message: dict[str, object] = {"news": self._fresh_news(watched, links, told)}
                if not last_sent:
                    message["keys"] = self._keys
                if not last_sent or language != last_sent[0]:
                    message["language"] = language
                self._send(service, message)
                last_sent = present

    def _present(self) -> _Present | None:
        links = {} if isinstance(self.links, str) else self.links
        return (self._language, self._watched, links) if self._language else None

    def _fresh_news(
        self, watched: dict[str, object], links: Links, told: dict[str, News]
    ) -> dict[str, News]:
        """For each page, the topics that differ from `told`, which is brought up to date."""
        fresh: dict[str, News] = {}
        for name, handler in self._handlers.items():
            for topic, value in handler.news(watched[name], links).items():
                if topic not in told[name] or told[name][topic] != value:
                    told[name][topic] = fresh.setdefault(name, {})[topic] = value
        return fresh

    def _send(self, service: socket.socket, message: dict[str, object]) -> None:
        with self._sending:
            service.sendall(json.dumps(message).encode() + b"\n")

    def _hang_up(self) -> None:
        with self._changed:
            service, self._service = self._service, None
            self._changed.notify_all()
        if service:
            with suppress(OSError):
                service.shutdown(socket.SHUT_RDWR)
