"""Opening the Share dialog. Its button is on the first screen, so this imports nothing large until it is pressed."""

from page.sharing.state import Sharing
from page.shell.dispatch import action
from page.shell.page import Page
from page.shell.routing import Dialog


@action("sharing.share")
def share(page: Page) -> None:
    from page.sharing.state.shared import shared_now

    sharing = Sharing.of(page)
    sharing.shared, sharing.medium, sharing.work = shared_now(page), "link", None
    page.dialog = Dialog.SHARE
