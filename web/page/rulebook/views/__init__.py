"""The Rules screen's views."""
