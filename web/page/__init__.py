"""The Python that binds each panel of the page. It holds state and words, and no rules."""
