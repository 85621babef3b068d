"""A plain static host for the site, on this machine only. It sends no special headers."""

import mimetypes
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from roundhouse.tools.site.sources import Files

HOST = "127.0.0.1"
# The system's own list may lack these, and a browser refuses a module or WebAssembly of another type.
_TYPES = {
    "js": "text/javascript",
    "mjs": "text/javascript",
    "wasm": "application/wasm",
    "css": "text/css",
    "svg": "image/svg+xml",
    "webmanifest": "application/manifest+json",
}


class Server(ThreadingHTTPServer):
    """Serves `files`, which may be swapped while it runs, under the path `prefix`."""

    request_queue_size = 64

    def __init__(
        self, files: Files, port: int = 0, prefix: str = "/", headers: Mapping[str, str] = {}
    ) -> None:
        super().__init__((HOST, port), _Handler)
        self.files, self.prefix, self.headers = files, prefix, headers

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.server_port}{self.prefix}"


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        name = path.removeprefix(self.server.prefix) or "index.html"
        content = self.server.files.get(name) if path.startswith(self.server.prefix) else None
        try:
            if content is None:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            kind = _TYPES.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0] or "text/plain"
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", kind + "; charset=utf-8" * kind.startswith("text/"))
            self.send_header("Content-Length", str(len(content)))
            for header in self.server.headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(content)
        except ConnectionError:
            pass  # the tab was closed

    def log_message(self, *_: object) -> None:
        """A line for every file would bury the address."""
