"""Runs a learner's code within limits, judges it and records its steps. It knows neither game."""
