"""The only module that touches JavaScript: it hands the host the functions to call."""

import gc
from typing import Any

from pyscript import ffi, window

from page.app import App


def start() -> None:
    app = App()

    def handle(call: str, attachment: Any = None) -> str:
        return app.handle(call, None if attachment is None else attachment.to_bytes())

    functions = handle, app.settle, app.import_next, app.broadcast, app.basis, gc.collect
    window.elbowroomConnect(*map(ffi.create_proxy, functions))
