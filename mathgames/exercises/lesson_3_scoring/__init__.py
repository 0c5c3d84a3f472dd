"""Lesson 3: scoring Mastermind."""
