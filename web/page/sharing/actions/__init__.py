"""Opening links, and handing things out."""
