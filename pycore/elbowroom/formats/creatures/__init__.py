"""Creatures, from the list, JSON, stat blocks and tables."""
