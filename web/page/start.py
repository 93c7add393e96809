"""The only module that touches JavaScript: it hands the host three functions to call."""

from typing import Any

from pyscript import ffi, window

from page.app import App


def start() -> None:
    app = App()

    def handle(name: str, argument: str, value: Any) -> str:
        return app.handle(name, argument, value if isinstance(value, str) else value.to_bytes())

    window.elbowroomConnect(*map(ffi.create_proxy, (handle, app.settle, app.import_next)))
