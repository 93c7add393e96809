"""The one path by which a scene of an earlier version, from a file, a link or the browser's store, is read."""

from collections.abc import Callable, Mapping
from typing import Any

from elbowroom.formats.values import record, whole
from elbowroom.model.errors import InputError

Document = Mapping[str, Any]


def _to_version_2(document: Document) -> Document:
    """Version 2 only adds keys. Creatures that have no `id` are numbered as they join the scene."""
    return document


STEPS: tuple[Callable[[Document], Document], ...] = (_to_version_2,)
"""The first turns version 1 into version 2, and so on. Each needs a file of its version in `tests/files`."""
VERSION = len(STEPS) + 1


class NewerVersionError(InputError):
    """The refusal of a scene that a later Elbowroom wrote."""


def version_of(document: object) -> int:
    version: int = record(document, {"version": whole(1, 1_000_000)}, required=["version"], lenient=True)["version"]
    if version > len(STEPS) + 1:
        raise NewerVersionError(
            f"this scene is version {version}, from a newer Elbowroom: this one reads up to {VERSION}"
        )
    return version


def migrated(document: Document) -> Document:
    for step in STEPS[version_of(document) - 1 :]:
        document = step(document)
    return document
