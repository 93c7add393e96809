"""The library's dialogs."""
