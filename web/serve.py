"""Serve the built site on this machine, with the headers of `netlify.toml`: `python web/serve.py [PORT]`."""

import sys
import tomllib
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

DIST = Path(__file__).parent.parent / "dist"
RULES = tomllib.loads((DIST.parent / "netlify.toml").read_text(encoding="utf-8"))["headers"]


class Handler(SimpleHTTPRequestHandler):
    """Serves files with the headers that the host would add."""

    def configured(self) -> dict[str, str]:
        path = self.path.partition("?")[0]
        return {
            name: value for rule in RULES if fnmatchcase(path, rule["for"]) for name, value in rule["values"].items()
        }

    def send_header(self, keyword: str, value: str) -> None:
        if keyword.title() not in self.configured():
            super().send_header(keyword, value)

    def end_headers(self) -> None:
        for name, value in self.configured().items():
            super().send_header(name, value)
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def server(
    folder: Path = DIST, port: int = 0, handler: type[SimpleHTTPRequestHandler] = Handler
) -> ThreadingHTTPServer:
    """Port 0 takes any free one."""
    return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(folder)))


def main(port: str = "8000") -> None:
    try:
        running = server(port=int(port))
    except OSError:
        running = server()
    print(f"Elbowroom is at http://127.0.0.1:{running.server_port}/ (Ctrl-C stops it)", flush=True)
    with running, suppress(KeyboardInterrupt):
        running.serve_forever()


if __name__ == "__main__":
    main(*sys.argv[1:])
