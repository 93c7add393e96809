"""What the picker and a creature's form do."""
