"""The picker, and a creature's form."""
