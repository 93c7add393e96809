"""The only module that touches JavaScript: it hands the host five functions to call."""

from typing import Any

from pyscript import ffi, window

from page.app import App


def start() -> None:
    app = App()

    def handle(call: str, attachment: Any = None) -> str:
        return app.handle(call, None if attachment is None else attachment.to_bytes())

    window.elbowroomConnect(*map(ffi.create_proxy, (handle, app.settle, app.import_next, app.broadcast, app.basis)))
