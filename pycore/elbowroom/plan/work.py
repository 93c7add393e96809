"""Long work is a generator, so that the page can do it a slice at a time. It yields its progress, from 0 to 1."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
Work = Generator[float, None, Result]


def finished(work: Generator[object, None, Result]) -> Result:
    """All at once."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: Result = done.value
        return result


def at_progress(progress: float, work: Generator[object, None, Result]) -> Work[Result]:
    """One part of a longer work, which pauses wherever that part does."""
    try:
        while True:
            next(work)
            yield progress
    except StopIteration as done:
        result: Result = done.value
        return result
