"""A box whose hardware is any number of browser pages.

A page is sent JSON objects of news by topic. It sends back a button's name as text, or a file
as bytes: its name in UTF-8, a zero byte, then its content. Anything else is ignored.
"""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from functools import partial
from pathlib import PureWindowsPath
from typing import NamedTuple

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from hal.ports import Button, Clock, Hardware
from hal.web.audience import Audience, Mailbox
from hal.web.door import Door
from hal.web.parts import PageWords, WebButtons, WebBuzzer, WebPanel, WebRing
from hal.web.server import running

_ROOM_FOR_A_NAME = 4096


class Receipt(NamedTuple):
    """What became of a dropped file, in words for the page."""

    summary: str
    remarks: Sequence[str] = ()  # why it was refused, or each skipped row and its reason
    refused: bool = False


FileReader = Callable[[str, bytes, str], Receipt]  # given a name, content and language


class Simulator:
    def __init__(self, words: PageWords, clock: Clock) -> None:
        self._audience = audience = Audience()
        self._buttons = WebButtons(audience)
        self._panel = WebPanel(audience, words)
        self._one_file_at_a_time = asyncio.Lock()
        self.hardware = Hardware(
            self._buttons, self._panel, WebRing(audience), WebBuzzer(audience), clock
        )

    def serving(
        self, door: Door, read_file: FileReader, largest_file: int
    ) -> AbstractContextManager[None]:
        """Let pages in. `read_file` is called on a spare thread, so it may take its time."""
        # One byte too many is all that the reader needs to refuse a file in its own words.
        self._audience.show(bytesToSend=largest_file + 1)
        return running(door, partial(self._visit, read_file), largest_file + _ROOM_FOR_A_NAME)

    async def _visit(self, read_file: FileReader, page: ServerConnection) -> None:
        with self._audience.joined() as mailbox, suppress(ConnectionClosed):
            forwarding = asyncio.create_task(_forward(mailbox, page))
            try:
                async for message in page:
                    if isinstance(message, bytes):
                        await self._take_file(read_file, message, page)
                    elif message in tuple(Button):
                        self._buttons.press(Button(message))
            finally:
                forwarding.cancel()

    async def _take_file(self, read: FileReader, message: bytes, page: ServerConnection) -> None:
        path, separator, content = message.partition(b"\0")
        name = PureWindowsPath(path.decode(errors="replace")).name  # it knows both slashes
        if name and separator and (language := self._panel.language):
            async with self._one_file_at_a_time:
                receipt = await asyncio.to_thread(read, name, content, language)
            await page.send(json.dumps({"receipt": receipt._asdict()}))


async def _forward(mailbox: Mailbox, page: ServerConnection) -> None:
    with suppress(ConnectionClosed):
        while True:
            await page.send(json.dumps(await mailbox.take()))
