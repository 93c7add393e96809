"""Serve the built site on this machine: `python web/serve.py [PORT]`."""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

DIST = Path(__file__).parent.parent / "dist"


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def server(folder: Path = DIST, port: int = 0) -> ThreadingHTTPServer:
    """Port 0 takes any free one."""
    return ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=str(folder)))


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
