"""From wall lines to squares: which are floor, which connect, and how wide each passage is."""

from elbowroom.formats.maps.tracing.result import Region, Tracing
from elbowroom.formats.maps.tracing.stages import trace

__all__ = ["Region", "Tracing", "trace"]
