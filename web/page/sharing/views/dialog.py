"""The Share dialog: a link, an embed for each kind of wiki, and paper."""

from html import escape
from urllib.parse import quote
from zlib import crc32

from elbowroom.draw.map_sheets import sheet_layout
from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.draw.thumbnail import outline
from elbowroom.explain.verdict import counted
from elbowroom.explain.wiki_tables import markdown, wikitext
from elbowroom.formats.scenes.links import LONGEST_LINK, SAFE_LENGTH
from elbowroom.formats.scenes.sketch_writer import write_sketch
from elbowroom.model.errors import InputError
from page.sharing.actions.offering import (
    choose_medium,
    download_picture,
    export,
    print_page,
    print_tiles,
    stop_working,
    tick_players,
)
from page.sharing.state import Medium, Sharing
from page.sharing.state.shared import FRAME_HEIGHT, Shared
from page.sharing.views.exports import export_form
from page.sharing.views.wiki import wiki_form
from page.shell.page import Page
from page.ui.controls import button, checkbox, copyable, icon, row, segments, svg_image, working

_TABS: dict[Medium, str] = {
    "link": "Link",
    "frame": "Embed",
    "wiki": "Wiki",
    "picture": "Picture",
    "export": "Export",
    "print": "Print",
}
_EMBEDS: dict[Medium, str] = {"frame": "Frame", "element": "Editable sketch", "plain": "No frames"}
_INSTEAD_FOR_A_RULING: dict[Medium, Medium] = {"element": "frame", "export": "picture", "wiki": "plain"}


def share_form(page: Page) -> Content:
    sharing = Sharing.of(page)
    if not (shared := sharing.shared):
        return None
    if sharing.work:
        return working("Getting it ready", sharing.progress, stop_working.call())
    instead = _INSTEAD_FOR_A_RULING if shared.rulings else {}
    medium, choose = instead.get(sharing.medium, sharing.medium), choose_medium.awaiting()
    tabs = {each: name for each, name in _TABS.items() if each not in instead}
    embeds = {each: name for each, name in _EMBEDS.items() if each not in instead}
    forms = {"link": _link, "frame": _frame, "element": _element, "plain": _plain, "picture": _picture, "print": _print}
    return (
        segments("Way", tabs, "frame" if medium in _EMBEDS else medium, choose),
        not shared.rulings and _readers(shared),
        medium in _EMBEDS and tag("div", segments("Kind of embed", embeds, medium, choose), class_="subtabs"),
        medium == "wiki" and wiki_form(sharing, shared),
        medium == "export" and export_form(page, shared),
        medium in forms and forms[medium](shared),
    )


def _hint(words: str) -> Markup:
    return tag("p", words, class_="hint")


def _readers(shared: Shared) -> Content:
    choice = checkbox("For players", tick_players.awaiting(), key="share/players", checked=shared.players)
    if not shared.players:
        return choice, _hint("Without this, your secrets are shared too.")
    if shared.scene.fog:
        known = "They get the title, the squares that they have seen, and the creatures in their sight now."
    else:
        known = "Fog of war is off, so they get the title, the map and its creatures, but nothing past a secret door."
    return choice, _hint(
        f"{known} Creatures keep their statistics. "
        "Left out: hidden creatures, invisible foes, unknown traps, secret doors, locks, labels, notes and the log."
    )


def _file_button() -> Markup:
    return button((icon("download"), "Download the file"), export.call("scene"))


def _too_long() -> Content:
    words = f"This scene is too big for a link, whose limit is {LONGEST_LINK:,} characters. Send its file instead."
    return tag("p", words), row(_file_button())


def _link(shared: Shared) -> Content:
    if not (link := shared.link):
        return _too_long()
    missing = [] if shared.has_its_log else ["the log"]
    if not shared.rulings and shared.scene.grid.backdrop:
        missing.append("the background picture")
    holds = f"{shared.holdings} but {' and '.join(missing)}" if missing else shared.holdings
    about = f"{len(link):,} characters, and it holds {holds}. "
    is_long = len(link) > SAFE_LENGTH
    if is_long:
        about += "Chat programs may cut a link this long, and it is too long for a QR code: the file is safer."
    send = tag("button", icon("share"), "Send…", type="button", data_share="share/link")
    return (
        copyable("Link", link, beside=(send, is_long and _file_button())),
        _hint(about),
        not is_long and tag("qr-code", data_text=link, role="img", aria_label="The link as a QR code"),
    )


def _frame(shared: Shared) -> Content:
    if not shared.link:
        return _too_long()
    address = shared.lone_address
    about = f"The address alone is {len(address):,} characters"
    if len(address) >= SAFE_LENGTH:
        about += f", and some hosts take no more than {SAFE_LENGTH:,}."
    elif address != shared.frame_address:
        about += ". To be that short it has no picture, and starts at once."
    else:
        about += "."
    return (
        _hint("For Wiki.js, Obsidian, and MediaWiki or DokuWiki with HTML allowed. Notion takes the address alone."),
        copyable("HTML", shared.frame, beside=tag("button", "Copy the address", type="button", data_text=address)),
        _hint(about),
        _preview(shared.frame_address),
    )


def _preview(address: str) -> Markup:
    """Each address has a frame of its own, since giving a frame another would add to the browser's history."""
    key = f"preview-{crc32(address.encode()):x}"
    return tag("iframe", id=key, src=address, title="Preview", width="100%", height=FRAME_HEIGHT)


def _element(shared: Shared) -> Content:
    try:
        text, left_out = write_sketch(shared.scene)
    except InputError as error:
        return tag("p", f"{error.problem.capitalize()}.")
    script = tag("script", src=f"{shared.site}embed.js", defer=True)
    address = f"{shared.site}embed/#/sketch/{quote(text)}"
    return (
        _hint("The map is text in the page's source, where anyone can edit it."),
        bool(left_out) and tag("p", f"A sketch leaves out: {'; '.join(left_out)}."),
        copyable("HTML", f"{script}\n<elbowroom-map>\n{escape(text, quote=False)}</elbowroom-map>", rows=5),
        _preview(address),
    )


def _plain(shared: Shared) -> Content:
    hint = _hint("For Fandom, Miraheze, Kanka and GitHub: upload a picture, and add the link.")
    if not shared.rulings:
        return hint, _picture(shared), copyable("Link", shared.link) if shared.link else _too_long()
    rows = shared.rows
    tables = (
        copyable("Markdown table", markdown(rows, shared.link)),
        copyable("Wikitext table", wikitext(rows, shared.link)),
    )
    return hint, tables, _picture(shared)


def _picture(shared: Shared) -> Content:
    return (
        row(
            button((icon("download"), "SVG"), download_picture.call("svg")),
            button((icon("download"), "PNG"), download_picture.call("png")),
        ),
        svg_image(shared.picture, shared.title)
        if shared.picture
        else (_hint("This is only its outline. The file has every square, and a legend."), outline(shared.scene.grid)),
    )


def _print(shared: Shared) -> Content:
    if shared.rulings:
        return row(button((icon("printer"), "Print the ruling"), print_page.call(), "primary"))
    sheets = counted(len(sheet_layout(shared.scene)[1]), "sheet")
    return (
        row(
            button((icon("printer"), "Print the map"), print_page.call(), "primary"),
            button("Print at one inch a square", print_tiles.call()),
        ),
        _hint(f"The map takes {sheets}, with its legend after. Nothing is lettered under 7 pt."),
        _hint("Tiles fit A4 and Letter, and have no creatures. Print them at 100%, not to fit."),
    )
