"""What happens at the table. Every change returns a new scene."""
