"""The Share dialog, and what only a frame shows."""
