"""Where the simulator listens, and whom it lets in."""

import re
import secrets
import socket
from typing import NamedTuple, Self

_LOOPBACK = "127.0.0.1"
_LOOPBACK_NAMES = (_LOOPBACK, "localhost", "[::1]")
_EVERY_INTERFACE = ("0.0.0.0", "::")
_OFF_THIS_NETWORK = ("192.0.2.1", 9)  # reserved for documentation: it belongs to nobody


class Door(NamedTuple):
    listener: socket.socket
    host: str  # as it is written in a link
    prefix: str  # how every path starts; on a shared door, it is the secret

    @classmethod
    def private(cls, port: int) -> Self:
        """For this computer alone."""
        return cls(socket.create_server((_LOOPBACK, port)), _LOOPBACK, "/")

    @classmethod
    def shared(cls, address: str, port: int) -> Self:
        """For whoever can reach the address and holds the link."""
        host = lan_address() if address in _EVERY_INTERFACE else address.lower()
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return cls(
            socket.create_server((address, port), family=family, dualstack_ipv6=address == "::"),
            f"[{host}]" if ":" in host else host,
            f"/{secrets.token_hex(12)}/",
        )

    @property
    def link(self) -> str:
        return f"http://{self.host}:{self.listener.getsockname()[1]}{self.prefix}"

    def admits(self, host: str, origin: str | None, path: str) -> bool:
        """Whether a request with these headers comes from our own page, or from no page at all."""
        # Any site may point its own name at this address, or open a socket from its own page.
        name = re.sub(r":[0-9]+\Z", "", host.lower())
        start = path[: len(self.prefix)]
        return (
            name in (self.host, *_LOOPBACK_NAMES)
            and origin in (None, f"http://{host}")
            and start.isascii()
            and secrets.compare_digest(start, self.prefix)
        )


def lan_address() -> str:
    """This computer's address on its network. Raises OSError if it is on none."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_OFF_THIS_NETWORK)  # over UDP this only picks a route: nothing is sent
        return str(probe.getsockname()[0])
