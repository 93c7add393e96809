"""The screens and dialogs, and where each is defined. None is imported until it is shown or the page is idle."""

from enum import Enum, StrEnum


class Screen(StrEnum):
    """Its value is its address, after `#/`. `BROKEN` is what a frame shows for a link that it cannot open."""

    RULING = "ruling"
    MAP = "map"
    PLAN = "plan"
    RULES = "rules"
    BROKEN = "broken"


SCREEN_MODULES = {
    Screen.RULING: "page.ruling.screen",
    Screen.MAP: "page.map.screen",
    Screen.PLAN: "page.plan.screen",
    Screen.RULES: "page.rulebook.screen",
    Screen.BROKEN: "page.sharing.screen",
}
"""Each has a `SCREEN`, which is its `ScreenDefinition`."""
PLAYERS_MODULE = "page.players.screen"


class Dialog(Enum):
    """A dialog's title, and the module and name of the view that fills it."""

    PICKER = "Pick a creature", "page.cast.views.picker", "picker"
    CEILING = "Ceiling of the whole map", "page.map.views.dialogs", "ceiling_form"
    ABOUT = "Name and notes", "page.map.views.dialogs", "about_form"
    LOG = "Log, newest first", "page.map.views.dialogs", "log"
    START_FIGHT = "Start a fight", "page.map.views.fights", "start_form"
    TURN_ORDER = "Turn order", "page.map.views.fights", "order_form"
    RULE_SET = "Rule set", "page.rulebook.views.options", "options_form"
    SCENES = "Scenes", "page.library.views.shelves", "scenes"
    SCENE = "Scene", "page.library.views.shelves", "one_scene"
    PARTY = "Party", "page.library.views.shelves", "one_scene"
    EMPTY_TRASH = "Empty the trash?", "page.library.views.shelves", "confirm_emptying"
    KEEP_PARTY = "Keep this party", "page.library.views.parties", "party_form"
    TRANSFER = "Backup", "page.library.views.shelves", "transfer_form"
    OPEN = "Open a map or creatures", "page.imports.views.opening", "open_form"
    FINDINGS = "Creatures found", "page.imports.views.findings", "findings_form"
    SHARE = "Share", "page.sharing.views.dialog", "share_form"
    TURN_BACK = "Back to the game master?", "page.players.views", "turn_back_form"
    FULL_LINK = "Open in full", "page.sharing.views.frame", "full_link_form"

    def __init__(self, title: str, module: str, view: str) -> None:
        self.title, self.module, self.view = title, module, view


def modules_in_order_of_need() -> list[str]:
    """What to import while idle, a piece at a time. The searches are the largest piece, so they go alone."""
    searches = "page.map.state.intent"
    return list(dict.fromkeys([searches, *SCREEN_MODULES.values(), *(dialog.module for dialog in Dialog)]))
