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
    text = str(value).replace("\n", " ")
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'


def nearest(value: str, choices: Iterable[str], count: int = 1, closeness: float = 0.6) -> list[str]:
    """The choices spelled most like `value`."""
    import difflib  # slow to import, and only mistakes need it

    known = {choice.casefold(): choice for choice in choices}
    return [known[match] for match in difflib.get_close_matches(value[:80].casefold(), known, count, closeness)]


def unknown(value: str, what: str, choices: Iterable[str]) -> InputError:
    """An error for a name that is none of `choices`, offering the nearest."""
    known, problem = list(choices), f"{quoted(value)} is not {what}"
    if near := nearest(value, known):
        return InputError(f"{problem}: did you mean {near[0]}?")
    return InputError(f"{problem}: use one of {', '.join(known)}" if 0 < len(known) <= 20 else problem)
