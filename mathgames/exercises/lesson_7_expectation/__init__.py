"""Lesson 7: what score to expect."""
