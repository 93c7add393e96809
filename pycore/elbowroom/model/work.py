"""Long work is a generator, which yields its progress from 0 to 1 and returns its result."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")
Working: TypeAlias = Generator[float, None, Result]


def finished(work: Generator[object, None, Result]) -> Result:
    """Do it all at once."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: Result = done.value
        return result


def as_part(work: Working[Result], index: int, count: int) -> Working[Result]:
    """The same work, with its progress told as that of one part among so many, counted from 0."""
    try:
        while True:
            yield (index + next(work)) / count
    except StopIteration as done:
        result: Result = done.value
        return result


def at_progress(progress: float, work: Generator[object, None, Result]) -> Working[Result]:
    """One part of a longer work, which pauses wherever that part does."""
    try:
        while True:
            next(work)
            yield progress
    except StopIteration as done:
        result: Result = done.value
        return result
