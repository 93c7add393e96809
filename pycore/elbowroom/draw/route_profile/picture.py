"""The whole picture of a route from the side, and the same in words."""

from elbowroom.draw.markup import Markup, tag
from elbowroom.draw.route_profile.frame import WIDTH, Viewport
from elbowroom.draw.route_profile.ground import ground
from elbowroom.draw.route_profile.labels import FONT_SIZE, captions, footnotes, height_of, labels_for
from elbowroom.draw.route_profile.likenesses import likenesses_along, wall_beside
from elbowroom.draw.route_profile.stretches import Section, Sounding, Words, depths_of, stretches_of, words_for
from elbowroom.draw.route_profile.travel import figures_along, line_of_travel
from elbowroom.draw.route_profile.way import Carriage, Profile, way_of
from elbowroom.model.lengths import INCH, say
from elbowroom.rules.body import body_of
from elbowroom.search.routes import Route


def route_profile(route: Route) -> Markup | None:
    """The floor, the ceiling, the water and the creature along a route, as SVG. None if it is level and clear."""
    way = way_of(route)
    if way.is_level_and_clear:
        return None
    mover, first, last = route.course.mover, str(route.poses[0].named), str(route.end.named)
    height_inches = 12 * float(body_of(mover).height)
    stretches, depths = stretches_of(way), depths_of(way)
    words = [words_for(way, stretch) for stretch in stretches]
    likenesses = likenesses_along(way, stretches, route.arrived)
    frame = Viewport(way, stretches, likenesses, height_inches)
    labels = labels_for(stretches, words, frame)
    return tag(
        "svg",
        ground(way, frame, _climbed_beside(way, stretches), depths),
        line_of_travel(way, stretches, frame),
        figures_along(way, likenesses, frame, height_inches),
        footnotes(first, last, depths, frame),
        captions(labels, frame.bottom),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {frame.bottom + height_of(labels)}",
        role="img",
        aria_label=f"From the side, {first} to {last}: {mover.name} {_story(stretches, words, depths)}",
        class_="route-profile",
        font_size=FONT_SIZE,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _climbed_beside(way: Profile, stretches: list[Section]) -> set[int]:
    """The columns where it climbs a wall that is beside the route, and so not in the section."""
    return {
        waypoint.column
        for stretch in stretches
        for waypoint in stretch.waypoints
        if stretch.going is Carriage.CLIMB and not wall_beside(way, stretch, waypoint)
    }


def _story(stretches: list[Section], words: list[Words], depths: list[Sounding]) -> str:
    if stretches[0].going is Carriage.WALK and len(stretches[0].waypoints) == 1:
        # It only stood there.
        words = words[1:] or words
    deeds = ", then ".join(" ".join(filter(None, each)) for each in words)
    hollows = (f"The {'water' if depth.is_water else 'pit'} is {say(depth.inches * INCH)} deep." for depth in depths)
    return " ".join([f"{deeds}.", *dict.fromkeys(hollows)])
