"""Where a command's result goes."""

from pathlib import Path

from elbowroom.model.errors import InputError


def write_out(text: str, path: str | None) -> int:
    """With no path, to standard output. Returns the exit status."""
    if not path:
        print(text, end="")
        return 0
    try:
        Path(path).write_text(text, encoding="utf-8", newline="")
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    return 0
