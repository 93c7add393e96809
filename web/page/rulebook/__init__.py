"""The Rules screen, and the options. These belong to the scene, so it has no state of its own."""
