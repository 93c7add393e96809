"""The Wiki tab of the Share dialog: the lair as a page, and its map as a picture to upload."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.wiki_pages import Dialect
from page.sharing.actions.offering import choose_dialect, choose_moment, download_keyed_map, write_wiki_page
from page.sharing.state import Sharing
from page.sharing.state.shared import Shared
from page.ui.controls import button, copyable, icon, row, segments, svg_image

_HOW_THE_MAP_GETS_THERE = {
    Dialect.MARKDOWN: (
        "Put it beside the page, in an Obsidian vault or a GitHub wiki's repository. "
        "Elsewhere, upload it and put its address in place of that name."
    ),
    Dialect.WIKITEXT: "Before you save the page, upload it under that name at your wiki's Special:Upload.",
    Dialect.HTML: "Put it beside the page, or upload it and put its address in place of that name.",
}
_MOMENTS = {True: "As set up", False: "As it stands"}


def wiki_form(sharing: Sharing, shared: Shared) -> Content:
    dialect, made = Dialect(sharing.dialect), sharing.wiki_page
    choices = tag(
        "div",
        segments("Written in", {each: each.value for each in Dialect}, dialect, choose_dialect.awaiting()),
        bool(shared.whole.set_up) and segments("The scene", _MOMENTS, sharing.at_set_up, choose_moment.awaiting()),
        class_="subtabs wiki-choices",
    )
    if not made:
        return choices, row(button("Write the page", write_wiki_page.call(), "primary"))
    download = button((icon("download"), "Download the map"), download_keyed_map.call())
    about = f"The page shows the map from a picture, {made.picture_name}. {_HOW_THE_MAP_GETS_THERE[dialect]}"
    if not shared.players:
        about += " Both hold your secrets, and anyone who can read a wiki can usually see its uploads."
    return (
        choices,
        copyable("Page", made.texts[dialect], rows=5, beside=download, words="Copy as a wiki page"),
        tag("p", about, class_="hint"),
        made.preview and svg_image(made.preview, "The map, with its rooms numbered"),
    )
