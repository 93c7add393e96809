"""What the players plan on their projection, carried out in the true scene."""
