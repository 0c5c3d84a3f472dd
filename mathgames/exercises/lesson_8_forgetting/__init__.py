"""Lesson 8: what to forget."""
