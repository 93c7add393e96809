"""Prints `web/src/wire.ts`: the TypeScript for all that crosses between Python and the browser."""

import json
from collections.abc import Sequence
from dataclasses import is_dataclass
from enum import Enum
from inspect import cleandoc
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, is_typeddict

from page.library.actions.backups import Handover
from page.shell import payload
from page.shell.codec import hints_of, to_json
from page.shell.dispatch import all_actions
from page.shell.effects import Effect
from page.shell.routing import Screen
from page.shell.update import Basis, Broadcast, BroadcastRequest, Settled, Update

_PLAIN: dict[Any, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    bytes: "Uint8Array",
    NoneType: "null",
    Any: "unknown",
}
_ALIASES: dict[Any, str] = {
    payload.Point: "Point",
    payload.DrawnEdge: "DrawnEdge",
    Effect: "Effect",
    Handover: "Handover",
}


class Declarations:
    """The TypeScript declaration of each named type met so far."""

    def __init__(self) -> None:
        self.written: list[str] = []
        self._named: dict[str, Any] = {}

    def type_of(self, hint: Any) -> str:
        if hint in _PLAIN:
            return _PLAIN[hint]
        if hint not in _ALIASES and get_origin(hint):
            return self._spelt_out(hint)
        name = _ALIASES.get(hint) or hint.__name__
        if name not in self._named:
            self._named[name] = hint
            self.written.append(self._declaration(name, hint))
        elif self._named[name] != hint:
            raise ValueError(f"two types are named {name}")
        return name

    def labelled(self, hints: dict[str, Any]) -> str:
        return f"[{', '.join(f'{name}: {self.type_of(hint)}' for name, hint in hints.items())}]"

    def _spelt_out(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.type_of, parts))
        if origin in (list, Sequence):
            return f"({self.type_of(parts[0])})[]"
        if origin is tuple and parts[-1] is ...:
            return f"({self.type_of(parts[0])})[]"
        if origin is tuple:
            return f"[{', '.join(map(self.type_of, parts))}]"
        if origin is dict:
            return f"{{ [key: string]: {self.type_of(parts[1])} }}"
        raise TypeError(f"{hint} cannot cross to the browser")

    def _declaration(self, name: str, hint: Any) -> str:
        if hint in _ALIASES:
            return f"export type {name} = {self._spelt_out(hint)};"
        if issubclass(hint, Enum):
            return f"export type {name} = {' | '.join(json.dumps(to_json(member)) for member in hint)};"
        if issubclass(hint, tuple):
            return f"export type {name} = {self.labelled(hints_of(hint))};"
        if not (is_typeddict(hint) or is_dataclass(hint)):
            raise TypeError(f"{hint} cannot cross to the browser")
        members = [f'type: "{name}";'] if is_dataclass(hint) else []
        for key, member in hints_of(hint).items():
            mark = "?" if key in getattr(hint, "__optional_keys__", ()) else ""
            members.append(f"{key}{mark}: {self.type_of(member)};")
        summary = cleandoc(hint.__doc__ or "").partition("\n")[0]
        return f"/** {summary} */\nexport interface {name} {{ {' '.join(members)} }}"


def wire_types() -> str:
    declarations = Declarations()
    for answer in (Update, Settled, Basis, BroadcastRequest, Broadcast):
        declarations.type_of(answer)
    scripted = [f'"{each.name}": {declarations.labelled(each.parameters)};' for each in all_actions() if each.scripted]
    return "\n\n".join(
        (
            "// Generated from web/page by `make format`. Do not edit: `make lint` fails if the two differ.",
            *declarations.written,
            f"export const SCREENS: Screen[] = {json.dumps(list(Screen))};",
            "/** The arguments of each action that a script sends. */",
            f"export interface Actions {{ {' '.join(scripted)} }}",
        )
    )


if __name__ == "__main__":
    print(wire_types())
