"""Python runs this as it boots, from the page's own copy of the standard library. It only saves time.

A regular expression, a dataclass and a named tuple are each compiled from text as their module is imported. The build
rehearses a start, and keeps what was compiled. Text that it did not meet is compiled as usual.
"""

import gc
import marshal
import sys
from importlib import import_module
from typing import Any
from zipimport import zipimporter

FILE = "precompiled.bin"
compiled: dict[tuple[Any, ...], bytes] = {}


class FixedArchive(zipimporter):
    """The stock importer reads a module once just to name its file, and a whole archive again after an install."""

    def get_filename(self, fullname: str) -> str:
        stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
        return f"{stem}/__init__.py" if self.is_package(fullname) else f"{stem}.py"

    def invalidate_caches(self) -> None:
        pass


def _remembered(key: tuple[Any, ...], make: Any) -> Any:
    if key in compiled:
        return marshal.loads(compiled[key])
    made = make()
    if _is_rehearsal:
        compiled[key] = marshal.dumps(made)
    return made


def _run(text: str, *scopes: Any, mode: str) -> Any:
    return eval(_remembered((mode, text), lambda: compile(text, "<string>", mode)), *scopes)


def _remember_patterns() -> None:
    """`re` works out the arguments of `_sre.compile` in Python, which is the slow part."""
    engine, compiler = import_module("_sre"), vars(import_module("re._compiler"))
    stock = compiler["compile"]

    class Arguments:
        def __getattr__(self, name: str) -> Any:
            return getattr(engine, name)

        def compile(self, pattern: Any, flags: int, code: list[int], *groups: Any) -> tuple[Any, ...]:
            return pattern, int(flags), [int(each) for each in code], *groups

    def compile_pattern(pattern: Any, flags: int = 0) -> Any:
        return engine.compile(*_remembered((pattern, int(flags)), lambda: stock(pattern, flags)))

    compiler["_sre"], compiler["compile"] = Arguments(), compile_pattern


# Start-up makes little garbage. `main.py` turns the collector on again.
gc.disable()
sys.path_hooks.insert(0, FixedArchive)
sys.path_importer_cache.clear()
try:
    compiled = marshal.loads(FixedArchive(__file__.rpartition("/")[0]).get_data(FILE))
except OSError:
    _is_rehearsal = True
else:
    _is_rehearsal = False
vars(import_module("collections"))["eval"] = lambda text, *scopes: _run(text, *scopes, mode="eval")
_remember_patterns()
vars(import_module("dataclasses"))["exec"] = lambda text, *scopes: _run(text, *scopes, mode="exec")
