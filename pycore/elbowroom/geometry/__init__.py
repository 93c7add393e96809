"""The map's shape, with no turns in it: poses, lines, and how one creature stands to another."""
