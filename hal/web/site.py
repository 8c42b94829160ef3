"""Answers plain HTTP: the page's files, or a refusal."""

from http import HTTPStatus
from pathlib import Path

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from hal.web.door import Door

_FOLDER = Path(__file__).with_name("page")
# Not `mimetypes`: Windows' registry may call a script plain text, which browsers then refuse.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_FILES = {path.name: path for path in _FOLDER.iterdir() if path.suffix in _TYPES}


def answer(door: Door, request: Request) -> Response | None:
    """The response to a request, or None if it may go on to open the socket."""
    host = ",".join(request.headers.get_all("Host"))  # a repeated header then matches nothing
    origin = ",".join(request.headers.get_all("Origin")) or None
    if not door.admits(host, origin, request.path):
        return _refusal(HTTPStatus.FORBIDDEN)
    name = request.path.removeprefix(door.prefix).partition("?")[0] or "index.html"
    if name == "socket":
        return None
    if name not in _FILES:
        return _refusal(HTTPStatus.NOT_FOUND)
    file = _FILES[name]
    # Safari before 15.4 does not count the page's own socket as 'self'.
    sources = f"script-src 'self'; style-src 'self'; img-src 'self'; connect-src ws://{host}; "
    return _response(HTTPStatus.OK, _TYPES[file.suffix], file.read_bytes(), sources)


def _refusal(status: HTTPStatus) -> Response:
    return _response(status, "text/plain", f"{status.value} {status.phrase}\n".encode())


def _response(status: HTTPStatus, kind: str, body: bytes, sources: str = "") -> Response:
    headers = {
        "Content-Type": f"{kind}; charset=utf-8",
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "no-store",
        "Content-Security-Policy": (
            f"default-src 'none'; {sources}"
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        ),
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",  # the address may hold the secret
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status.value, status.phrase, Headers(headers), body)
