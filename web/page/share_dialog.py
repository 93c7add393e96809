"""The Share dialog: a link, an embed for each kind of wiki, and paper."""

from html import escape
from urllib.parse import quote

from elbowroom.draw.markup import Content, Markup, tag
from elbowroom.explain.wiki_tables import markdown, ruling_rows, wikitext
from elbowroom.formats.scenes.links import LONGEST_LINK, SAFE_LENGTH
from elbowroom.formats.scenes.sketch_writer import write_sketch
from elbowroom.model.errors import InputError
from page import paper
from page.actions import action
from page.controls import button, checkbox, icon, row, segments
from page.downloads import file_name, offer_scene
from page.exports import export_form
from page.links import ruling_link
from page.sharing import Shared
from page.state import State

_TABS = {"link": "Link", "frame": "Embed", "picture": "Picture", "export": "Export", "print": "Print"}
_EMBEDS = {"frame": "Frame", "element": "Editable sketch", "plain": "No frames"}


@action
def share(state: State, _: str, __: str) -> None:
    state.shared, state.dialog = shared_now(state), "share"


def shared_now(state: State) -> Shared:
    if state.screen != "ruling":
        return Shared(state.site, state.scene, [], players=state.for_players)
    if not (rulings := list(state.rulings().values())):
        raise InputError("pick a creature first")
    return Shared(state.site, state.scene, rulings, ruling_link(state))


@action
def choose_way(state: State, way: str, _: str) -> None:
    state.sharing_by = way


@action
def tick_players(state: State, _: str, value: str) -> None:
    state.for_players = bool(value)
    state.shared = shared_now(state)


@action
def download_shared(state: State, kind: str, _: str) -> None:
    if (shared := state.shared) and kind == "scene":
        offer_scene(state, shared.scene)
    elif shared:
        state.download = file_name(shared.title, kind), shared.picture


@action
def print_shared(state: State, how: str, _: str) -> None:
    """With no `how`, the browser's own Print has been chosen."""
    shared = state.shared if state.dialog == "share" and state.shared else shared_now(state)
    state.paper = paper.tiled(shared) if how == "tiles" else paper.one_page(state, shared)
    state.errand = ("print", "") if how else None


def share_form(state: State) -> Content:
    if not (shared := state.shared):
        return None
    instead = {"element": "frame", "export": "picture"} if shared.rulings else {}
    way = instead.get(state.sharing_by, state.sharing_by)
    embeds = {key: name for key, name in _EMBEDS.items() if key != "element" or not shared.rulings}
    forms = {"link": _link, "frame": _frame, "element": _element, "plain": _plain, "picture": _picture, "print": _print}
    players = "For players: no hidden creatures, secret doors, labels or log"
    return (
        segments(
            "Way",
            {key: name for key, name in _TABS.items() if key != "export" or not shared.rulings},
            "frame" if way in _EMBEDS else way,
            choose_way,
        ),
        not shared.rulings and checkbox(players, "share/players", shared.players, tick_players),
        way in _EMBEDS and tag("div", segments("Kind of embed", embeds, way, choose_way), class_="subtabs"),
        export_form(state, shared.scene) if way == "export" else forms[way](shared),
    )


def copyable(label: str, text: str, rows: int = 2, *more: Content) -> Content:
    key = f"share/{label.lower().replace(' ', '-')}"
    return (
        tag(
            "div",
            tag("label", label, for_=key),
            tag("textarea", text, id=key, rows=rows, readonly=True),
            class_="field",
        ),
        row(tag("button", icon("copy"), f"Copy {label.replace('Link', 'link')}", type="button", data_copy=key), more),
    )


def _hint(words: str) -> Markup:
    return tag("p", words, class_="hint")


def _file_button() -> Markup:
    return button((icon("download"), "Download the file"), download_shared, "scene")


def _too_long() -> Content:
    words = f"This scene is too big for a link, whose limit is {LONGEST_LINK:,} characters. Send its file instead."
    return tag("p", words), row(_file_button())


def _link(shared: Shared) -> Content:
    if not (link := shared.link):
        return _too_long()
    pictured = not shared.rulings and shared.scene.grid.backdrop is not None
    missing = ["the log"] * (not shared.has_its_log) + ["the background picture"] * pictured
    long = len(link) > SAFE_LENGTH
    sheet = tag("button", icon("share"), "Send…", type="button", data_share="share/link")
    return (
        copyable("Link", link, 2, sheet, long and _file_button()),
        _hint(
            f"{len(link):,} characters, and it holds everything{' but ' * bool(missing)}{' and '.join(missing)}. "
            + ("Chat programs may cut a link this long, and it is too long for a QR code: the file is safer." * long)
        ),
        not long and tag("qr-code", data_text=link, role="img", aria_label="The link as a QR code"),
    )


def _frame(shared: Shared) -> Content:
    if not shared.link:
        return _too_long()
    return (
        _hint("For Wiki.js, Obsidian, and MediaWiki or DokuWiki with HTML allowed. Notion takes the address alone."),
        copyable(
            "HTML", shared.frame, 2, tag("button", "Copy the address", type="button", data_text=shared.frame_address)
        ),
        shared.frame,
    )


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
        copyable("HTML", f"{script}\n<elbowroom-map>\n{escape(text, quote=False)}</elbowroom-map>", 5),
        tag("iframe", src=address, title="Preview", width="100%", height=400),
    )


def _plain(shared: Shared) -> Content:
    hint = _hint("For Fandom, Miraheze, Kanka and GitHub: upload a picture, and add the link.")
    if not shared.rulings:
        return hint, _picture(shared), copyable("Link", shared.link) if shared.link else _too_long()
    rows = ruling_rows(shared.rulings)
    tables = (
        copyable("Markdown table", markdown(rows, shared.link)),
        copyable("Wikitext table", wikitext(rows, shared.link)),
    )
    return hint, tables, _picture(shared)


def _picture(shared: Shared) -> Content:
    return (
        row(button((icon("download"), kind.upper()), download_shared, kind) for kind in ("svg", "png")),
        preview(shared.picture, shared.title),
    )


def preview(svg: str, words: str) -> Markup:
    return tag("img", src=f"data:image/svg+xml,{quote(svg, safe=' /=:,')}", alt=words, class_="preview")


def _print(shared: Shared) -> Content:
    tiled = not shared.rulings and button("Print at one inch a square", print_shared, "tiles")
    return (
        row(button((icon("printer"), "Print on one page"), print_shared, "page", "primary"), tiled),
        not shared.rulings and _hint("Tiles fit A4 and Letter, and have no creatures. Print them at 100%, not to fit."),
    )


def full_link_form(state: State) -> Content:
    return tag("p", "This wiki lets no frame open a tab. Paste the link into one."), copyable("Link", state.full_link)
