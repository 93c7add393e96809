"""The players' view: the map as the party knows it, on the game master's own screen."""
