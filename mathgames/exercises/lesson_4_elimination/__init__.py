"""Lesson 4: solving by elimination."""
