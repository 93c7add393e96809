"""Ranges and routes."""
