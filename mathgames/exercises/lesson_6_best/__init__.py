"""Lesson 6: the best possible solver."""
