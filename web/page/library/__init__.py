"""The scenes and parties kept in this browser, backups, and the return to where the user was."""
