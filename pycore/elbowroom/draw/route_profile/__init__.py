"""A route from the side, unrolled into a straight line."""

from elbowroom.draw.route_profile.picture import route_profile

__all__ = ["route_profile"]
