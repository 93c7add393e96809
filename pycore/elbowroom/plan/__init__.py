"""Designing a lair: who gets where, who has the edge, how big to dig, and chases."""
