"""What a frame shows in place of a link that it cannot open. It has no scene of its own to fall back on."""

from urllib.parse import unquote

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import capitalized
from elbowroom.formats.scenes.links import CUT_SHORT
from page.state import State

_MOST_LINES = 2_000


def regions(state: State) -> dict[str, Content]:
    """With no problem on record, the address was not even the start of a link."""
    is_sketch = bool(state.link_problem) and state.link.startswith("#/sketch/")
    problem = capitalized(state.link_problem or CUT_SHORT)
    lines = unquote(state.link.removeprefix("#/sketch/")).rstrip().splitlines() if is_sketch else []
    content = (
        tag("h2", "This sketch cannot be read" if is_sketch else "This link cannot be opened"),
        tag("p", problem, "." * (problem[-1] not in ".?"), role="alert"),
        # Numbered, because the problem names a line.
        bool(lines) and tag("ol", (tag("li", line) for line in lines[:_MOST_LINES]), aria_label="Sketch", tabindex=0),
    )
    return {"broken": content, "rule-set": None, "paper": None}
