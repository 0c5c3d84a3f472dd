"""Lesson 1: the memory game."""
