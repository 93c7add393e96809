"""Controls and pieces of view that several screens share. It imports no screen."""
