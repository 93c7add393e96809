"""Links, embeds, exports and paper, and the page as a frame in a wiki."""
