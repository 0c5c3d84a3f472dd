import pytest

from mathgames.tutor import explanation, judge


@pytest.fixture
def names_only(monkeypatch):
    """Repairs and patterns have tests of their own, and would make the hundreds about names slow."""
    monkeypatch.setattr(judge, "CHECK_SECONDS", 120)  # a busy machine must not change a name
    monkeypatch.setattr(explanation, "BUDGET", 0)
    monkeypatch.setattr(explanation, "find_pattern", lambda *args: None)
