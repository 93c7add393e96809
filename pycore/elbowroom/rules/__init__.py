"""One module per rule of the book. Each returns a ruling with its reasons."""
