"""Users' text, made safe to set among other words."""

import re

_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def undirected(text: str) -> str:
    """Without the invisible controls that turn round whatever follows them. Hebrew and Arabic need none of them."""
    return text if text.isascii() else _DIRECTION_CONTROLS.sub("", text)
