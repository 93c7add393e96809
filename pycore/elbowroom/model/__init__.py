"""Frozen data: lengths, creatures, gear, the map, the scene and the options."""
