import pytest

from bourre_rules._logs.diagnose import trial


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    """So that no result depends on the speed of the machine."""
    monkeypatch.setattr(trial, "process_time", lambda: 0.0)
