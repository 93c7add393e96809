"""The Open dialog, and the previews."""
