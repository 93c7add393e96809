"""What the browser's store holds, and what the library's dialogs are showing."""
