"""Rulings put into words, for the page and the command line alike."""
