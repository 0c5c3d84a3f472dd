import pytest

from mathgames.tutor.trying import budget


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """A busy machine must not change a card."""
    monkeypatch.setattr(budget, "CHECK_SECONDS", 120)
