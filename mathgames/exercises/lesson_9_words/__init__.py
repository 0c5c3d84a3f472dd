"""Lesson 9: Mastermind with words."""
