"""Commands, rounds, dice and undo."""
