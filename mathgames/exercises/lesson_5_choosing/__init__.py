"""Lesson 5: choosing a guess."""
