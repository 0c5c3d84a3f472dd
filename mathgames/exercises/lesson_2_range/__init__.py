"""Lesson 2: range and generators."""
