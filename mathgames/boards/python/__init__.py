"""Boards about Python itself."""
