"""The page's Python. It holds state and words, and no rules."""
