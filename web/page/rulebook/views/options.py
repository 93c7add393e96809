"""The form that sets the options, on the Rules screen and in a dialog."""

from elbowroom.draw.markup import Content, tag
from elbowroom.explain.verdict import capitalized
from elbowroom.model.options import SWITCHES, Base, Cramped, Options
from page.rulebook.actions import choose_base, choose_system, tick_option, type_run_dc
from page.ruling.state import options_showing
from page.shell.page import Page
from page.ui.controls import checkbox, segments, text_field
from page.ui.words import SYSTEM_NAMES

_SYSTEMS = {
    Cramped.TUNNELS: "The tunnel rules, used in place of standard 3.5’s squeezing. Width and ceiling both count: "
    "creatures stoop, crawl and lose the use of big weapons.",
    Cramped.SQUEEZING: "As in standard 3.5, only width counts. A ceiling need only clear the head.",
}
_BASES = {Base.HOUSE: "House rules", Base.SRD35: "Standard 3.5"}


def options_form(page: Page, shown_in: str = "dialog") -> Content:
    chosen, form = options_showing(page), f"options/{shown_in}"
    systems = {system: capitalized(name) for system, name in SYSTEM_NAMES.items()}
    switches = (
        checkbox(
            (words, _departure(chosen, switch)),
            tick_option.awaiting(switch),
            key=f"{form}/{switch}",
            checked=getattr(chosen, switch),
        )
        for switch, words in SWITCHES.items()
    )
    return (
        tag("h3", "Cramped spaces"),
        segments("Cramped spaces", systems, chosen.cramped, choose_system.awaiting()),
        tag("p", _SYSTEMS[chosen.cramped], class_="hint"),
        tag("h3", "Movement"),
        segments("Movement", _BASES, chosen.base, choose_base.awaiting()),
        tag("p", "Each button sets all of the options below.", class_="hint"),
        tag("div", switches, class_="switches"),
        text_field(
            page,
            "First Constitution DC for running on",
            type_run_dc.awaiting(),
            key=f"{form}/dc",
            value=str(chosen.first_run_dc),
            numeric=True,
        ),
    )


def _departure(chosen: Options, switch: str) -> Content:
    """Nothing, if the switch is as in standard 3.5."""
    is_standard_on = getattr(chosen.with_base(Base.SRD35), switch)
    words = f"House rule: standard 3.5 has this {'on' if is_standard_on else 'off'}"
    return getattr(chosen, switch) != is_standard_on and (" ", tag("small", words, class_="second-line"))
