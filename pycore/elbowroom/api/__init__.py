"""The library's functions: plain arguments in, the same rulings as the page's out."""
