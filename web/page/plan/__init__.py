"""The Tactics screen. Each tab's report is a generator, which `screen.py` drives a slice at a time."""
