"""Boards for Mastermind."""
