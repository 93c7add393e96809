"""Other programs' maps."""
