"""In a legend, a name that would be split into phrases goes in quotes: `named "Aldric, the Bold"`."""

import re

_SPLIT_OR_TRIMMED = re.compile(r"[;,]|(?<!\S)(with|and)(?!\S)|\.$|^[:=]")
_QUOTED = re.compile(
    r"""\bnamed?[ :=]+["“]((?:[^"“”]|""|“[^"“”]*”)+)["”](?=\s*(?:[;,]|\.?$|with |and ))""", re.IGNORECASE
)


def name_phrase(name: str) -> str:
    """A quote inside a quoted name is doubled."""
    doubled = name.replace('"', '""')
    return f'named "{doubled}"' if _SPLIT_OR_TRIMMED.search(name) else f"named {name}"


def take_quoted_name(description: str) -> tuple[str, str]:
    """The line without its quoted name, and that name. Quotes that a name does not need are part of it."""
    found = _QUOTED.search(description)
    if not (found and _SPLIT_OR_TRIMMED.search(found[1])):
        return description, ""
    return description[: found.start()] + description[found.end() :], found[1].replace('""', '"')
