"""Actions: what a tap or a keystroke can do, by name."""

import pkgutil
from collections.abc import Callable
from importlib import import_module
from typing import Any, Generic, TypeVar, TypeVarTuple

from page.shell.calls import Awaiting, Call
from page.shell.codec import from_json, hints_of, to_json
from page.shell.page import Page

Arguments = TypeVarTuple("Arguments")
Leading = TypeVarTuple("Leading")
Last = TypeVar("Last")


class OutOfDateError(Exception):
    """What the action was for has gone, as when Cancel overtakes a timer. The page ignores it."""


class PageAction(Generic[*Arguments]):
    """A function that changes the page. Call it to run it now, or give a control its `call` or `awaiting`."""

    def __init__(self, name: str, function: Callable[[Page, *Arguments], None], quiet: bool, scripted: bool) -> None:
        self.name, self.function, self.quiet, self.scripted = name, function, quiet, scripted

    def __call__(self, page: Page, *arguments: *Arguments) -> None:
        self.function(page, *arguments)

    def call(self, *arguments: *Arguments) -> Call:
        return Call(self.name, to_json(arguments))

    def awaiting(self: "PageAction[*Leading, Last]", *arguments: *Leading) -> Awaiting[Last]:
        """A call with all but the last argument, which the control supplies."""
        return Awaiting(Call(self.name, to_json(arguments)))

    @property
    def parameters(self) -> dict[str, Any]:
        """The type of each argument after the page."""
        return dict(list(hints_of(self.function).items())[1:])


_ACTIONS: dict[str, PageAction[*tuple[Any, ...]]] = {}


def action(
    name: str, *, quiet: bool = False, scripted: bool = False
) -> Callable[[Callable[[Page, *Arguments], None]], PageAction[*Arguments]]:
    """Make a function the action `folder.name`. It must be defined in that folder's `actions`.

    A `quiet` one is not the user's doing, so it leaves the notice and the address alone.
    A `scripted` one is sent by name from `web/src`, and is declared to TypeScript.
    """

    def register(function: Callable[[Page, *Arguments], None]) -> PageAction[*Arguments]:
        if name in _ACTIONS:
            raise ValueError(f"two actions are named {name}")
        if not f"{function.__module__}.".startswith(f"{_home_of(name)}."):
            raise ValueError(f"{name} would not be found outside {_home_of(name)}")
        _ACTIONS[name] = PageAction(name, function, quiet, scripted)
        return _ACTIONS[name]

    return register


def find_action(name: str) -> PageAction[*tuple[Any, ...]]:
    """The name says what to import, so it does not matter what has been imported so far."""
    if name not in _ACTIONS:
        _import_with_submodules(_home_of(name))
    return _ACTIONS[name]


def all_actions() -> list[PageAction[*tuple[Any, ...]]]:
    for module in pkgutil.walk_packages(import_module("page").__path__, "page."):
        if module.name.endswith(".actions"):
            _import_with_submodules(module.name)
    return [_ACTIONS[name] for name in sorted(_ACTIONS)]


def perform(page: Page, call: Call) -> None:
    found = find_action(call.action)
    typed = zip(found.parameters.values(), call.arguments, strict=True)
    found(page, *(from_json(hint, data) for hint, data in typed))


def _home_of(name: str) -> str:
    return f"page.{name.partition('.')[0]}.actions"


def _import_with_submodules(name: str) -> None:
    for module in pkgutil.iter_modules(getattr(import_module(name), "__path__", []), f"{name}."):
        import_module(module.name)
