"""What may be done while the tablet faces the players. Whatever is not named here is ignored, and has no button."""

import json
import re
from html import unescape

from elbowroom.draw.markup import Content, Markup, joined
from page.shell.calls import Call
from page.shell.routing import Dialog

BACKSTAGE = frozenset(
    f"library.{name}" for name in ("resume", "resumed", "hear_news", "follow", "try_saving", "fetch_failed")
)
"""These keep the true scene loaded and saved. Nothing that they say is shown."""

BRING_SOMETHING_IN = ("imports.", "sharing.open_link")

_BY_FOLDER = {
    "shell": "tap point escape lift drag drop begin_typing close_dialog",
    "map": """
        select cancel undo redo choose_action jump_instead set_tumbling set_hurried aim choose_route go_via move
        give_command go_on check_roll use_roll take_10 roll next_round end_turn move_and_end_turn postpone act_now
        toggle_marching go_on_marching march put_in_place set_marching go_on_without shed_and_go_on
    """,
    "sharing": "lay_out_page",
    "players": "turn_back",
}
_ACTIONS = frozenset(f"{folder}.{name}" for folder, names in _BY_FOLDER.items() for name in names.split())
_BUTTON = re.compile(r'<button [^>]*?data-do="([^"]*)" data-args="([^"]*)".*?</button>', re.DOTALL)
_LINK = re.compile(r"<a [^>]*>(.*?)</a>", re.DOTALL)


def is_permitted(call: Call) -> bool:
    match call:
        case Call("shell.open_dialog", [dialog]):
            return bool(dialog == Dialog.TURN_BACK.name)
        case Call("shell.type_in", [_, [name, arguments], _]):
            return is_permitted(Call(name, arguments))
    return call.action in _ACTIONS


def with_only_their_buttons(content: Content) -> Markup:
    """The map's own views, less the game master's buttons and all links. Text is escaped, so it cannot match."""

    def kept(button: re.Match[str]) -> str:
        return button[0] if is_permitted(Call(button[1], json.loads(unescape(button[2])))) else ""

    return Markup(_LINK.sub(r"<i>\1</i>", _BUTTON.sub(kept, joined(content))))
