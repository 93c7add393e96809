"""The one error that bad input raises."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Something typed or opened cannot be used. `field` says where, `problem` says what."""

    def __init__(self, problem: str, field: str = "") -> None:
        super().__init__(f"{field}: {problem}" if field else problem)
        self.problem = problem
        self.field = field


@contextmanager
def in_field(name: str) -> Iterator[None]:
    """Put `name` at the head of the field path of any `InputError` raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(error.problem, f"{name}.{error.field}" if error.field else name) from None


def quoted(value: object) -> str:
    text = str(value)
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'


def unknown(value: str, what: str, choices: Iterable[str]) -> InputError:
    """An error for a name that is none of `choices`, offering the nearest."""
    import difflib  # slow to import, and only mistakes need it

    known = {choice.casefold(): choice for choice in choices}
    problem = f"{quoted(value)} is not {what}"
    if nearest := difflib.get_close_matches(value[:80].casefold(), known, n=1):
        return InputError(f"{problem}: did you mean {known[nearest[0]]}?")
    if 0 < len(known) <= 20:
        return InputError(f"{problem}: use one of {', '.join(known.values())}")
    return InputError(problem)
