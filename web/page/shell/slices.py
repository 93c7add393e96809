"""Long work is done a slice at a time, so that the page can paint its progress and hear Cancel."""

from collections.abc import Generator
from time import perf_counter
from typing import TypeVar

SLICE_SECONDS = 0.06
"""With the step that overruns it, and the drawing of its result, a slice is to stay under a fifth of a second."""
Result = TypeVar("Result")


def advance(work: Generator[float, None, Result], seconds: float | None = None) -> tuple[float, Result | None]:
    """Its progress, and its result once it has one. `seconds` is for a slice of another length."""
    until = perf_counter() + (SLICE_SECONDS if seconds is None else seconds)
    try:
        while True:
            progress = next(work)
            if perf_counter() > until:
                return progress, None
    except StopIteration as done:
        return 1, done.value
