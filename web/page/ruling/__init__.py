"""The Ask screen: one passage or other question, and a card for each creature."""
