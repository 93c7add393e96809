"""The editor's changes to the map and the cast."""
