"""The only module that touches JavaScript: it hands the host two functions to call."""

from typing import Any

from pyscript import ffi, window

from page.app import App


def start() -> None:
    app = App()

    def handle(name: str, argument: str, value: Any) -> str:
        return app.handle(name, argument, value if isinstance(value, str) else value.to_bytes())

    window.elbowroomConnect(ffi.create_proxy(handle), ffi.create_proxy(app.import_next))
