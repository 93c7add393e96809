"""From wall lines to squares: which are floor, which connect, and how wide each passage is."""

from elbowroom.formats.tracing.result import Region, Tracing
from elbowroom.formats.tracing.stages import trace

__all__ = ["Region", "Tracing", "trace"]
