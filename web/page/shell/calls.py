"""An action with its arguments, as a control holds it and the browser sends it."""

from typing import Any, Generic, NamedTuple, TypeVar

from page.shell.codec import to_json

Value = TypeVar("Value", contravariant=True)


class Call(NamedTuple):
    """The name of an action, and its arguments as JSON data."""

    action: str
    arguments: list[Any]


class Awaiting(Generic[Value]):
    """A call that lacks its last argument, such as the text of a field."""

    def __init__(self, so_far: Call) -> None:
        self.so_far = so_far

    def call(self, value: Value) -> Call:
        return Call(self.so_far.action, [*self.so_far.arguments, to_json(value)])
