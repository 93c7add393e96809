"""The Rules screen, and the options, which belong to the scene."""
