"""The Plan screen. Each view is a generator, which `screen.py` drives a slice at a time."""
