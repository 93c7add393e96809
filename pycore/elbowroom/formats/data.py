"""The files that come with the package, which the page imports from an archive."""

from pkgutil import get_data


def data_text(name: str) -> str:
    """Raises `OSError` if `data/` has no such file."""
    return (get_data("elbowroom", f"data/{name}") or b"").decode()
