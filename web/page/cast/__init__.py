"""Picking a creature and changing its sheet, for a card or for the map."""
