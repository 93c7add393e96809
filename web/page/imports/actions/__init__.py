"""Opening something, and the choices made in its preview."""
