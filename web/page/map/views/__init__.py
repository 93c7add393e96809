"""The map's toolbar, board and panels."""
